#pragma once

#include <string_view>
#include <vector>

#include "course/picture_folder.h"

// Which files make up a course, and which were probably meant to.

namespace hitbox {

/// The last part of a path.
std::string leafOf(std::string_view path);

/// True for the names that file_rule.txt admits: course.toml and the pages.
bool isCourseFile(std::string_view path);
bool isCourseKeysFile(std::string_view path);

/// A file that a page may name as a picture.
bool isCoursePicture(std::string_view path);

/// Such as es.po. It counts only beside the pages.
bool isCourseTranslation(std::string_view path);

/// How far a name suggests a page that was saved wrongly, or in the wrong place. Only its text can settle that.
enum class PageLikeness { None, PlainText, Markdown };
PageLikeness pageLikeness(std::string_view path);

struct SortedCourseFiles {
    std::vector<NamedFile> own;
    std::vector<Problem> passedOver;  ///< A warning for each other file that looks like part of the course.
    std::vector<CoursePicture> pictures;
    std::vector<NamedFile> translations;
};

/// Sorts the files in and below `folder`, each named by its path. A stray is never read as a page: it may be a draft or
/// an old copy, which would change a course that learners have begun.
SortedCourseFiles sortCourseFiles(std::vector<NamedFile> files, const std::string& folder);

}  // namespace hitbox
