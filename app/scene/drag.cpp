#include "scene/drag.h"

#include <tuple>

#include "scene/picture_editing.h"
#include "shapes/contact.h"

namespace hitbox {
namespace {

constexpr double kHandlePixels = 9;
constexpr double kBodySlackPixels = 6;
constexpr double kStalkPixels = 28;

/// Holds a handle where its shape would just touch one of the others.
class SceneDetents final : public HandleDetents {
public:
    SceneDetents(const Scene& scene, size_t index, const Snapping& snapping)
        : scene_(scene), index_(index), snapping_(snapping) {}

    double edgeX(int side, double wanted) const override {
        return edge(side < 0 ? &Bounds::right : &Bounds::left, wanted);
    }
    double edgeY(int side, double wanted) const override {
        return edge(side < 0 ? &Bounds::bottom : &Bounds::top, wanted);
    }

    double radius(double before, double wanted) const override {
        std::vector<double> tangents;
        for (size_t other = 0; other < scene_.shapes.size(); ++other) {
            if (other == index_) continue;
            const double tangent =
                tidy(before - pushOut(scene_.shapes[index_].shape, scene_.shapes[other].shape).depth);
            if (tangent == snapping_.round(tangent)) tangents.push_back(tangent);
        }
        return snapping_.snap(wanted, tangents);
    }

    double size(double wanted) const override { return snapping_.round(wanted); }

private:
    double edge(double Bounds::*facing, double wanted) const {
        std::vector<double> edges;
        for (size_t other = 0; other < scene_.shapes.size(); ++other) {
            if (other != index_) edges.push_back(bounds(scene_.shapes[other].shape).*facing);
        }
        return snapping_.snap(wanted, edges);
    }

    const Scene& scene_;
    size_t index_;
    const Snapping& snapping_;
};

Shape draggedOrigin(const Shape& shape, Vec2 travel, const Snapping& snapping, OriginEdit edit) {
    const auto presets = originPresets(shape);
    const Vec2 low = presets[0].origin;
    const Vec2 middle = presets[1].origin;
    const Vec2 high = middle * 2 - low;
    const Vec2 wanted = origin(shape) + (isTurned(shape) ? ownAxes(shape).toLocal(position(shape) + travel) : travel);
    return withOrigin(
        shape, {snapping.snap(wanted.x, {low.x, middle.x, high.x}), snapping.snap(wanted.y, {low.y, middle.y, high.y})},
        edit);
}

/// Of several in one place, a corner before a new one, and otherwise the last: a segment's end, not its start.
std::optional<Grip> nearestKnob(std::span<const Grip> knobs, Vec2 pointer, double reach) {
    std::optional<Grip> nearest;
    for (const Grip& grip : knobs) {
        const double distance = length(grip.knob.at - pointer);
        const bool yields = nearest && (grip.knob.role == Knob::Role::NewCorner || grip.shape != nearest->shape);
        if (distance > reach || (distance == reach && yields)) continue;
        reach = distance;
        nearest = grip;
    }
    return nearest;
}

/// A line has no area, so it wins over whatever it crosses.
double areaToPick(const Shape& shape) {
    const std::vector<Vec2> corners = cornersOf(shape);
    if (corners.size() == 2) return 2 * radiusOf(shape) * (length(corners[1] - corners[0]) + 2 * radiusOf(shape));
    if (isUprightKind(shape)) return bounds(shape).width() * bounds(shape).height();
    double doubled = 0;
    for (size_t index = 2; index < corners.size(); ++index)
        doubled += cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    return std::abs(doubled) / 2;
}

}  // namespace

bool EditRights::allows(Knob::Role role) const {
    switch (role) {
        case Knob::Role::Corner: return corners;
        case Knob::Role::NewCorner: return corners && cornerCount;
        case Knob::Role::Aim: return corners || turn;
        case Knob::Role::Turn: break;
    }
    return turn;
}

std::vector<Grip> knobGrips(const Scene& scene, std::optional<size_t> selected, const EditRights& rights,
                            double pixelsPerUnit, const Bounds& visible) {
    std::vector<Grip> grips;
    const KnobRoom room{kStalkPixels / pixelsPerUnit, visible};
    const auto add = [&](size_t index) {
        if (index >= scene.shapes.size() || !rights.allows(index)) return;
        for (const Knob& knob : knobsOf(scene.shapes[index].shape, room)) {
            if (rights.allows(knob.role)) grips.push_back({Grip::Kind::Knob, index, {.at = knob.at}, knob});
        }
    };
    if (selected) add(*selected);
    for (const size_t index : {scene.a, scene.b}) {
        if (rights.knobsOnShow && index != selected) add(index);
    }
    return grips;
}

std::vector<Grip> resizeGrips(const Scene& scene, size_t index) {
    std::vector<Grip> grips;
    for (const ShapeHandle& handle : handlesOf(scene.shapes[index].shape))
        grips.push_back({Grip::Kind::Resize, index, handle});
    return grips;
}

std::optional<Grip> gripAt(const Scene& scene, Vec2 pointer, double pixelsPerUnit, std::optional<size_t> selected,
                           const EditRights& rights, std::span<const Grip> knobs) {
    const auto near = [&](Vec2 handle) { return length(handle - pointer) * pixelsPerUnit <= kHandlePixels; };
    // On a shape that is only a few handles wide, the handles would leave nothing to move it by.
    const auto roomy = [&](const Shape& shape) {
        return length(reachOf(shape).size()) * pixelsPerUnit > 4 * kHandlePixels;
    };
    if (scene.motion && scene.hasPair()) {
        const Vec2 tip = centre(scene.shapeA()) + scene.motion->velocity;
        if (near(tip)) return Grip{Grip::Kind::Velocity, scene.a, {.at = tip}};
    }
    if (const std::optional<Grip> knob = nearestKnob(knobs, pointer, kHandlePixels / pixelsPerUnit)) {
        // A speck is moved, not reshaped; but a segment that has no length must be able to get one.
        const Shape& shape = scene.shapes[knob->shape].shape;
        if (roomy(shape) || knob->knob.role == Knob::Role::Turn || bounds(shape).size() == Vec2{}) return knob;
    }
    for (size_t index = 0; rights.origins && index < scene.shapes.size(); ++index) {
        const Shape& shape = scene.shapes[index].shape;
        const bool inPair = index == scene.a || index == scene.b;
        if (showsOrigin(shape) && (inPair || selected == index) && rights.allows(index) && roomy(shape) &&
            near(position(shape))) {
            return Grip{Grip::Kind::Origin, index, {.at = position(shape)}};
        }
    }
    if (selected && rights.resize && rights.allows(*selected) && roomy(scene.shapes[*selected].shape)) {
        for (const Grip& grip : resizeGrips(scene, *selected)) {
            if (near(grip.handle.at)) return grip;
        }
    }
    std::optional<Grip> best;
    std::tuple<bool, double, double> bestRank;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const Shape& shape = scene.shapes[index].shape;
        const double outside = -pushOut(makePoint(pointer.x, pointer.y), shape).depth * pixelsPerUnit;
        if (!rights.allows(index) || outside > (roomy(shape) ? kBodySlackPixels : 2 * kBodySlackPixels)) continue;
        const double area = areaToPick(shape);
        const bool thin =
            !isUprightKind(shape) && area * pixelsPerUnit <= kHandlePixels * length(reachOf(shape).size());
        // Of two lines, the nearer.
        const std::tuple rank{outside > 0 && roomy(shape) && !thin, area, thin ? outside : 0};
        if (!best || rank < bestRank) {
            best = Grip{Grip::Kind::Body, index, {.at = position(shape)}};
            bestRank = rank;
        }
    }
    return best;
}

Scene dragged(Scene start, const Grip& grip, Vec2 travel, const Snapping& snapping, OriginEdit originEdit) {
    Shape& shape = start.shapes[grip.shape].shape;
    switch (grip.kind) {
        case Grip::Kind::Body:
            shape =
                limitedOr(placedAt(shape, snapPosition(start, grip.shape, position(shape) + travel, snapping)), shape);
            break;
        case Grip::Kind::Resize:
            reshape(start.shapes[grip.shape],
                    limited(withHandleDragged(shape, grip.handle, travel, SceneDetents(start, grip.shape, snapping))));
            break;
        case Grip::Kind::Origin: shape = draggedOrigin(shape, travel, snapping, originEdit); break;
        case Grip::Kind::Knob:
            reform(start.shapes[grip.shape], dragKnob(start, grip.shape, grip.knob, travel, snapping).shape);
            break;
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
