#pragma once

#include <string_view>
#include <vector>

#include "sketch/palette.h"
#include "ui/toolkit/code_style.h"

namespace hitbox {

struct Token {
    std::string_view text;
    Ink ink = Ink::Text;
};

/// Splits a line for colouring. `closing` is what would end a comment or a string that runs from line to line, or
/// empty.
std::vector<Token> colouredTokens(std::string_view line, CodeStyle style, std::string_view& closing);

/// Whether such a comment or string could start in this line.
bool mayOpenPassage(std::string_view line);

}  // namespace hitbox
