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

    ImGui::GetIO().Fonts->Clear();
    ranges_ = glyphs_.ranges();
    fonts_.clear();
    for (const FontRequest& request : requests) {
        const auto first = static_cast<size_t>(std::find(requests.begin(), requests.end(), request) - requests.begin());
        fonts_.push_back(first < fonts_.size() ? fonts_[first] : add(request));
    }
    // ImGui cannot run without a font.
    if (requests.empty()) add({});
    imgui::buildAtlas();
    for (Font& font : fonts_) font.ascent = imgui::ascent(font.handle, font.height);
    return true;
}

Font FontAtlas::add(const FontRequest& request) {
    constexpr float kSmallestEm = 4;
    constexpr float kLargestEm = 400;
    const float em = std::clamp(request.em, kSmallestEm, kLargestEm);

    Font font{.glyphs = &glyphs_};
    for (const Typeface face : {request.face, fallbackFor(request.face)}) {
        const FontFile file = fontFile(face);
        ImFontConfig source = imgui::fontSource(file.bytes, std::round(em * file.heightPerEm));
        source.GlyphRanges = ranges_.data();
        source.MergeMode = face != request.face;
        font.handle = imgui::addFont(source);
        if (!source.MergeMode) font.height = source.SizePixels;
    }
    return font;
}

}  // namespace hitbox
