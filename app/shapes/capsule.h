#pragma once

#include "geometry/turn.h"
#include "shapes/kind.h"

namespace hitbox {

/// All that lies within `radius` of a segment, its spine.
struct Capsule {
    Vec2 start;
    Vec2 end;
    double radius = 0;

    static constexpr KindNames kNames{"capsule", "capsule:x1,y1,x2,y2,r", "Capsule", msg("capsule")};
    static constexpr KindSentences kSentences{msg("{} is a capsule with {}."),
                                              msg("It reads the field {}, but a capsule here has {}."),
                                              msg("the capsule's {}"), msg("the second capsule's {}")};
    static constexpr std::array<ShapeField, 5> kFields{{
        {0, "x1"},
        {1, "y1"},
        {2, "x2"},
        {3, "y2"},
        {4, "radius", ShapeField::Role::Size, msg("a radius cannot be negative; did you mean {}?")},
    }};
    static Capsule sample(Vec2 middle, double unit) {
        return {middle + Vec2{-unit, unit}, middle + Vec2{unit, -unit}, unit};
    }
    static Capsule filling(const Bounds& box) {
        const double half = std::min(box.width(), box.height()) / 2;
        const Bounds spine = box.grown(-half);
        return {spine.topLeft(), spine.bottomRight(), half};
    }

    std::span<const ShapeField> fields() const { return kFields; }
    double& number(size_t index) { return *std::array{&start.x, &start.y, &end.x, &end.y, &radius}[index]; }

    Vec2 position() const { return start; }
    void placeAt(Vec2 where) { *this = {where, end + (where - start), radius}; }
    std::vector<Vec2> corners() const { return {start, end}; }
    std::array<Hull, 1> hulls() const { return {Hull::around(corners(), radius)}; }
    Capsule thickened(double margin) const { return {start, end, radius + margin}; }

    bool showsOrigin() const { return false; }
    Vec2 across() const { return quarterTurned(direction(end - start, {1, 0})); }
    std::vector<ShapeHandle> handles() const {
        const Vec2 middle = (start + end) / 2;
        return {{0, 1, middle + across() * radius}, {0, -1, middle - across() * radius}};
    }
    void drag(const ShapeHandle& handle, Vec2 travel, const HandleDetents& detents) {
        radius = detents.radius(radius, radius + dot(travel, across()) * handle.sideY);
    }
    void grow(Vec2 change) { radius += change.x + change.y; }
    void makeSizesPositive() { radius = std::abs(radius); }

    friend bool operator==(const Capsule&, const Capsule&) = default;
};

}  // namespace hitbox
