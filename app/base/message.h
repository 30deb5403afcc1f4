#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace hitbox {

// Every sentence that a user sees passes through here, whole. Its English wording is its key, as in gettext, whose
// xgettext finds the calls of tr(), trn() and msg(). Values go in as "{}", which a translation may reorder as "{1}
// {0}".

/// The wording of every sentence in one language. This one is English, and gives each key back.
class Catalogue {
public:
    virtual ~Catalogue() = default;
    virtual std::string wording(std::string_view /*context*/, std::string_view english) const {
        return std::string(english);
    }
    virtual std::string wording(std::string_view one, std::string_view many, size_t count) const {
        return std::string(count == 1 ? one : many);
    }
};

const Catalogue& currentCatalogue();
/// The catalogue must outlive its use. Null returns to English.
void useCatalogue(const Catalogue* catalogue);

/// Changes with the catalogue, for whatever keeps words that it was given.
size_t catalogueNumber();

/// A sentence in a table, which is looked up only when tr() shows it.
class Message {
public:
    constexpr Message() = default;
    constexpr bool empty() const { return english_.empty(); }
    constexpr std::string_view english() const { return english_; }
    constexpr std::string_view context() const { return context_; }
    friend constexpr bool operator==(const Message&, const Message&) = default;

private:
    friend consteval Message msg(const char* context, const char* english);
    std::string_view context_;
    std::string_view english_;
};

/// A context sets apart words that are alike only in English: msg("what a shape does", "Stop").
consteval Message msg(const char* context, const char* english) {
    Message message;
    message.context_ = context;
    message.english_ = english;
    return message;
}

consteval Message msg(const char* english) {
    return msg("", english);
}

/// Fills in a catalogue's wording, or the English if that wording does not fit the values.
std::string filledIn(const std::string& wording, std::string_view english, fmt::format_args values);

template <class... Values>
std::string tr(Message message, const Values&... values) {
    if (message.empty()) return {};
    return filledIn(currentCatalogue().wording(message.context(), message.english()), message.english(),
                    fmt::make_format_args(values...));
}

template <class... Values>
std::string tr(fmt::format_string<const Values&...> english, const Values&... values) {
    const fmt::string_view key = english;
    return filledIn(currentCatalogue().wording("", {key.data(), key.size()}), {key.data(), key.size()},
                    fmt::make_format_args(values...));
}

/// A sentence whose wording depends on a count, which is its first value: trn("{} page", "{} pages", 3).
template <class... Values>
std::string trn(fmt::format_string<size_t, const Values&...> one, fmt::format_string<size_t, const Values&...> many,
                size_t count, const Values&... values) {
    const std::string_view oneKey(fmt::string_view(one).data(), fmt::string_view(one).size());
    const std::string_view manyKey(fmt::string_view(many).data(), fmt::string_view(many).size());
    return filledIn(currentCatalogue().wording(oneKey, manyKey, count), count == 1 ? oneKey : manyKey,
                    fmt::make_format_args(count, values...));
}

}  // namespace hitbox
