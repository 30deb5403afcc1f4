#include "sketch/viewport.h"

#include <array>
#include <vector>

namespace hitbox {
namespace {

/// The share of `size` that fits in `room`, up to all of it.
double shareThatFits(Vec2 size, const Bounds& room) {
    return std::min({1.0, room.width() / std::max(size.x, 1.0), room.height() / std::max(size.y, 1.0)});
}

/// `box`, shrunk and then slid until it is inside `room`.
Bounds squeezedInto(const Bounds& box, const Bounds& room) {
    const Vec2 half = box.size() * (shareThatFits(box.size(), room) / 2);
    const Vec2 middle{std::max(room.left + half.x, std::min(box.centre().x, room.right - half.x)),
                      std::max(room.top + half.y, std::min(box.centre().y, room.bottom - half.y))};
    return Bounds::around(middle).grown(half.x, half.y);
}

/// What is left of `room` on the side of `cover` where `box` has to shrink least, and then to move least.
Bounds roomBeside(const Bounds& room, const Bounds& cover, const Bounds& box) {
    const std::array sides{Bounds{room.left, room.top, room.right, std::min(room.bottom, cover.top)},
                           Bounds{room.left, std::max(room.top, cover.bottom), room.right, room.bottom},
                           Bounds{room.left, room.top, std::min(room.right, cover.left), room.bottom},
                           Bounds{std::max(room.left, cover.right), room.top, room.right, room.bottom}};
    const auto loss = [&](const Bounds& side) {
        return std::pair{-shareThatFits(box.size(), side), length(squeezedInto(box, side).centre() - box.centre())};
    };
    return *std::min_element(sides.begin(), sides.end(),
                             [&](const Bounds& one, const Bounds& other) { return loss(one) < loss(other); });
}

}  // namespace

Viewport keptClear(Viewport view, const Bounds& subject, std::span<const Bounds> covered) {
    constexpr double kLeastShare = 0.5;
    const Bounds wanted = view.toPixels(subject);
    const double air = std::min(view.size.x, view.size.y) / 40;
    // The rulers are along the top and the left.
    Bounds room = Bounds{4 * air, 4 * air, view.size.x - 2 * air, view.size.y - 2 * air}.joined(wanted);
    Bounds placed = wanted;
    // Getting out from under one cover may lead under another.
    for (std::vector<Bounds> left(covered.begin(), covered.end());;) {
        const auto cover =
            std::find_if(left.begin(), left.end(), [&](const Bounds& box) { return box.overlaps(placed); });
        if (cover == left.end()) break;
        const Bounds rest = roomBeside(room, cover->grown(air), wanted);
        left.erase(cover);
        if (shareThatFits(wanted.size(), rest) < kLeastShare) continue;
        room = rest;
        placed = squeezedInto(wanted, room);
    }
    if (placed == wanted) return view;
    view.zoom = std::max(Viewport::kLeastZoom, view.zoom * shareThatFits(wanted.size(), room));
    view.middle = subject.centre() - (placed.centre() - view.size / 2) / view.zoom;
    return view;
}

}  // namespace hitbox
