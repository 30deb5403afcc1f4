#pragma once

#include "shapes/capsule.h"

namespace hitbox {

struct Segment {
    Vec2 start;
    Vec2 end;

    static constexpr KindNames kNames{"segment", "segment:x1,y1,x2,y2", "Segment", msg("segment")};
    static constexpr KindSentences kSentences{msg("{} is a segment with {}."),
                                              msg("It reads the field {}, but a segment here has {}."),
                                              msg("the segment's {}"), msg("the second segment's {}")};
    static constexpr std::array<ShapeField, 4> kFields{{{0, "x1"}, {1, "y1"}, {2, "x2"}, {3, "y2"}}};
    static Segment sample(Vec2 middle, double unit) {
        return {middle + Vec2{-2 * unit, unit}, middle + Vec2{2 * unit, -unit}};
    }
    static Segment filling(const Bounds& box) { return {box.topLeft(), box.bottomRight()}; }

    std::span<const ShapeField> fields() const { return kFields; }
    double& number(size_t index) { return *std::array{&start.x, &start.y, &end.x, &end.y}[index]; }

    Vec2 position() const { return start; }
    void placeAt(Vec2 where) { *this = {where, end + (where - start)}; }
    std::vector<Vec2> corners() const { return {start, end}; }
    std::array<Hull, 1> hulls() const { return {Hull::around(corners())}; }
    Capsule thickened(double margin) const { return {start, end, margin}; }

    bool showsOrigin() const { return false; }
    std::vector<ShapeHandle> handles() const { return {}; }
    void drag(const ShapeHandle& /*handle*/, Vec2 /*travel*/, const HandleDetents& /*detents*/) {}
    void grow(Vec2 change) { end = end + change; }
    void makeSizesPositive() {}

    friend bool operator==(const Segment&, const Segment&) = default;
};

}  // namespace hitbox
