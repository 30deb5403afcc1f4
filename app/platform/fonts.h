#pragma once

#include <cstdint>
#include <string_view>

#include "geometry/vec2.h"

struct ImDrawList;
struct ImFont;

namespace hitbox {

class GlyphSet;

enum class Typeface { Regular, Bold, Italic, Mono };

struct FontRequest {
    Typeface face = Typeface::Regular;
    float em = 16;  ///< In framebuffer pixels, measured as CSS measures a font size.

    friend bool operator==(const FontRequest&, const FontRequest&) = default;
};

/// Valid for one frame.
struct Font {
    ImFont* handle = nullptr;
    float height = 0;  ///< Ascent plus descent: the size that ImGui knows it by.
    float ascent = 0;  ///< From the top of a line to its baseline.
    GlyphSet* glyphs = nullptr;
};

// Characters beyond ASCII and a few symbols are rasterised when first met, and show from the next frame on.
float textWidth(const Font& font, std::string_view text);
void drawText(ImDrawList& list, const Font& font, Vec2 topLeft, uint32_t colour, std::string_view text);

/// Whether the built-in fonts can draw a character. Needs no window.
bool hasGlyph(char32_t codePoint);

}  // namespace hitbox
