#include "scene/form_editing.h"

#include "geometry/distance.h"
#include "scene/editing.h"
#include "scene/turning.h"

namespace hitbox {
namespace {

/// In whole numbers, a shorter step could point in only a few directions.
constexpr double kShortestFineStep = 20;

constexpr Message kEdgesClash = msg("A polygon's edges must not cross or touch.");

std::string tooManyCorners() {
    return trn("A polygon may have {} corner at most.", "A polygon may have {} corners at most.", kMostCorners);
}

Vec2 withinLimits(Vec2 point) {
    return Bounds{}.grown(kMaxCoordinate).nearestTo(point);
}

FormEdit judged(const Shape& before, const Shape& wanted) {
    Shape shape = limited(wanted);
    if (formFault(shape).empty()) return {std::move(shape)};
    return {before,
            isEndless(before) ? tr("A ray needs a direction, so dx and dy cannot both be 0.") : tr(kEdgesClash)};
}

FormEdit dragAim(const Scene& scene, size_t index, const Knob& knob, Vec2 travel, const Snapping& snapping) {
    const Shape& ray = scene.shapes[index].shape;
    const Vec2 tip = cornersOf(ray).back();
    Vec2 wanted = knob.at + travel - position(ray);
    // A knob that stands in for a tip beyond the edge of the view gives the direction alone.
    if (length(knob.at - position(ray)) < length(tip - position(ray)))
        wanted =
            direction(wanted) * std::max(length(tip - position(ray)), snapping.wholeNumbers ? kShortestFineStep : 0);
    return judged(ray, withCornerAt(ray, 1, position(ray) + snapAim(scene, index, withinLimits(wanted), snapping)));
}

}  // namespace

FormEdit moveCorner(const Shape& shape, size_t corner, Vec2 where) {
    return judged(shape, withCornerAt(shape, corner, isEndless(shape) ? where : withinLimits(where)));
}

FormEdit addCorner(const Shape& shape, size_t after, Vec2 where) {
    if (cornersOf(shape).size() >= kMostCorners) return {shape, tooManyCorners()};
    return judged(shape, withCornerAfter(shape, after, withinLimits(where)));
}

FormEdit removeCorner(const Shape& shape, size_t corner) {
    if (cornersOf(shape).size() <= kFewestCorners)
        return {shape,
                trn("A polygon needs at least {} corner.", "A polygon needs at least {} corners.", kFewestCorners)};
    FormEdit edit = judged(shape, withoutCorner(shape, corner));
    if (!edit.refusal.empty()) edit.refusal = tr("Without this corner, the polygon's edges would cross or touch.");
    return edit;
}

FormEdit splitEdge(const Shape& shape, size_t after, const Snapping& snapping) {
    const std::vector<Vec2> corners = cornersOf(shape);
    const Vec2 middle = (corners[after] + corners[(after + 1) % corners.size()]) / 2;
    const FormEdit round = addCorner(shape, after, {snapping.round(middle.x), snapping.round(middle.y)});
    return round.refusal.empty() ? round : addCorner(shape, after, middle);
}

std::string whyNotNextCorner(std::span<const Vec2> corners, Vec2 next) {
    if (corners.size() >= kMostCorners) return tooManyCorners();
    if (corners.size() < 2) return "";
    const Hull edge = Hull::around({corners.back(), next});
    bool clashes = cross(corners.back() - corners[corners.size() - 2], next - corners.back()) == 0 &&
                   dot(corners.back() - corners[corners.size() - 2], next - corners.back()) < 0;
    for (size_t index = 0; index + 2 < corners.size(); ++index)
        clashes =
            clashes || meet(edge, Hull::around({corners[index], corners[index + 1]}), {Touching::Hit, Measure::Gaps});
    return clashes ? tr(kEdgesClash) : "";
}

FormEdit shapeThrough(const Shape& like, const std::vector<Vec2>& corners) {
    Shape shape = like;
    if (takesCorners(shape)) setCorners(shape, corners);
    for (size_t index = 0; index < corners.size(); ++index)
        shape = withCornerAt(std::move(shape), index, corners[index]);
    return judged(like, shape);
}

FormEdit dragKnob(const Scene& scene, size_t index, const Knob& knob, Vec2 travel, const Snapping& snapping) {
    const Shape& shape = scene.shapes[index].shape;
    const Vec2 pointer = knob.at + travel;
    switch (knob.role) {
        case Knob::Role::Corner: return moveCorner(shape, knob.corner, snapCorner(scene, index, pointer, snapping));
        case Knob::Role::NewCorner: return addCorner(shape, knob.corner, snapCorner(scene, index, pointer, snapping));
        case Knob::Role::Aim: return dragAim(scene, index, knob, travel, snapping);
        case Knob::Role::Turn: break;
    }
    const double wanted =
        angleOf(shape).value_or(0) + degreesOf(pointer - position(shape)) - degreesOf(knob.at - position(shape));
    return {turnedTo(shape, snapping.toStops ? AngleStops().snap(wanted) : withinHalfTurn(std::round(wanted)))};
}

Shape turnedToNextStop(const Shape& shape, int way) {
    if (const std::optional<double> angle = angleOf(shape)) return turnedTo(shape, AngleStops().next(*angle, way));
    if (!isEndless(shape)) return shape;
    const Vec2 step = cornersOf(shape).back() - position(shape);
    // Rounding has left the last turn a little to one side of its stop.
    const double degrees = AngleStops().next(degreesOf(step) + way * kDegreesBetweenStops / 4, way);
    const Vec2 turned = arrowAt(degrees) * std::max(length(step), kShortestFineStep);
    return moveCorner(shape, 1, position(shape) + Vec2{std::round(turned.x), std::round(turned.y)}).shape;
}

}  // namespace hitbox
