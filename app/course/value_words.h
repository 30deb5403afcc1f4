#pragma once

#include <string>
#include <string_view>

namespace hitbox {

/// A live value that is a word, such as "hit" or "top-left", in the learner's language. Goals compare with the English.
std::string wordForValue(std::string_view value);

}  // namespace hitbox
