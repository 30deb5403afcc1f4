#pragma once

#include "shapes/kind.h"

namespace hitbox {

inline constexpr size_t kFewestCorners = 3;
inline constexpr size_t kMostCorners = 64;

/// In either winding, convex or not. Its edges must not meet one another, unless all of it lies on one line.
struct Polygon {
    std::vector<Vec2> points = std::vector<Vec2>(kFewestCorners);

    static constexpr KindNames kNames{"polygon", "polygon:x1,y1,x2,y2,x3,y3,...", "Polygon", msg("polygon")};
    static constexpr KindSentences kSentences{msg("{} is a polygon with {}."),
                                              msg("It reads the field {}, but a polygon here has {}."),
                                              msg("the polygon's {}"), msg("the second polygon's {}")};
    static Polygon sample(Vec2 middle, double unit);
    static Polygon filling(const Bounds& box) { return {cornersOf(box)}; }

    /// x1, y1, x2, y2 and so on.
    std::span<const ShapeField> fields() const;
    double& number(size_t index) { return index % 2 == 0 ? points[index / 2].x : points[index / 2].y; }
    std::string fault() const;

    Vec2 position() const { return points.front(); }
    void placeAt(Vec2 where);
    std::vector<Vec2> corners() const { return points; }
    Bounds core() const;

    /// Its convex parts, clockwise on the screen.
    std::vector<std::vector<Vec2>> parts() const;
    std::vector<Hull> hulls() const;

    /// Its edges move out by the margin. Where that would make them cross, it is thickened as its convex hull is.
    Polygon thickened(double margin) const;

    bool showsOrigin() const { return false; }
    std::vector<ShapeHandle> handles() const { return {}; }
    void drag(const ShapeHandle& /*handle*/, Vec2 /*travel*/, const HandleDetents& /*detents*/) {}

    /// Stretches it, away from the top-left of the box around it.
    void grow(Vec2 change);
    void makeSizesPositive() {}

    friend bool operator==(const Polygon&, const Polygon&) = default;
};

}  // namespace hitbox
