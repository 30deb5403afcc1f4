#pragma once

#include <memory>
#include <optional>
#include <span>

#include "base/translation.h"
#include "course/course_languages.h"

// The language of a command. It is settled before the command line is parsed, as the help and its errors need it.

namespace hitbox {

struct LanguageOption {
    std::optional<std::string> written;            ///< What --language gives, unless that is a file.
    std::shared_ptr<const Translation> catalogue;  ///< The file that it gives.
};

/// Finds --language among the words, and speaks that or the system's language. Throws InputError for a bad file.
void speakAsAsked(std::span<const std::string> words);
const LanguageOption& languageOption();

/// Speaks as befits a course, and returns the language to show it in. Throws InputError for an unknown language.
std::string speakFor(const CourseLanguages& course);

}  // namespace hitbox
