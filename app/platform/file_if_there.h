#pragma once

#include <optional>

#include "platform/files.h"

namespace hitbox {

/// None for what is not a file, or cannot be read.
inline std::optional<NamedFile> fileIfThere(const std::string& path) {
    try {
        return pathKind(path) == PathKind::File ? std::optional(readFile(path)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace hitbox
