#pragma once

#include "shapes/kind.h"

namespace hitbox {

/// Its centre is x, y less the origin.
struct Circle {
    double x = 0;
    double y = 0;
    double radius = 0;
    double originX = 0;
    double originY = 0;

    static constexpr KindNames kNames{"circle", "circle:x,y,r[,origin_x,origin_y]", "Circle", msg("circle")};
    static constexpr KindSentences kSentences{msg("{} is a circle with {}."),
                                              msg("It reads the field {}, but a circle here has {}."),
                                              msg("the circle's {}"), msg("the second circle's {}")};
    static constexpr std::array<ShapeField, 5> kFields{{
        {0, "x"},
        {1, "y"},
        {2, "radius", ShapeField::Role::Size, msg("a radius cannot be negative; did you mean {}?")},
        {3, "origin_x", ShapeField::Role::Origin},
        {4, "origin_y", ShapeField::Role::Origin},
    }};
    static Circle sample(Vec2 middle, double unit) { return {middle.x, middle.y, unit}; }
    static Circle filling(const Bounds& box) {
        return {box.centre().x, box.centre().y, std::max(box.width(), box.height()) / 2};
    }

    std::span<const ShapeField> fields() const { return kFields; }
    double& number(size_t index) { return *std::array{&x, &y, &radius, &originX, &originY}[index]; }

    Vec2 position() const { return {x, y}; }
    void placeAt(Vec2 where) {
        x = where.x;
        y = where.y;
    }
    std::array<Hull, 1> hulls() const { return {Hull::disc({x - originX, y - originY}, radius)}; }
    Circle thickened(double margin) const { return {x - originX, y - originY, radius + margin}; }

    /// People move a circle by its centre, so an origin that sits there is no handle.
    bool showsOrigin() const { return originX != 0 || originY != 0; }
    std::vector<ShapeHandle> handles() const { return handlesAround(hulls().front().bounds(), /*withCorners=*/false); }
    void drag(const ShapeHandle& handle, Vec2 travel, const HandleDetents& detents) {
        radius = detents.radius(radius, radius + travel.x * handle.sideX + travel.y * handle.sideY);
    }
    void grow(Vec2 change) { radius += change.x + change.y; }
    void makeSizesPositive() { radius = std::abs(radius); }

    friend bool operator==(const Circle&, const Circle&) = default;
};

}  // namespace hitbox
