#include "base/toml_field.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/number.h"
#include "base/text.h"

namespace hitbox {

void TomlField::fail(const std::string& cause) const {
    throw InputError({*file_, line_, cause});
}

void TomlField::expect(Kind kind, std::string_view description) const {
    if (kind_ == kind) return;
    const bool quoted = kind_ == Kind::Text && (kind == Kind::Number || kind == Kind::Flag);
    fail(fmt::format("{} must be {}{}", inQuotes(key_), description, quoted ? ", without quotes" : ""));
}

double TomlField::number(double low, double high) const {
    expect(Kind::Number, "a number");
    if (!std::isfinite(number_)) fail(fmt::format("{} must be a finite number, not {}", inQuotes(key_), number_));
    if (number_ < low || number_ > high) {
        fail(fmt::format("{} is {}, but must be from {} to {}", inQuotes(key_), exactNumber(number_), exactNumber(low),
                         exactNumber(high)));
    }
    return number_;
}

int TomlField::integer(int low, int high) const {
    const double value = number(low, high);
    if (value != std::floor(value)) fail(inQuotes(key_) + " must be a whole number");
    return static_cast<int>(value);
}

bool TomlField::flag() const {
    expect(Kind::Flag, "true or false");
    return number_ != 0;
}

const std::string& TomlField::text() const {
    expect(Kind::Text, "text in quotes");
    return text_;
}

size_t TomlField::oneOf(std::span<const std::string_view> names) const {
    if (const auto index = indexOfName(text(), names)) return *index;
    fail(unknownName(key_ + " value", text_, names));
}

std::span<const TomlField> TomlField::items() const {
    if (kind_ == Kind::List) return children_;
    return {this, 1};
}

std::span<const TomlField> TomlField::entries() const {
    expect(Kind::Table, "a table of keys and values");
    return children_;
}

const TomlField* TomlField::find(std::string_view key) const {
    for (const TomlField& entry : entries()) {
        if (entry.key_ == key) return &entry;
    }
    return nullptr;
}

const TomlField& TomlField::need(std::string_view key) const {
    if (const TomlField* entry = find(key)) return *entry;
    fail(fmt::format("'{}' is missing{}", key, key_.empty() ? "" : " from this " + key_));
}

std::span<const TomlField> TomlField::itemsOf(std::string_view key) const {
    const TomlField* entry = find(key);
    return entry ? entry->items() : std::span<const TomlField>{};
}

std::string TomlField::textOr(std::string_view key, std::string_view fallback) const {
    const TomlField* entry = find(key);
    return entry ? entry->text() : std::string(fallback);
}

bool TomlField::flagOr(std::string_view key, bool fallback) const {
    const TomlField* entry = find(key);
    return entry ? entry->flag() : fallback;
}

void TomlField::allowOnly(std::initializer_list<std::string_view> keys) const {
    const std::span<const std::string_view> names(keys.begin(), keys.size());
    for (const TomlField& entry : entries()) {
        if (std::find(names.begin(), names.end(), entry.key_) == names.end()) {
            entry.fail(unknownName(key_.empty() ? "key" : key_ + " key", entry.key_, names));
        }
    }
}

void TomlField::checkFormat(int known) const {
    const TomlField* format = find("format");
    if (!format) return;
    constexpr int kAnyFormat = 1'000'000;
    const int version = format->integer(1, kAnyFormat);
    if (version > known) throw NewerFormat(*file_, format->line_, version, known);
}

}  // namespace hitbox
