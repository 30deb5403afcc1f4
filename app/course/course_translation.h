#pragma once

#include <functional>

#include "base/translation.h"
#include "course/course.h"

// A course's translations are gettext files in its folder, each named after its language: es.po.

namespace hitbox {

/// The course in one of its translations. In its own language, or one that it lacks or cannot read, it is unchanged.
Course translated(Course course, std::string_view language);

struct TranslationReport {
    std::vector<Problem> faults;
    std::vector<Problem> warnings;
};

/// Checks each translation against the course as it was written.
TranslationReport checkTranslations(const Course& course, const std::function<bool(char32_t)>& hasGlyph);

/// An entry for each of the course's passages, in reading order, with whatever `earlier` says for it. What `earlier`
/// says for passages that have gone follows as obsolete entries.
std::vector<TranslationEntry> entriesToTranslate(const Course& course, const std::string& language,
                                                 const Translation* earlier);

}  // namespace hitbox
