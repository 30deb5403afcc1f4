#pragma once

#include "ui/toolkit/syntax.h"

namespace hitbox {

// As colouredTokens(). The colours are light: they mark what is not prose, and leave the prose alone.
std::vector<Token> tomlTokens(std::string_view line, std::string_view& closing);
std::vector<Token> pageTokens(std::string_view line, std::string_view& closing);

}  // namespace hitbox
