#pragma once

#include <vector>

#include "base/embedded_file.h"
#include "base/input_error.h"

namespace hitbox {

std::span<const EmbeddedFile> builtInCourseFiles();
std::span<const EmbeddedFile> builtInCourseTranslationFiles();
std::span<const EmbeddedFile> builtInGalleryFiles();
std::span<const EmbeddedFile> builtInPlanFiles();
std::span<const EmbeddedFile> exampleCourseFiles();
std::span<const EmbeddedFile> handoutStyleFiles();
std::span<const EmbeddedFile> fileRuleFiles();

inline std::vector<NamedFile> asNamedFiles(std::span<const EmbeddedFile> embedded) {
    std::vector<NamedFile> files;
    for (const EmbeddedFile& file : embedded) files.push_back({std::string(file.name), std::string(file.bytes)});
    return files;
}

}  // namespace hitbox
