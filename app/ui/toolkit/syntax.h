#pragma once

#include <string_view>
#include <vector>

#include "sketch/palette.h"

namespace hitbox {

struct Token {
    std::string_view text;
    Ink ink = Ink::Text;
};

/// Splits a line of JavaScript, Python or C++ for colouring. `inComment` carries a /* comment */ from line to line.
std::vector<Token> colouredTokens(std::string_view line, bool& inComment);

}  // namespace hitbox
