#include "pairs/common/marks.h"

namespace hitbox {
namespace {

/// How far a card's own top-left corner may go.
Bounds cornersForCard(const Sketch& sketch, const Working& working, Vec2 size) {
    const double em = sketch.em();
    return {working.rulers.x + 1.4 * em, working.rulers.y + 3 * em, sketch.view().size.x - size.x - em,
            sketch.view().size.y - size.y - em};
}

}  // namespace

Vec2 sideToward(Vec2 heading) {
    const Vec2 unit = direction(heading);
    const auto part = [](double value) { return std::abs(value) < 0.38 ? 0.0 : std::copysign(1.0, value); };
    return {part(unit.x), part(unit.y)};
}

double acrossTheCanvas(const Sketch& sketch, Vec2 pixel) {
    return length(pixel - sketch.canvas().centre()) + length(sketch.canvas().size());
}

void drawWholeLine(Sketch& sketch, Vec2 through, Vec2 along, const Stroke& stroke) {
    if (along == Vec2{}) return;
    const Vec2 pixel = sketch.at(through);
    const Vec2 far = direction(along) * acrossTheCanvas(sketch, pixel);
    sketch.line(pixel - far, pixel + far, stroke);
}

void drawBand(Sketch& sketch, Vec2 oneSide, Vec2 otherSide, Vec2 along, Paint paint) {
    const Vec2 one = sketch.at(oneSide);
    const Vec2 other = sketch.at(otherSide);
    Vec2 far = direction(along) * std::max(acrossTheCanvas(sketch, one), acrossTheCanvas(sketch, other));
    // A filled polygon has to run clockwise.
    if (cross(far, other - one) < 0) far = -far;
    sketch.polygon({one - far, one + far, other + far, other - far}, paint);
}

void drawDiamond(Sketch& sketch, Vec2 pixel, const Focus& focus, Ink ink) {
    const auto diamond = [&](double size) {
        return std::vector{pixel + Vec2{0, -size}, pixel + Vec2{size, 0}, pixel + Vec2{0, size},
                           pixel + Vec2{-size, 0}};
    };
    if (sketch.lights(focus)) sketch.polygon(diamond(17 * sketch.pen()), {ink, 0.3F});
    sketch.polygon(diamond(9 * sketch.pen()), Ink::Canvas);
    sketch.polygon(diamond(6.5 * sketch.pen()), ink);
}

std::optional<Bounds> freePlaceForCard(const Sketch& sketch, const Working& working, Vec2 size) {
    const double em = sketch.em();
    const Bounds corners = cornersForCard(sketch, working, size);
    for (const Vec2 corner :
         {corners.bottomRight(), Vec2{corners.left, corners.bottom}, Vec2{corners.right, corners.top}}) {
        const Bounds tried = Bounds::at(corner, size);
        const auto covers = [&](const Shape& shape) {
            return sketch.view().toPixels(bounds(shape)).grown(em).overlaps(tried);
        };
        if (!covers(working.trace.first) && !covers(working.trace.second) && sketch.isFree(tried)) return tried;
    }
    return std::nullopt;
}

Bounds placeForCard(const Sketch& sketch, const Working& working, Vec2 size) {
    return freePlaceForCard(sketch, working, size)
        .value_or(Bounds::at(cornersForCard(sketch, working, size).bottomRight(), size));
}

}  // namespace hitbox
