#include "sketch/palette.h"

namespace hitbox {

// A and B are orange and blue, which stay apart in the common kinds of colour blindness.
uint32_t colourOf(Ink ink, Theme theme) {
    constexpr std::array<std::array<uint32_t, 2>, static_cast<size_t>(Ink::Count)> kColours{{
        {0xFFFFFF, 0x10141B},  // Canvas
        {0xF7F8FB, 0x181D27},  // Panel
        {0xEBEEF4, 0x242B39},  // Raised
        {0xD3D9E4, 0x394356},  // Border
        {0xEDF0F5, 0x1B212C},  // Grid
        {0x182033, 0xE9EDF4},  // Text
        {0x4D576B, 0xAAB5C7},  // Muted
        {0x993F00, 0xFFB25C},  // A
        {0x0A56A6, 0x7BBFFF},  // B
        {0xA80F52, 0xFF99BE},  // Hit
        {0x006152, 0x56DBBD},  // Miss
        {0x5437C4, 0xBFB0FF},  // Accent
        {0x6F5000, 0xF2D264},  // Warning
    }};
    return kColours[static_cast<size_t>(ink)][static_cast<size_t>(theme)];
}

uint32_t markColourOf(Ink ink, Theme theme) {
    if (theme == Theme::Dark) return colourOf(ink, theme);
    switch (ink) {
        case Ink::A: return 0xDD6400;
        case Ink::B: return 0x1673DB;
        case Ink::Hit: return 0xD81B6A;
        case Ink::Miss: return 0x009479;
        case Ink::Accent: return 0x6A4AE8;
        case Ink::Warning: return 0xB07F00;
        default: return colourOf(ink, theme);
    }
}

}  // namespace hitbox
