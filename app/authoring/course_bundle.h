#pragma once

#include "authoring/manuscript.h"

// A course as one file: a zip of its folder, or Hitbox's web page with the course inside.

namespace hitbox {

/// Enough for the most pictures that a course may have, as text, beside the program and Python.
inline constexpr size_t kMaxBundleBytes = size_t{128} * 1024 * 1024;

/// Whether a file of this name is worth reading whole to see if it isBundle().
bool mayBeBundle(std::string_view name);

/// A zip, or Hitbox's web page. Any other HTML may be a learner's game.
bool isBundle(const NamedFile& file);

/// Whether Hitbox's web page has a course in place of the built-in one.
bool holdsCourse(std::string_view page);

struct UnpackedCourse {
    std::string name;
    std::vector<NamedFile> files;  ///< Named as those of a dropped folder are.
    std::vector<Problem> unread;   ///< Pictures that are damaged or too large.

    CourseSource source() const;
};

/// The course in it, wherever its folder lies in a zip. Throws InputError if there is none.
UnpackedCourse unpackCourse(const NamedFile& bundle);

std::string courseAsZip(const Manuscript& manuscript);

/// Takes the place of any course that the page has. Throws InputError if that is not Hitbox's page.
std::string courseAsWebPage(const Manuscript& manuscript, const NamedFile& page);

}  // namespace hitbox
