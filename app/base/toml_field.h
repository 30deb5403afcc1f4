#pragma once

#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.h"

namespace hitbox {

inline constexpr int kMaxNesting = 16;

/// A TOML value that knows its file, line and key, so that every complaint about it can name them.
/// Keys are read in any letter case. Each accessor throws InputError when the value is of another kind.
class TomlField {
public:
    /// `text` is UTF-8 and starts at line `firstLine` of `file`.
    static TomlField parse(std::string_view text, const std::string& file, int firstLine = 1);

    double number(double low, double high) const;
    int integer(int low, int high) const;
    bool flag() const;
    const std::string& text() const;

    /// The position of this word among `names`.
    size_t oneOf(std::span<const std::string_view> names) const;

    /// A list's items. A lone value counts as a list of one.
    std::span<const TomlField> items() const;

    // Tables.
    std::span<const TomlField> entries() const;
    const TomlField* find(std::string_view key) const;
    const TomlField& need(std::string_view key) const;
    std::span<const TomlField> itemsOf(std::string_view key) const;  ///< None when the key is absent.
    std::string textOr(std::string_view key, std::string_view fallback = "") const;
    bool flagOr(std::string_view key, bool fallback) const;
    void allowOnly(std::span<const std::string_view> keys) const;
    void allowOnly(std::initializer_list<std::string_view> keys) const {
        allowOnly(std::span(keys.begin(), keys.size()));
    }

    /// Copies of a table: less some keys, and with another's keys in place of its own.
    TomlField without(std::initializer_list<std::string_view> keys) const;
    TomlField overlaidWith(const TomlField& other) const;

    /// Refuses a `format` key that is newer than `known`. Call it first, as a newer file may have unknown keys.
    void checkFormat(int known) const;

    bool isText() const { return kind_ == Kind::Text; }
    bool isTable() const { return kind_ == Kind::Table; }
    const std::string& key() const { return key_; }
    int line() const { return line_; }
    [[noreturn]] void fail(const std::string& cause) const;

private:
    friend struct TomlConverter;
    enum class Kind { Number, Flag, Text, List, Table, Date };

    void expect(Kind kind) const;

    Kind kind_ = Kind::Table;
    std::shared_ptr<const std::string> file_;
    int line_ = 0;
    std::string key_;
    double number_ = 0;
    std::string text_;
    std::vector<TomlField> children_;
};

/// `text` as a TOML string, quotes included.
std::string tomlString(const std::string& text);

}  // namespace hitbox
