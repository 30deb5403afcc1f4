#include "ui/toolkit/images.h"

#include "geometry/hull.h"
#include "geometry/turn.h"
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
    // The clip as the box sees it, before the box is turned.
    const TurnedAxes axes{box.topLeft(), arrowAt(style.degrees)};
    Bounds inSight = Bounds::around(axes.toLocal(clip.topLeft()));
    for (const Vec2 corner : cornersOf(clip)) inSight = inSight.joined(Bounds::around(axes.toLocal(corner)));
    if (!Bounds::at({}, box.size()).overlaps(inSight) || box.width() <= 0 || box.height() <= 0) return;
    // Zoomed far in, the whole box would be too large for a float.
    const Vec2 from = inSight.nearestTo({});
    const std::vector<Vec2> part = cornersOf(Bounds::at(from, inSight.nearestTo(box.size()) - from));
    const auto spot = [&](size_t corner) { return toImGui(axes.toScene(part[corner])); };
    const auto share = [&](size_t corner) {
        const double across = part[corner].x / box.width();
        return toImGui({style.flipped ? 1 - across : across, part[corner].y / box.height()});
    };
    list.AddImageQuad(imgui::textureId(ui.host.texture(image, box.size())), spot(0), spot(1), spot(2), spot(3),
                      share(0), share(1), share(2), share(3), ImGui::ColorConvertFloat4ToU32({1, 1, 1, style.opacity}));
}

void drawImageWithin(Ui& ui, const Image& image, const Bounds& box, const ImageStyle& style) {
    const Vec2 size = sizeWithin(image, box.size());
    drawImage(ui, image, Bounds::at(box.centre() - size / 2, size), style);
}

void illustration(Column& column, const Image& image, std::string_view alternativeText) {
    Ui& ui = column.ui;
    // An icon is not blown up to a poster.
    const double longest = std::max(ui.em(5), ui.em(std::max(image.size().x, image.size().y) / 16));
    const double tallest = std::min({longest, ui.em(14), ui.window().height() * 0.3});
    const Vec2 size = sizeWithin(image, {std::min(longest, column.width()), tallest});
    const Bounds box = Bounds::at(column.take(std::ceil(size.y)).topLeft(), size);
    drawImage(ui, image, box);
    ui.outliner.add({.role = OutlineRole::Picture, .name = std::string(alternativeText), .box = box});
}

}  // namespace hitbox
