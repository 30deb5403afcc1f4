#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/toml_field.h"

namespace hitbox {

/// A page's text, for changing some keys of its front matter while every other byte stays as its author typed it.
/// It finds where each key lies even in TOML that does not parse. Without a front matter, nothing is changed.
class FrontMatter {
public:
    explicit FrontMatter(std::string page);

    const std::string& page() const { return page_; }
    bool exists() const { return end_ != 0; }

    /// The offset of the dialogue: the line after the closing +++.
    size_t bodyStart() const { return bodyStart_; }

    /// Throws InputError.
    TomlField parsed(const std::string& file) const;

    // Tables and keys are named in lower case. The table of the plain keys is "".
    bool hasTable(std::string_view table) const;
    std::optional<std::string> valueOf(std::string_view table, std::string_view key) const;

    /// Empty unless the key is there and its value is a string.
    std::string textOf(std::string_view table, std::string_view key) const;
    std::optional<int> number() const;

    /// `value` is TOML. A new key goes after the last of its table, which must be there.
    void set(std::string_view table, std::string_view key, const std::string& value);

    /// In whichever form it is given: as a key, with dots, or as tables.
    void remove(std::string_view table, std::string_view key);

    /// Adds whole lines at the end.
    void append(const std::string& lines);

    /// Where its GOTOs lead, as they are written: a number, or "end" without quotes.
    std::vector<std::string> destinations() const;
    void redirect(const std::function<std::string(const std::string& destination)>& to);

private:
    /// A table's header, which has no key, or a key and its value.
    struct Statement {
        std::string table;
        std::string key;
        size_t start = 0;  ///< Of its first line.
        size_t valueStart = 0;
        size_t valueEnd = 0;
        size_t end = 0;  ///< After its last line.
    };

    struct Stretch {
        size_t start = 0;
        size_t size = 0;
    };

    void scan();
    size_t scanStatement(size_t at, std::string& table);
    const Statement* find(std::string_view table, std::string_view key) const;
    std::vector<Stretch> placesOfDestinations() const;
    void replace(size_t start, size_t end, const std::string& text);

    std::string page_;
    size_t start_ = 0;
    size_t end_ = 0;
    size_t bodyStart_ = 0;
    std::vector<Statement> statements_;
};

/// The string that a file of TOML alone gives for a plain key; empty if it gives none.
std::string keysText(const std::string& toml, std::string_view key);

}  // namespace hitbox
