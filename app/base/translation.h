#pragma once

#include <map>
#include <vector>

#include "base/input_error.h"
#include "base/message.h"
#include "base/plural_rule.h"

namespace hitbox {

/// One entry of a gettext catalogue. The one with no source is the header.
struct TranslationEntry {
    std::string context;
    std::string source;
    std::string pluralSource;
    std::vector<std::string> wordings;  ///< One, or one for each plural form.
    bool fuzzy = false;                 ///< A guess that nobody has confirmed.
    bool obsolete = false;
    int line = 0;
    std::vector<std::string> remarks;  ///< The translator's own comments.
    std::string note;                  ///< For the translator. It is written, and never read back.

    bool isTranslated() const;
    bool isUsable() const { return isTranslated() && !fuzzy && !obsolete; }
};

/// A catalogue that was read from a file. Whatever it lacks stays as it was written.
class Translation final : public Catalogue {
public:
    /// Throws InputError for an entry that is there twice, or a header that cannot be read.
    Translation(std::string fileName, std::vector<TranslationEntry> all);
    Translation(const Translation&) = delete;
    Translation& operator=(const Translation&) = delete;

    std::string wording(std::string_view context, std::string_view english) const override;
    std::string wording(std::string_view one, std::string_view many, size_t count) const override;

    const std::string& file() const { return file_; }
    const std::vector<TranslationEntry>& entries() const { return entries_; }

    /// Null unless it is usable.
    const TranslationEntry* find(std::string_view context, std::string_view source) const;
    bool hasContext(std::string_view context) const;

    /// A line of the header, such as "Language". Empty if there is none.
    std::string header(std::string_view key) const;
    bool isByModel() const { return header("X-Translated-By") == "model"; }

    /// For the interface's catalogue: each wording whose {} are not those of its English, which is shown instead.
    std::vector<Problem> misfits() const;

private:
    std::string file_;
    std::vector<TranslationEntry> entries_;
    std::map<std::pair<std::string_view, std::string_view>, const TranslationEntry*> usable_;
    std::string header_;
    PluralRule plurals_;
};

}  // namespace hitbox
