#include "platform/glyph_set.h"

#include <utility>

#include "base/unicode.h"
#include "platform/fonts.h"

namespace hitbox {

GlyphSet::GlyphSet() {
    for (char32_t letter = U' '; letter <= U'~'; ++letter) common_.set(letter);
    for (const char32_t letter : std::u32string_view(U"²≤≥→←↑↓✓✗×−–—…‘’“”·•°≠≈∞±√\u00A0")) common_.set(letter);
    // ImGui draws this in place of any character that it lacks.
    common_.set(kReplacementCharacter);
    loaded_ = common_;
}

void GlyphSet::meet(std::string_view text) {
    for (size_t at = 0; at < text.size();) {
        if (static_cast<unsigned char>(text[at]) < 0x80) {
            ++at;
            continue;
        }
        const char32_t letter = nextCodePoint(text, at);
        if (letter >= met_.size() || met_[letter]) continue;
        if (!loaded_[letter] && !hasGlyph(letter)) continue;
        met_.set(letter);
        metNew_ = metNew_ || !loaded_[letter];
    }
}

bool GlyphSet::update() {
    const Characters met = std::exchange(met_, {});
    if (!std::exchange(metNew_, false)) return false;

    Characters wanted = loaded_ | met;
    if (wanted.count() > kCapacity) {
        wanted = common_;
        for (size_t letter = 0, count = wanted.count(); letter < met.size() && count < kCapacity; ++letter) {
            if (!met[letter] || wanted[letter]) continue;
            wanted.set(letter);
            ++count;
        }
    }
    return std::exchange(loaded_, wanted) != wanted;
}

std::vector<uint16_t> GlyphSet::ranges() const {
    std::vector<uint16_t> pairs;
    for (size_t index = 1; index < loaded_.size(); ++index) {
        if (!loaded_[index]) continue;
        const auto letter = static_cast<uint16_t>(index);
        if (loaded_[index - 1]) {
            pairs.back() = letter;
        } else {
            pairs.insert(pairs.end(), {letter, letter});
        }
    }
    pairs.push_back(0);
    return pairs;
}

}  // namespace hitbox
