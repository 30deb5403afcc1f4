#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hitbox {

/// What Balthazar says about a mistake: a push in the right direction, never the code. Empty for an unknown id.
std::string mistakeAdvice(std::string_view id);

/// Every id that a report can name.
std::vector<std::string_view> reportedMistakeIds();

}  // namespace hitbox
