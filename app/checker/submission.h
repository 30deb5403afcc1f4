#pragma once

#include "base/input_error.h"
#include "pairs/convention.h"
#include "trace/dialect.h"

namespace hitbox {

inline constexpr size_t kMaxSourceBytes = kMaxFileBytes;

struct Submission {
    const CodeTask* task = nullptr;
    std::string source;                ///< UTF-8.
    std::optional<Touching> touching;  ///< The rule that is required; either passes without one.
    std::string function;              ///< The entry point; found by itself when empty.
    std::optional<Convention> assumed;

    std::string fileName;                      ///< If it has one. Its ending then settles the language.
    Language language = Language::JavaScript;  ///< Where the name does not.
    std::vector<NamedFile> siblings;           ///< As UTF-8; a helper that the source lacks is looked for here.
};

}  // namespace hitbox
