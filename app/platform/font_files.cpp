#include "platform/font_files.h"

#include <stb_truetype.h>

#include <array>

#include "base/embedded_file.h"

namespace hitbox {

/// In the order of Typeface.
std::span<const EmbeddedFile> embeddedFonts();

namespace {

const stbtt_fontinfo& fontTables(Typeface face) {
    static const auto kTables = [] {
        std::array<stbtt_fontinfo, 4> tables{};
        for (size_t index = 0; index < tables.size(); ++index) {
            const auto* bytes = reinterpret_cast<const unsigned char*>(embeddedFonts()[index].bytes.data());
            stbtt_InitFont(&tables[index], bytes, 0);
        }
        return tables;
    }();
    return kTables[static_cast<size_t>(face)];
}

}  // namespace

FontFile fontFile(Typeface face) {
    const stbtt_fontinfo& tables = fontTables(face);
    return {embeddedFonts()[static_cast<size_t>(face)].bytes,
            stbtt_ScaleForMappingEmToPixels(&tables, 1) / stbtt_ScaleForPixelHeight(&tables, 1)};
}

Typeface fallbackFor(Typeface face) {
    return face == Typeface::Mono ? Typeface::Regular : Typeface::Mono;
}

bool hasGlyph(char32_t codePoint) {
    const auto isIn = [codePoint](Typeface face) {
        return stbtt_FindGlyphIndex(&fontTables(face), static_cast<int>(codePoint)) != 0;
    };
    // ImGui's characters have 16 bits. The three styles of Inter cover the same ones.
    return codePoint <= 0xFFFF && (isIn(Typeface::Regular) || isIn(Typeface::Mono));
}

}  // namespace hitbox
