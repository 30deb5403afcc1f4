#include "geometry/sweep.h"

#include <limits>

#include "geometry/distance.h"
#include "geometry/push_out.h"

// A sweep is a ray from (0, 0) against the contact zone.

namespace hitbox {
namespace {

/// When a point that starts at (0, 0) is on the inner side of every line given so far.
class Passage {
public:
    Passage(Vec2 move, Touching touching) : move_(move), touching_(touching) {}

    /// The inner side is where dot(outward, point) is less than `limit`.
    void keepWithin(Vec2 outward, double limit) {
        const double rate = dot(outward, move_);
        if (rate > 0) {
            leave_ = std::min(leave_, limit / rate);
        } else if (rate == 0) {
            // Dividing here would give 0 / 0 for a slide along an edge.
            shutOut_ = shutOut_ || !isWithin(0, limit, touching_);
        } else if (limit / rate > enter_) {
            enter_ = limit / rate;
            entrance_ = outward;
        }
    }

    std::optional<FirstContact> entry() const {
        const double time = std::max(enter_, 0.0);
        if (shutOut_ || !isWithin(time, leave_, touching_)) return std::nullopt;
        return FirstContact{time, direction(entrance_, -direction(move_))};
    }

private:
    Vec2 move_;
    Touching touching_;
    double enter_ = -std::numeric_limits<double>::infinity();
    double leave_ = 1;
    Vec2 entrance_;
    bool shutOut_ = false;
};

std::optional<FirstContact> enterCore(const Hull& zone, Vec2 move, Touching touching) {
    Passage passage(move, touching);
    for (const HullSide& side : withoutSliver(zone).sides()) passage.keepWithin(side.outward, side.reach());
    return passage.entry();
}

/// The band is all that lies within `radius` straight above or below the side.
std::optional<FirstContact> enterBand(const HullSide& side, double radius, Vec2 move, Touching touching) {
    const double line = dot(side.outward, side.from);
    const double reach = radius * length(side.outward);
    Passage passage(move, touching);
    passage.keepWithin(side.outward, line + reach);
    passage.keepWithin(-side.outward, reach - line);
    passage.keepWithin(side.along(), dot(side.along(), side.to));
    passage.keepWithin(-side.along(), -dot(side.along(), side.from));
    return passage.entry();
}

std::optional<FirstContact> enterDisc(Vec2 middle, double radius, Vec2 move, Touching touching) {
    const double approach = dot(middle, move);
    if (approach <= 0) return std::nullopt;
    // No root or quotient decides whether there is a contact, so whole numbers graze exactly.
    const double side = cross(move, middle);
    const double discriminant = radius * radius * dot(move, move) - side * side;
    const Vec2 atEnd = move - middle;
    const bool endsInside = isWithin(dot(atEnd, atEnd), radius * radius, touching);
    const bool passesThrough = approach < dot(move, move) && isWithin(0, discriminant, touching);
    if (!endsInside && !passesThrough) return std::nullopt;
    const double outside = dot(middle, middle) - radius * radius;
    const double time = std::clamp(outside / (approach + std::sqrt(std::max(discriminant, 0.0))), 0.0, 1.0);
    return FirstContact{time, direction(move * time - middle, -direction(move))};
}

std::optional<FirstContact> enterRoundedZone(const Hull& zone, Vec2 move, Touching touching) {
    std::optional<FirstContact> first;
    for (const Vec2 corner : zone.corners()) keepEarlier(first, enterDisc(corner, zone.radius(), move, touching));
    for (const HullSide& side : zone.sides()) keepEarlier(first, enterBand(side, zone.radius(), move, touching));
    if (first) {
        const Vec2 at = move * first->time;
        first->normal = direction(at - nearestPoint(zone, at), first->normal);
    }
    return first;
}

}  // namespace

std::optional<FirstContact> sweep(const Hull& a, Vec2 move, const Hull& b, ContactRule rule) {
    const Hull zone = contactZone(a, b);
    if (holds(zone, {}, rule)) return FirstContact{0, pushOut(a, b).normal};
    // Most steps of a long flight are nowhere near. The margin is far more than any rounding.
    const Bounds path = Bounds{}.joined(Bounds::around(move));
    if (move == Vec2{} || !path.grown(1).overlaps(zone.bounds())) return std::nullopt;
    if (rule.measure == Measure::Gaps) return enterCore(zone, move, rule.touching);
    if (zone.radius() > 0) return enterRoundedZone(zone, move, rule.touching);
    // No distance is less than zero.
    return rule.touching == Touching::Hit ? enterCore(zone, move, rule.touching) : std::nullopt;
}

}  // namespace hitbox
