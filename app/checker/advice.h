#pragma once

#include <string_view>

namespace hitbox {

/// What Balthazar says about a mistake: a push in the right direction, never the code. Empty for an unknown id.
std::string_view mistakeAdvice(std::string_view id);

}  // namespace hitbox
