#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "authoring/proofs.h"
#include "course/route.h"
#include "support/images.h"

namespace hitbox {

inline bool anyGlyph(char32_t /*letter*/) {
    return true;
}

inline std::string plainPage(int number, const std::string& title, const std::string& keys = "") {
    return fmt::format(
        "+++\nnumber = {}\ntitle = \"{}\"\nshapes = [\"rect:0,0,9,9\", \"rect:20,0,9,9\"]\n{}+++\n\nYou: Hi.\n", number,
        title, keys);
}

/// Its pages are a.md, b.md and so on, titled A, B and so on, and numbered in tens. Each has these further keys.
inline Manuscript manuscriptWith(const std::vector<std::string>& keys) {
    Manuscript manuscript{"mine"};
    manuscript.write(kCourseKeysPath, "format = 3\nid = \"mine\"\ntitle = \"Mine\"\n");
    for (int index = 0; index < std::ssize(keys); ++index) {
        manuscript.write(
            fmt::format("{:c}.md", 'a' + index),
            plainPage(10 * (index + 1), fmt::format("{:c}", 'A' + index), keys[static_cast<size_t>(index)]));
    }
    return manuscript;
}

/// Read from scratch, as a learner's Hitbox reads it.
inline LoadedCourse loadedFrom(const Manuscript& manuscript) {
    return loadCourse(filesOf(manuscript, WhichPictures::All), manuscript.name);
}

inline std::vector<std::string> faultsIn(const Manuscript& manuscript) {
    std::vector<std::string> faults;
    for (const Problem& problem : lintCourse(loadedFrom(manuscript), {}, {anyGlyph})) faults.push_back(problem.text());
    return faults;
}

/// The titles in the order in which a learner meets them.
inline std::string routeOf(const Manuscript& manuscript) {
    const Course course = loadedFrom(manuscript).course;
    std::string titles;
    for (const size_t index : routeOrder(course)) titles += course.pages[index].title;
    return titles;
}

}  // namespace hitbox
