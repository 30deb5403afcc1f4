#include "base/toml_field.h"

#include <algorithm>
#include <cmath>

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "base/typography.h"

namespace hitbox {

void TomlField::fail(const std::string& cause) const {
    throw InputError({*file_, line_, cause});
}

void TomlField::expect(Kind kind) const {
    if (kind_ == kind) return;
    const std::string key = inQuotes(key_);
    if (kind == Kind::Text) fail(tr("{} must be text in quotes", key));
    if (kind == Kind::Table) fail(tr("{} must be a table of keys and values", key));
    if (kind == Kind::Flag)
        fail(isText() ? tr("{} must be true or false, without quotes", key) : tr("{} must be true or false", key));
    if (isText()) fail(withAdvice(tr("{} must be a number, without quotes", key), adviceOnLine(text_)));
    fail(tr("{} must be a number", key));
}

double TomlField::number(double low, double high) const {
    expect(Kind::Number);
    if (!std::isfinite(number_)) fail(tr("{} must be a finite number, not {}", inQuotes(key_), number_));
    if (number_ < low || number_ > high) {
        fail(tr("{} is {}, but must be from {} to {}", inQuotes(key_), exactNumber(number_), exactNumber(low),
                exactNumber(high)));
    }
    return number_;
}

int TomlField::integer(int low, int high) const {
    const double value = number(low, high);
    if (value != std::floor(value)) fail(tr("{} must be a whole number", inQuotes(key_)));
    return static_cast<int>(value);
}

bool TomlField::flag() const {
    expect(Kind::Flag);
    return number_ != 0;
}

const std::string& TomlField::text() const {
    expect(Kind::Text);
    return text_;
}

size_t TomlField::oneOf(std::span<const std::string_view> names) const {
    if (const auto index = indexOfName(text(), names)) return *index;
    fail(withNameAdvice(tr("unknown {} value {}", key_, inQuotes(text_)), text_, names));
}

std::span<const TomlField> TomlField::items() const {
    if (kind_ == Kind::List) return children_;
    return {this, 1};
}

std::span<const TomlField> TomlField::entries() const {
    expect(Kind::Table);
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
    fail(key_.empty() ? tr("'{}' is missing", key) : tr("'{}' is missing from this {}", key, key_));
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

void TomlField::allowOnly(std::span<const std::string_view> keys) const {
    for (const TomlField& entry : entries()) {
        if (std::find(keys.begin(), keys.end(), entry.key_) == keys.end()) {
            const std::string key = inQuotes(entry.key_);
            entry.fail(withNameAdvice(key_.empty() ? tr("unknown key {}", key) : tr("unknown {} key {}", key_, key),
                                      entry.key_, keys));
        }
    }
}

TomlField TomlField::without(std::initializer_list<std::string_view> keys) const {
    TomlField rest = *this;
    rest.children_.clear();
    for (const TomlField& entry : entries()) {
        if (std::none_of(keys.begin(), keys.end(), [&](std::string_view key) { return find(key) == &entry; }))
            rest.children_.push_back(entry);
    }
    return rest;
}

TomlField TomlField::overlaidWith(const TomlField& other) const {
    other.expect(Kind::Table);
    TomlField joined = other;
    for (const TomlField& entry : entries()) {
        if (!other.find(lowerCase(entry.key()))) joined.children_.push_back(entry);
    }
    return joined;
}

void TomlField::checkFormat(int known) const {
    const TomlField* format = find("format");
    if (!format) return;
    constexpr int kAnyFormat = 1'000'000;
    const int version = format->integer(1, kAnyFormat);
    if (version > known) throw NewerFormat(*file_, format->line_, version, known);
}

}  // namespace hitbox
