#pragma once

#include <string_view>

namespace hitbox {

/// The end of the TOML string or comment that starts at `at`.
size_t endOfQuoted(std::string_view text, size_t at);

}  // namespace hitbox
