#pragma once

#include <string>
#include <string_view>

#include "base/input_error.h"
#include "trace/dialect.h"

namespace hitbox {

/// From this format on, a page can give its code in both JavaScript and Python.
inline constexpr int kFirstBilingualFormat = 3;

/// A page's text as a learner of one language sees it: without the other's half of each pair of fences, nor its
/// <js> or <python> passages. Every line keeps its number. Throws InputError for a tag without its partner.
std::string pageTextIn(Language language, const std::string& text, const std::string& file);

}  // namespace hitbox
