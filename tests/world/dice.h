#pragma once

#include "base/random.h"
#include "world/world.h"

namespace hitbox {

/// Whole numbers make exact ties, tenths make rounding, and the rest make neither.
class Dice {
public:
    explicit Dice(uint64_t seed) : random(seed), perUnit_(std::array{1.0, 10.0, 9973.0}[seed % 3]) {}

    double number(double low, double high) {
        return random.between(static_cast<int>(std::ceil(low * perUnit_)), static_cast<int>(high * perUnit_)) /
               perUnit_;
    }
    Vec2 spot(double low, double high) { return {number(low, high), number(low, high)}; }
    Vec2 velocity(int mostDigits) { return spot(-7, 7) * std::pow(10, random.between(0, mostDigits)); }
    Response response() { return static_cast<Response>(random.between(0, 2)); }

    /// Not an endless one.
    Shape shape(double largestUnit) {
        while (true) {
            const Shape& kind = blankShapes()[static_cast<size_t>(random.between(0, kKindCount - 1))];
            Shape made = sampleLike(kind, spot(15, 85), number(1, largestUnit));
            for (const ShapeField& field : fieldsOf(made)) {
                if (field.key == "angle" && random.chance(50)) numberIn(made, field) = number(0, 90);
            }
            if (length(hullsOf(made).front().bounds().size()) < 100) return made;
        }
    }

    Random random;

private:
    double perUnit_;
};

}  // namespace hitbox
