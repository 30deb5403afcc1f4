#include "pairs/case_maker.h"

namespace hitbox {

double CaseMaker::anywhere(double low, double high) {
    return steps(static_cast<int>(low / scale_.step), static_cast<int>(high / scale_.step));
}

double CaseMaker::nudge() {
    constexpr std::array<double, 4> kHairs{0.5, 0.125, 1.0 / 32, kFinestStep};
    if (random_.chance(45)) return 0;
    const double amount = random_.chance(65) ? scale_.step : kHairs[static_cast<size_t>(random_.between(0, 3))];
    return random_.chance(50) ? amount : -amount;
}

Shape CaseMaker::sized(const Shape& kind) {
    Shape shape = blankShapes()[kind.index()];
    for (const ShapeField& field : fieldsOf(shape)) {
        // Often thin, which makes crosses and containment common.
        if (field.role == ShapeField::Role::Size)
            numberIn(shape, field) = steps(1, random_.chance(30) ? (scale_.largestSize + 3) / 4 : scale_.largestSize);
    }
    return shape;
}

ShapePair CaseMaker::sizedPair() {
    // Braces, unlike a call's brackets, fix the order of the draws.
    ShapePair pair{sized(kinds_.a), sized(kinds_.b)};
    pair.b = placedAt(pair.b, spot());
    return pair;
}

void CaseMaker::placeByEdges(ShapePair& pair) {
    const Bounds own = bounds(pair.a);
    const Bounds other = bounds(pair.b);
    pair.a = placedAt(pair.a, {along(own.left, own.right, other.left, other.right),
                               along(own.top, own.bottom, other.top, other.bottom)});
}

/// The first shape's position on one axis. Its own edges are given relative to that position.
double CaseMaker::along(double ownLow, double ownHigh, double low, double high) {
    const double before = low - ownHigh;
    const double after = high - ownLow;
    const int choice = random_.between(1, 100);
    if (choice <= 26) return (choice % 2 == 0 ? before : after) + nudge();
    if (choice <= 34) return (choice % 2 == 0 ? low - ownLow : high - ownHigh) + nudge();
    if (choice <= 38) return choice % 2 == 0 ? low : high;
    if (choice <= 52) return anywhere((before + after) / 2, (before + after) / 2 + scale_.step);
    if (choice <= 82) return anywhere(before, after);
    const double margin = scale_.step * scale_.largestSize * (choice <= 97 ? 1 : 6);
    return anywhere(before - margin, after + margin);
}

void CaseMaker::giveOrigin(Shape& shape) {
    const auto offsetIn = [&](double extent) {
        const int choice = random_.between(1, 10);
        if (choice <= 3) return 0.0;
        if (choice <= 9) return choice == 4 ? extent / 2 : anywhere(0, extent);
        return anywhere(-extent, 2 * extent);
    };
    const Vec2 size = core(shape).size();
    setOrigin(shape, {offsetIn(size.x), offsetIn(size.y)});
    shape = moved(shape, origin(shape));
}

void turnInsideOut(Shape& shape, Random& random) {
    const Vec2 factors{random.chance(50) ? -2.0 : 1.0, random.chance(50) ? -2.0 : 1.0};
    if (Rect* rect = std::get_if<Rect>(&shape)) {
        rect->width *= factors.x;
        rect->height *= factors.y;
    }
}

}  // namespace hitbox
