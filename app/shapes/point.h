#pragma once

#include "shapes/circle.h"

namespace hitbox {

struct Point {
    double x = 0;
    double y = 0;

    static constexpr KindNames kNames{"point", "point:x,y", "Point", msg("point")};
    static constexpr KindSentences kSentences{msg("{} is a point with {}."),
                                              msg("It reads the field {}, but a point here has {}."),
                                              msg("the point's {}"), msg("the second point's {}")};
    static constexpr std::array<ShapeField, 2> kFields{{{0, "x"}, {1, "y"}}};
    static Point sample(Vec2 middle, double /*unit*/) { return {middle.x, middle.y}; }
    static Point filling(const Bounds& box) { return {box.centre().x, box.centre().y}; }

    std::span<const ShapeField> fields() const { return kFields; }
    double& number(size_t index) { return index == 0 ? x : y; }

    Vec2 position() const { return {x, y}; }
    void placeAt(Vec2 where) { *this = {where.x, where.y}; }
    std::array<Hull, 1> hulls() const { return {Hull::disc(position(), 0)}; }
    Circle thickened(double margin) const { return {x, y, margin}; }

    bool showsOrigin() const { return false; }
    std::vector<ShapeHandle> handles() const { return {}; }
    void drag(const ShapeHandle& /*handle*/, Vec2 /*travel*/, const HandleDetents& /*detents*/) {}
    void grow(Vec2 /*change*/) {}
    void makeSizesPositive() {}

    friend bool operator==(const Point&, const Point&) = default;
};

}  // namespace hitbox
