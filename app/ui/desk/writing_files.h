#pragma once

#include "authoring/writing.h"
#include "platform/host.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// Files that were dropped on the desk or chosen for it, by what they are to a course.
struct WritingFiles {
    std::optional<NamedFile> bundle;     ///< A zip or a web page.
    std::optional<CourseSource> course;  ///< A folder from a browser, or a course.toml with its pages.
    std::vector<NamedFile> pages;
    std::vector<NamedFile> pictures;
};

/// Throws InputError.
WritingFiles sortWritingFiles(const OfferedFiles& offered);

/// Says what had to be left out. Throws InputError.
void startWritingFrom(const CourseSource& source, WhichPictures which, Writing& writing, Shell& shell);

/// They go after the open page, in the order given. Throws InputError, and then adds none.
void addPageFiles(const std::vector<NamedFile>& pages, Writing& writing);

}  // namespace hitbox
