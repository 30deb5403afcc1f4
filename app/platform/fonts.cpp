#include "platform/fonts.h"

#include <imgui.h>

#include <cfloat>
#include <cmath>

#include "platform/glyph_set.h"

namespace hitbox {

float textWidth(const Font& font, std::string_view text) {
    // ImGui would take the null pointers of an empty view for a C string.
    if (text.empty()) return 0;
    font.glyphs->meet(text);
    return font.handle->CalcTextSizeA(font.height, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

void drawText(ImDrawList& list, const Font& font, Vec2 topLeft, uint32_t colour, std::string_view text) {
    if (text.empty()) return;
    font.glyphs->meet(text);
    const ImVec2 nearestPixel(static_cast<float>(std::floor(topLeft.x + 0.5)),
                              static_cast<float>(std::floor(topLeft.y + 0.5)));
    list.AddText(font.handle, font.height, nearestPixel, colour, text.data(), text.data() + text.size());
}

}  // namespace hitbox
