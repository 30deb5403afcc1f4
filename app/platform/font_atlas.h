#pragma once

#include <vector>

#include "platform/fonts.h"
#include "platform/glyph_set.h"

namespace hitbox {

/// Keeps the current ImGui context's atlas in step with the fonts asked for and the characters met.
class FontAtlas {
public:
    /// Call before a frame. Returns whether the atlas was rebuilt.
    bool prepare(const std::vector<FontRequest>& requests);

    /// Call after a frame. The atlas is then stale if it lacked characters that the frame met.
    void finishFrame() { stale_ = glyphs_.update(); }
    bool stale() const { return stale_; }

    /// Fonts that would not fit a texture of this side are rasterised smaller, and enlarged as they are drawn.
    void limitTo(int largestSide);

    /// Has the next prepare() rasterise it again.
    void forget() { stale_ = true; }

    const std::vector<Font>& fonts() const { return fonts_; }

private:
    void build(float detail);
    Font add(const FontRequest& request);

    GlyphSet glyphs_;
    std::vector<uint16_t> ranges_;  ///< ImGui keeps a pointer to these.
    std::vector<FontRequest> requests_;
    std::vector<Font> fonts_;
    bool stale_ = true;
    int largestSide_ = 4096;  ///< Until the graphics are known.
    float detail_ = 1;        ///< The size at which glyphs were rasterised, as a share of that at which they are drawn.
};

}  // namespace hitbox
