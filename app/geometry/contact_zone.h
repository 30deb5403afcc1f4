#pragma once

#include "geometry/shape.h"

namespace hitbox {

/// The displacements of A that bring it into contact with B: those within `radius` of `box`.
/// All five tests reduce to this rounded box, with A at (0, 0).
struct ContactZone {
    ContactZone(const Shape& a, const Shape& b) : radius(a.radius + b.radius) {
        const Bounds from = core(a);
        const Bounds to = core(b);
        box = {to.left - from.right, to.top - from.bottom, to.right - from.left, to.bottom - from.top};
    }

    std::array<Vec2, 4> corners() const {
        return {{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
    }

    Bounds box;
    double radius;
};

}  // namespace hitbox
