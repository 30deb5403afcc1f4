#pragma once

#include <tuple>
#include <vector>

#include "geometry/vec2.h"

namespace hitbox {

/// Clockwise on the screen, from the top-left.
inline std::vector<Vec2> cornersOf(const Bounds& box) {
    return {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

/// One side of a hull's core, running clockwise. It may have no length.
struct HullSide {
    Vec2 from;
    Vec2 to;
    /// Of length 1 on a level or upright side. On a slanted one it is as long as the side, because a square root would
    /// spoil whole numbers.
    Vec2 outward;

    Vec2 along() const { return {-outward.y, outward.x}; }
    bool isSlanted() const { return outward.x != 0 && outward.y != 0; }

    /// How far outside the side's line a point is, in lengths of `outward`.
    double heightOf(Vec2 point) const { return dot(outward, point - from); }

    /// How far along `outward` the side's line lies. It is measured at the end nearer to (0, 0), so that a segment's
    /// two sides agree to the last digit, and nothing slips between them.
    double reach() const {
        const auto rank = [](Vec2 end) { return std::tuple(dot(end, end), end.x, end.y); };
        return dot(outward, rank(from) < rank(to) ? from : to);
    }

    /// Whether a point is straight above or below some part of the side.
    bool faces(Vec2 point) const { return dot(along(), point - from) >= 0 && dot(along(), point - to) <= 0; }
};

/// A convex core grown by a radius. A point, a circle, a segment, a capsule, a box and a convex polygon are all hulls.
class Hull {
public:
    static Hull disc(Vec2 centre, double radius) { return {Form::Disc, Bounds::around(centre), radius}; }
    static Hull box(const Bounds& core, double radius = 0) { return {Form::Box, core, radius}; }

    /// The convex hull of one or more points, in any order.
    static Hull around(std::vector<Vec2> points, double radius = 0);

    double radius() const { return radius_; }

    /// The upright box around the core, and around the whole.
    const Bounds& core() const { return core_; }
    Bounds bounds() const { return core_.grown(radius_); }

    bool isDisc() const { return form_ == Form::Disc; }

    /// The core is all of core(). Such a hull allocates nothing, and has shortcuts where thousands are tested.
    bool isUpright() const { return form_ != Form::Corners; }

    /// Of the core, clockwise on the screen.
    std::vector<Vec2> corners() const;

    /// They enclose the core even if it is a point or a segment. Their order settles ties: the more level before the
    /// steeper, then up before down, then left before right.
    std::vector<HullSide> sides() const;

private:
    enum class Form { Disc, Box, Corners };

    Hull(Form form, const Bounds& core, double radius) : form_(form), core_(core), radius_(radius) {}

    Form form_;
    Bounds core_;
    double radius_;
    std::vector<Vec2> corners_;  ///< For Form::Corners.
};

/// The displacements of box `a` at which it meets box `b`.
inline Bounds contactZone(const Bounds& a, const Bounds& b) {
    return {b.left - a.right, b.top - a.bottom, b.right - a.left, b.bottom - a.top};
}

/// The displacements of `a` at which it meets `b`. A question about two hulls is one about this hull and (0, 0).
Hull contactZone(const Hull& a, const Hull& b);

/// Two parallel segments have a segment for a zone. Rounding can make it a sliver, which this makes a segment again.
Hull withoutSliver(const Hull& zone);

}  // namespace hitbox
