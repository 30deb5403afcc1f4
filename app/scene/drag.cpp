#include "scene/drag.h"

#include "geometry/push_out.h"

namespace hitbox {
namespace {

constexpr double kHandlePixels = 9;
constexpr double kBodySlackPixels = 6;

Shape resizedRect(const Scene& scene, const Grip& grip, Vec2 travel, const Snapping& snapping) {
    Shape shape = scene.shapes[grip.shape].shape;
    Bounds box = core(shape);
    std::vector<double> edgesX;
    std::vector<double> edgesY;
    for (size_t other = 0; other < scene.shapes.size(); ++other) {
        if (other == grip.shape) continue;
        const Bounds edges = bounds(scene.shapes[other].shape);
        edgesX.push_back(grip.sideX < 0 ? edges.right : edges.left);
        edgesY.push_back(grip.sideY < 0 ? edges.bottom : edges.top);
    }
    if (grip.sideX < 0) box.left = std::min(box.right, snapping.snap(box.left + travel.x, edgesX));
    if (grip.sideX > 0) box.right = std::max(box.left, snapping.snap(box.right + travel.x, edgesX));
    if (grip.sideY < 0) box.top = std::min(box.bottom, snapping.snap(box.top + travel.y, edgesY));
    if (grip.sideY > 0) box.bottom = std::max(box.top, snapping.snap(box.bottom + travel.y, edgesY));
    shape.width = box.width();
    shape.height = box.height();
    return placedAt(shape, box.topLeft() + origin(shape));
}

Shape resizedCircle(const Scene& scene, const Grip& grip, Vec2 travel, const Snapping& snapping) {
    Shape shape = scene.shapes[grip.shape].shape;
    std::vector<double> tangents;
    for (size_t other = 0; other < scene.shapes.size(); ++other) {
        const double radius = tidy(shape.radius - pushOut(shape, scene.shapes[other].shape).depth);
        if (other != grip.shape && radius == snapping.round(radius)) tangents.push_back(radius);
    }
    shape.radius = snapping.snap(shape.radius + travel.x * grip.sideX + travel.y * grip.sideY, tangents);
    return shape;
}

Shape draggedOrigin(const Shape& shape, Vec2 travel, const Snapping& snapping, OriginEdit edit) {
    const auto presets = originPresets(shape);
    const Vec2 low = presets[0].origin;
    const Vec2 middle = presets[1].origin;
    const Vec2 high = middle * 2 - low;
    const Vec2 wanted = origin(shape) + travel;
    return withOrigin(
        shape, {snapping.snap(wanted.x, {low.x, middle.x, high.x}), snapping.snap(wanted.y, {low.y, middle.y, high.y})},
        edit);
}

}  // namespace

std::vector<Grip> resizeGrips(const Scene& scene, size_t index) {
    const Shape& shape = scene.shapes[index].shape;
    const Bounds box = bounds(shape);
    std::vector<Grip> grips;
    for (int y = 1; y >= -1 && shape.kind != ShapeKind::Point; --y) {
        for (int x = 1; x >= -1; --x) {
            if ((x == 0 && y == 0) || (shape.kind == ShapeKind::Circle && x != 0 && y != 0)) continue;
            grips.push_back(
                {Grip::Kind::Resize, index, x, y, box.centre() + Vec2{x * box.width() / 2, y * box.height() / 2}});
        }
    }
    return grips;
}

std::optional<Grip> gripAt(const Scene& scene, Vec2 pointer, double pixelsPerUnit, std::optional<size_t> selected,
                           const EditRights& rights) {
    const auto near = [&](Vec2 handle) { return length(handle - pointer) * pixelsPerUnit <= kHandlePixels; };
    // On a shape that is only a few handles wide, the handles would leave nothing to move it by.
    const auto roomy = [&](const Shape& shape) {
        return length(bounds(shape).size()) * pixelsPerUnit > 4 * kHandlePixels;
    };
    if (scene.motion && scene.hasPair()) {
        const Vec2 tip = centre(scene.shapeA()) + scene.motion->velocity;
        if (near(tip)) return Grip{Grip::Kind::Velocity, scene.a, 0, 0, tip};
    }
    for (size_t index = 0; rights.origins && index < scene.shapes.size(); ++index) {
        const Shape& shape = scene.shapes[index].shape;
        // People move a circle by its centre, so an origin that sits there is no handle.
        const bool isHandle = shape.kind == ShapeKind::Rect || origin(shape) != Vec2{};
        const bool inPair = index == scene.a || index == scene.b;
        if (isHandle && (inPair || selected == index) && rights.allows(index) && roomy(shape) &&
            near(position(shape))) {
            return Grip{Grip::Kind::Origin, index, 0, 0, position(shape)};
        }
    }
    if (selected && rights.resize && rights.allows(*selected) && roomy(scene.shapes[*selected].shape)) {
        for (const Grip& grip : resizeGrips(scene, *selected)) {
            if (near(grip.at)) return grip;
        }
    }
    std::optional<Grip> best;
    std::pair<bool, double> bestRank;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const Shape& shape = scene.shapes[index].shape;
        const double outside = -pushOut(makePoint(pointer.x, pointer.y), shape).depth * pixelsPerUnit;
        if (!rights.allows(index) || outside > (roomy(shape) ? kBodySlackPixels : 2 * kBodySlackPixels)) continue;
        const std::pair rank{outside > 0 && roomy(shape), bounds(shape).width() * bounds(shape).height()};
        if (!best || rank < bestRank) {
            best = Grip{Grip::Kind::Body, index, 0, 0, position(shape)};
            bestRank = rank;
        }
    }
    return best;
}

Scene dragged(Scene start, const Grip& grip, Vec2 travel, const Snapping& snapping, OriginEdit originEdit) {
    Shape& shape = start.shapes[grip.shape].shape;
    switch (grip.kind) {
        case Grip::Kind::Body:
            shape = limited(placedAt(shape, snapPosition(start, grip.shape, position(shape) + travel, snapping)));
            break;
        case Grip::Kind::Resize:
            shape =
                limited((shape.kind == ShapeKind::Rect ? resizedRect : resizedCircle)(start, grip, travel, snapping));
            break;
        case Grip::Kind::Origin: shape = draggedOrigin(shape, travel, snapping, originEdit); break;
        case Grip::Kind::Velocity: {
            const auto component = [&](double wanted) {
                return std::clamp(snapping.snap(wanted, {0}), -kMaxCoordinate, kMaxCoordinate);
            };
            const Vec2 wanted = start.motion->velocity + travel;
            start.motion->velocity = {component(wanted.x), component(wanted.y)};
            break;
        }
    }
    return start;
}

}  // namespace hitbox
