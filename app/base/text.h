#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitbox {

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> words(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// ASCII letters only, for fixed words and for the names that things are saved under, which must never change.
/// People's own words are compared by comparableName().
std::string lowerCase(std::string_view text);

/// Control characters and broken UTF-8 become spaces and U+FFFD, so that the text is safe to print.
std::string oneLine(std::string_view text);

/// A user's word in quotes for a message, cut short if it is long.
std::string inQuotes(std::string_view text);

/// Safe as element content and as a quoted attribute in HTML and SVG.
std::string xmlEscaped(std::string_view text);

/// Every byte but ASCII letters, digits, "-", "_" and "." as %XX, for file names and links.
std::string percentEncoded(std::string_view text);
std::string percentDecoded(std::string_view text);

/// The position of `word` among `names`, whatever its letter case, spaces and dashes.
std::optional<size_t> indexOfName(std::string_view word, std::span<const std::string_view> names);

/// A complaint, then what to do about it, if `advice` is not empty. Each is a whole clause.
std::string withAdvice(const std::string& complaint, const std::string& advice);

/// A complaint about `word`, then the name that was probably meant, or else the choices.
std::string withNameAdvice(const std::string& complaint, std::string_view word,
                           std::span<const std::string_view> names);

/// The name that is a slip of the fingers away from `word`, if there is one.
std::optional<std::string_view> closestName(std::string_view word, std::span<const std::string_view> names);

}  // namespace hitbox
