#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

namespace hitbox {

/// Decides which characters the atlas holds. All of them would take most of a second to rasterise and, at large
/// sizes, more than the largest texture; so it starts with the common ones and grows as text is met.
class GlyphSet {
public:
    /// Beyond this many, characters that are no longer on screen make room.
    static constexpr size_t kCapacity = 640;

    GlyphSet();

    void meet(std::string_view text);

    /// Takes in the characters met since the last call. Returns whether the set changed.
    bool update();

    /// Pairs of first and last character, then a zero, as ImGui takes them.
    std::vector<uint16_t> ranges() const;

private:
    using Characters = std::bitset<0x10000>;

    Characters common_;
    Characters loaded_;
    Characters met_;
    bool metNew_ = false;
};

}  // namespace hitbox
