#pragma once

#include <string>
#include <string_view>

namespace hitbox {

/// The text as one argument of a printed command, which a shell gives back unchanged. It is one line of valid UTF-8.
std::string shellWord(std::string_view text);

/// The same for a path, which is also kept from reading as an option.
std::string shellPath(std::string_view path);

}  // namespace hitbox
