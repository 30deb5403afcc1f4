#pragma once

#include <string>
#include <string_view>

namespace hitbox {

/// What Balthazar says about a mistake: a push in the right direction, never the code. Empty for an unknown id.
std::string mistakeAdvice(std::string_view id);

}  // namespace hitbox
