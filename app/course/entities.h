#pragma once

#include <string>
#include <string_view>

namespace hitbox {

/// What an HTML entity such as "&times;" or "&#8804;" stands for. One that is unknown stands for itself.
std::string entityText(std::string_view entity);

}  // namespace hitbox
