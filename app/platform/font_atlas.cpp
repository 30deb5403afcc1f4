#include "platform/font_atlas.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "platform/font_files.h"
#include "platform/imgui_version.h"

namespace hitbox {

bool FontAtlas::prepare(const std::vector<FontRequest>& requests) {
    if (!stale_ && requests == requests_) return false;
    stale_ = false;
    requests_ = requests;

    ranges_ = glyphs_.ranges();
    // The area goes with the square of the size, but padding and rounding do not, so one try may not be enough.
    constexpr float kLeastDetail = 0.02F;
    constexpr float kMargin = 0.95F;
    const auto side = static_cast<float>(largestSide_);
    build(1);
    for (ImVec2 size = imgui::atlasSize(); size.y > side && detail_ > kLeastDetail; size = imgui::atlasSize())
        build(detail_ * kMargin * std::sqrt(side / size.y));
    return true;
}

void FontAtlas::limitTo(int largestSide) {
    // More would take hundreds of megabytes, for letters so large that enlarging them hardly shows.
    constexpr int kLargestWanted = 4096;
    largestSide_ = std::min(largestSide, kLargestWanted);
    const ImVec2 size = imgui::atlasSize();
    if (std::max(size.x, size.y) > static_cast<float>(largestSide_)) stale_ = true;
}

void FontAtlas::build(float detail) {
    detail_ = detail;
    ImGui::GetIO().Fonts->Clear();
    fonts_.clear();
    for (const FontRequest& request : requests_) {
        const auto first =
            static_cast<size_t>(std::find(requests_.begin(), requests_.end(), request) - requests_.begin());
        fonts_.push_back(first < fonts_.size() ? fonts_[first] : add(request));
    }
    // ImGui cannot run without a font.
    if (requests_.empty()) add({});
    imgui::buildAtlas(largestSide_);
    for (Font& font : fonts_) font.ascent = imgui::ascent(font.handle, font.height);
}

Font FontAtlas::add(const FontRequest& request) {
    constexpr float kSmallestEm = 4;
    constexpr float kLargestEm = 400;
    const float em = std::clamp(request.em, kSmallestEm, kLargestEm);

    Font font{.glyphs = &glyphs_};
    for (const Typeface face : {request.face, fallbackFor(request.face)}) {
        const FontFile file = fontFile(face);
        const float height = std::round(em * file.heightPerEm);
        ImFontConfig source = imgui::fontSource(file.bytes, std::max(kSmallestEm, std::round(height * detail_)));
        source.GlyphRanges = ranges_.data();
        source.MergeMode = face != request.face;
        // Whole advances would be enlarged with their error.
        if (detail_ < 1) {
            source.PixelSnapH = false;
            source.OversampleH = 1;
        }
        font.handle = imgui::addFont(source);
        if (!source.MergeMode) font.height = height;
    }
    return font;
}

}  // namespace hitbox
