#include "platform/glyph_set.h"

#include <gtest/gtest.h>

#include "base/unicode.h"
#include "platform/fonts.h"

namespace hitbox {
namespace {

std::u32string charactersOf(const GlyphSet& glyphs) {
    const std::vector<uint16_t> ranges = glyphs.ranges();
    std::u32string characters;
    for (size_t at = 0; ranges[at] != 0; at += 2) {
        for (char32_t letter = ranges[at]; letter <= ranges[at + 1]; ++letter) characters += letter;
    }
    return characters;
}

TEST(Glyphs, TheFontsCoverLatinGreekCyrillicAndTheStartingSet) {
    for (const char32_t letter : U"éßłőğαΩάжЯїґ" + charactersOf(GlyphSet())) EXPECT_TRUE(hasGlyph(letter)) << +letter;
    for (const char32_t letter : std::u32string(U"中אก😀")) EXPECT_FALSE(hasGlyph(letter)) << +letter;
}

TEST(Glyphs, OnlyANewDrawableCharacterChangesTheSet) {
    GlyphSet glyphs;
    glyphs.meet("d² ≤ r² ✓ 中 😀 \xFF\xC3");
    EXPECT_FALSE(glyphs.update());
    glyphs.meet("ж");
    EXPECT_TRUE(glyphs.update());
    EXPECT_EQ(charactersOf(glyphs).size(), charactersOf(GlyphSet()).size() + 1);
    glyphs.meet("ж");
    EXPECT_FALSE(glyphs.update());
}

TEST(Glyphs, AFloodOfCharactersSettlesAndLaterMakesRoom) {
    std::string flood;
    for (char32_t letter = 0xA1; letter < 0x3000; ++letter) appendUtf8(flood, letter);
    GlyphSet glyphs;
    glyphs.meet(flood);
    EXPECT_TRUE(glyphs.update());
    EXPECT_EQ(charactersOf(glyphs).size(), GlyphSet::kCapacity);
    glyphs.meet(flood);
    EXPECT_FALSE(glyphs.update());

    glyphs.meet("€");
    EXPECT_TRUE(glyphs.update());
    EXPECT_NE(charactersOf(glyphs).find(U'€'), std::u32string::npos);
}

}  // namespace
}  // namespace hitbox
