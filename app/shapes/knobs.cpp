#include "shapes/knobs.h"
#include "base/number.h"

namespace hitbox {
namespace {

/// On the side that is furthest from the pivot, so that it has the longest lever.
Knob turnKnob(const Rect& rect, const KnobRoom& room) {
    const Bounds box = rect.ownEdges();
    const Vec2 middle = box.centre();
    Vec2 root{box.right, middle.y};
    Vec2 outward{1, 0};
    for (const Vec2 side : {Vec2{0, -1}, Vec2{-1, 0}, Vec2{0, 1}}) {
        const Vec2 spot = middle + Vec2{side.x * box.width() / 2, side.y * box.height() / 2};
        if (dot(spot, side) <= dot(root, outward)) continue;
        root = spot;
        outward = side;
    }
    const TurnedAxes axes = rect.axes();
    return {.role = Knob::Role::Turn, .at = axes.toScene(root + outward * room.stalk), .root = axes.toScene(root)};
}

/// At the end of the first step, unless that is out of sight or too near the start to aim by.
Knob aimKnob(const Ray& ray, const KnobRoom& room) {
    const Vec2 heading = direction(ray.step);
    const Vec2 tip = ray.start + ray.step;
    const double handy = 3 * room.stalk;
    Vec2 at = ray.start + heading * handy;
    if (length(ray.step) >= room.stalk && room.visible.contains(tip)) {
        at = tip;
    } else if (!room.visible.contains(at)) {
        at = ray.start + heading * std::max(room.stalk, dot(room.visible.centre() - ray.start, heading));
    }
    return {.role = Knob::Role::Aim, .corner = 1, .at = at};
}

}  // namespace

std::vector<Knob> knobsOf(const Shape& shape, const KnobRoom& room) {
    if (const Rect* rect = std::get_if<Rect>(&shape)) return {turnKnob(*rect, room)};
    if (const Ray* ray = std::get_if<Ray>(&shape)) return {aimKnob(*ray, room)};
    if (isRound(shape)) return {};
    const std::vector<Vec2> corners = cornersOf(shape);
    std::vector<Knob> knobs;
    knobs.reserve(2 * corners.size());
    for (size_t index = 0; index < corners.size(); ++index) knobs.push_back({.corner = index, .at = corners[index]});
    for (size_t index = 0; takesCorners(shape) && corners.size() < kMostCorners && index < corners.size(); ++index) {
        const Vec2 edge = corners[(index + 1) % corners.size()] - corners[index];
        if (length(edge) >= 1.5 * room.stalk)
            knobs.push_back({Knob::Role::NewCorner, index, corners[index] + edge / 2});
    }
    return knobs;
}

std::string nameOfKnob(const Shape& shape, const Knob& knob) {
    switch (knob.role) {
        case Knob::Role::Corner:
            return takesCorners(shape) ? tr("corner {}", knob.corner + 1) : tr("end {}", knob.corner + 1);
        case Knob::Role::NewCorner: return tr("new corner");
        case Knob::Role::Aim: return tr("aim");
        case Knob::Role::Turn: break;
    }
    return tr("angle");
}

std::string captionOfKnob(const Shape& shape, const Knob& knob) {
    if (knob.role == Knob::Role::Turn) return tr("angle {}°", roundedNumber(angleOf(shape).value_or(0)));
    if (knob.role == Knob::Role::Aim) {
        const Vec2 step = cornersOf(shape).back() - position(shape);
        return tr("dx, dy = {}, {}", roundedNumber(step.x, 4), roundedNumber(step.y, 4));
    }
    return tr("{}: {}, {}", nameOfKnob(shape, knob), roundedNumber(knob.at.x, 4), roundedNumber(knob.at.y, 4));
}

Shape withCornerAt(Shape shape, size_t corner, Vec2 where) {
    if (isEndless(shape) && corner == 1) where = where - position(shape);
    const std::span<const ShapeField> fields = fieldsOf(shape);
    numberIn(shape, fields[2 * corner]) = where.x;
    numberIn(shape, fields[2 * corner + 1]) = where.y;
    return shape;
}

Shape withCornerAfter(Shape shape, size_t corner, Vec2 where) {
    std::vector<Vec2>& points = std::get<Polygon>(shape).points;
    points.insert(points.begin() + static_cast<ptrdiff_t>(corner) + 1, where);
    return shape;
}

Shape withoutCorner(Shape shape, size_t corner) {
    std::vector<Vec2>& points = std::get<Polygon>(shape).points;
    points.erase(points.begin() + static_cast<ptrdiff_t>(corner));
    return shape;
}

std::optional<double> angleOf(const Shape& shape) {
    const Rect* rect = std::get_if<Rect>(&shape);
    return rect ? std::optional(rect->angle) : std::nullopt;
}

Shape turnedTo(Shape shape, double degrees) {
    if (Rect* rect = std::get_if<Rect>(&shape)) rect->angle = degrees;
    return shape;
}

bool haveSameCorners(const Shape& a, const Shape& b) {
    if (angleOf(a) || isRound(a)) return areSameKind(a, b);
    constexpr double kDust = 1e-9;
    const std::vector<Vec2> ours = cornersOf(placedAt(a, {}));
    const std::vector<Vec2> theirs = cornersOf(placedAt(b, {}));
    return std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                      [](Vec2 one, Vec2 other) { return length(one - other) < kDust; });
}

}  // namespace hitbox
