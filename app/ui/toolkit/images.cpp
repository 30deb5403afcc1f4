#include "ui/toolkit/images.h"

#include "platform/imgui_version.h"
#include "ui/toolkit/imgui_vec.h"

namespace hitbox {
namespace {

Vec2 sizeWithin(const Image& image, Vec2 room) {
    return image.size() * std::min(room.x / image.size().x, room.y / image.size().y);
}

}  // namespace

void drawImage(Ui& ui, const Image& image, const Bounds& box, const ImageStyle& style) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 clipCorner = fromImGui(list.GetClipRectMin());
    const Bounds clip = Bounds::at(clipCorner, fromImGui(list.GetClipRectMax()) - clipCorner);
    if (!box.overlaps(clip) || box.width() <= 0 || box.height() <= 0) return;
    // Zoomed far in, the whole box would be too large for a float.
    const Vec2 from = clip.nearestTo(box.topLeft());
    const Vec2 to = clip.nearestTo(box.bottomRight());
    const auto share = [&](Vec2 point) {
        const double across = (point.x - box.left) / box.width();
        return toImGui({style.flipped ? 1 - across : across, (point.y - box.top) / box.height()});
    };
    list.AddImage(imgui::textureId(ui.host.texture(image, box.size())), toImGui(from), toImGui(to), share(from),
                  share(to), ImGui::ColorConvertFloat4ToU32({1, 1, 1, style.opacity}));
}

void drawImageWithin(Ui& ui, const Image& image, const Bounds& box, const ImageStyle& style) {
    const Vec2 size = sizeWithin(image, box.size());
    drawImage(ui, image, Bounds::at(box.centre() - size / 2, size), style);
}

void illustration(Column& column, const Image& image) {
    Ui& ui = column.ui;
    // An icon is not blown up to a poster.
    const double longest = std::max(ui.em(5), ui.em(std::max(image.size().x, image.size().y) / 16));
    const double tallest = std::min({longest, ui.em(14), ui.window().height() * 0.3});
    const Vec2 size = sizeWithin(image, {std::min(longest, column.width()), tallest});
    drawImage(ui, image, Bounds::at(column.take(std::ceil(size.y)).topLeft(), size));
}

}  // namespace hitbox
