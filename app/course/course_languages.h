#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/translation.h"

namespace hitbox {

struct SortedCourseFiles;

struct CourseTranslation {
    std::string language;  ///< Empty if the file's name is no language's.
    std::shared_ptr<const NamedFile> file;
    mutable std::shared_ptr<const Translation> read;

    /// The file is read when this is first asked. Null if it cannot be.
    const Translation* words() const;
};

/// The languages that a course can be read in.
struct CourseLanguages {
    std::string declared;  ///< By course.toml. May be empty.
    std::vector<CourseTranslation> translations;

    /// English, unless another is declared.
    std::string written() const;

    /// The written one first.
    std::vector<std::string> all() const;
    const CourseTranslation* translationInto(std::string_view language) const;
};

/// Reads no page and no translation, so that the language can be settled before the course is loaded.
CourseLanguages languagesOfCourse(const SortedCourseFiles& files);
CourseLanguages builtInCourseLanguages();

struct LanguageChoice {
    std::string ofInterface;
    std::string ofCourse;
};

/// The setting, which may be empty; else a language of the system's that the course has; else the course's own; else
/// the system's. The interface and the course each take the first of those that they have.
LanguageChoice chooseLanguage(const std::string& setting, std::span<const std::string> system,
                              const CourseLanguages& course);

/// The setting for what --language or a link gives: a tag, or empty for "system". Throws InputError for a language that
/// neither the interface nor the course has.
std::string languageSetting(std::string_view written, const CourseLanguages& course);

/// One of the choices in the menu.
struct OfferedLanguage {
    std::string tag;
    std::string name;  ///< In that language.
    bool byModel = false;
};

/// The interface's languages, then any others of the course's.
std::vector<OfferedLanguage> offeredLanguages(const CourseLanguages& course);

}  // namespace hitbox
