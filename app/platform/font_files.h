#pragma once

#include <string_view>

#include "platform/fonts.h"

namespace hitbox {

/// One of the fonts that are built into the program.
struct FontFile {
    std::string_view bytes;
    float heightPerEm = 1;  ///< Ascent plus descent, which is what ImGui means by a font's size.
};

FontFile fontFile(Typeface face);

/// The face that supplies the characters that `face` lacks.
Typeface fallbackFor(Typeface face);

}  // namespace hitbox
