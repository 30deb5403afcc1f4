#pragma once

#include <string>
#include <string_view>

// What word processors, keyboards and pasting do to text, and how to see through it.

namespace hitbox {

/// For numbers and fixed words: every space, dash and curly quote becomes its ASCII one, as do full-width forms, and
/// invisible marks are dropped.
std::string withPlainPunctuation(std::string_view text);

/// Equal for two spellings of one name: in any letter case and script, however accents, spaces and quotes were typed.
/// It is for comparing only, as it may change with Unicode's tables.
std::string comparableName(std::string_view name);

/// For prose: a no-break space stays where it joins a few characters ("10 px"), but not where it joins a whole phrase,
/// which then could not wrap. Invisible hints for breaking lines are dropped.
std::string withBreakableSpaces(std::string_view text);

/// Advice that names the first odd space, dash, quote or invisible mark in `text`. Empty if there is none.
std::string typographyAdvice(std::string_view text);

/// Advice for a line that was refused, if it has such a character or a number with a decimal comma.
std::string adviceOnLine(std::string_view line);

}  // namespace hitbox
