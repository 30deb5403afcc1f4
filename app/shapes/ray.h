#pragma once

#include "shapes/capsule.h"

namespace hitbox {

/// Endless, from `start`. At time t it has come to start + t * step.
struct Ray {
    Vec2 start;
    Vec2 step;

    /// Further than any two shapes within the limits can be apart.
    static constexpr double kFarEnough = 0x1p24;

    static constexpr KindNames kNames{"ray", "ray:x,y,dx,dy", "Ray", msg("ray")};
    static constexpr KindSentences kSentences{msg("{} is a ray with {}."),
                                              msg("It reads the field {}, but a ray here has {}."), msg("the ray's {}"),
                                              msg("the second ray's {}")};
    static constexpr std::array<ShapeField, 4> kFields{
        {{0, "x"}, {1, "y"}, {2, "dx", ShapeField::Role::Heading}, {3, "dy", ShapeField::Role::Heading}}};
    static Ray sample(Vec2 middle, double unit) { return {middle + Vec2{-unit, unit}, {2 * unit, -unit}}; }
    static Ray filling(const Bounds& box) { return {box.topLeft(), box.size()}; }

    std::span<const ShapeField> fields() const { return kFields; }
    double& number(size_t index) { return *std::array{&start.x, &start.y, &step.x, &step.y}[index]; }
    std::string fault() const { return step == Vec2{} ? tr("a ray needs a direction, but dx and dy are both 0") : ""; }

    Vec2 position() const { return start; }
    void placeAt(Vec2 where) { start = where; }

    /// At least `distance` along it. The step is only ever doubled, so its direction is not rounded.
    Vec2 travelPast(double distance) const {
        if (step == Vec2{}) return {};
        const int doublings = std::ilogb(distance) - std::ilogb(std::max(std::abs(step.x), std::abs(step.y))) + 1;
        return {std::ldexp(step.x, doublings), std::ldexp(step.y, doublings)};
    }
    Hull hullPast(double distance) const { return Hull::around({start, start + travelPast(distance)}); }
    std::array<Hull, 1> hulls() const { return {hullPast(kFarEnough)}; }

    /// Its first step stands for it, wherever a view is fitted or a label placed.
    std::vector<Vec2> corners() const { return {start, start + step}; }
    Bounds core() const { return Bounds::around(start).joined(Bounds::around(start + step)); }
    Capsule thickened(double margin) const { return {start, start + travelPast(kFarEnough), margin}; }

    bool showsOrigin() const { return false; }
    std::vector<ShapeHandle> handles() const { return {}; }
    void drag(const ShapeHandle& /*handle*/, Vec2 /*travel*/, const HandleDetents& /*detents*/) {}
    void grow(Vec2 change) {
        if (step + change != Vec2{}) step = step + change;
    }
    void makeSizesPositive() {}

    friend bool operator==(const Ray&, const Ray&) = default;
};

}  // namespace hitbox
