#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hitbox {

enum class Theme { Light, Dark };
inline constexpr std::array<std::string_view, 2> kThemeNames{"light", "dark"};

/// Colours by their job. Every ink from Text on is legible on every surface, even over a tint of another ink.
enum class Ink {
    // clang-format off
    Canvas, Panel, Raised, Border, Grid,
    Text, Muted, A, B, Hit, Miss, Accent, Warning, Count
    // clang-format on
};

/// The strongest tint that text is ever drawn over.
inline constexpr float kTint = 0.11F;

/// 0xRRGGBB.
uint32_t colourOf(Ink ink, Theme theme);

/// For lines and fills, which need only 3:1 contrast and so can be brighter than text.
uint32_t markColourOf(Ink ink, Theme theme);

struct Paint {
    constexpr Paint(Ink colour = Ink::Text, float opacity = 1) : ink(colour), alpha(opacity) {}

    Ink ink;
    float alpha;
};

}  // namespace hitbox
