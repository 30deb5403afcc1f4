#pragma once

#include "checker/submission.h"

namespace hitbox {

/// A language that a file may be written in.
struct SourceLanguage {
    std::string_view id;       ///< As `check-code --json` reports it.
    std::string_view name;     ///< For people.
    std::string_view endings;  ///< Of its files' names, with spaces between them.

    /// The language whose harness reads it; none if it cannot be checked.
    std::optional<Language> checkedAs;
};

/// By the name's ending; null for one that says nothing, such as ".txt".
const SourceLanguage* languageOfFile(std::string_view name);

/// Whether both are files that one harness reads.
bool isCodeLike(std::string_view name, std::string_view other);

/// ".js .mjs ..." for ".js": the endings of all the files that its harness reads. Any other ending stands alone.
std::string endingsLike(std::string_view ending);

/// Those of every language, whether it can be checked or not.
std::string endingsOfAllCode();

const SourceLanguage& languageOf(const Submission& submission);

/// That files in this language cannot be checked, and which can.
std::string describeUncheckable(const SourceLanguage& language);

/// The script that answers the requests of protocol.h.
std::string harnessOf(Language language);

}  // namespace hitbox
