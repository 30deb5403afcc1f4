#include "checker/shape_pair.h"

#include <bit>

#include "geometry/collide.h"

namespace hitbox {
namespace {

/// Wider than any rounding error, and than the tolerances that people add against it.
constexpr double kNarrowestFairGap = 0.002;

constexpr std::array<ShapeMember, 3> kCircleFields{&Shape::x, &Shape::y, &Shape::radius};
constexpr std::array<ShapeMember, 6> kRectFields{&Shape::x,      &Shape::y,       &Shape::width,
                                                 &Shape::height, &Shape::originX, &Shape::originY};

bool hasSize(const Shape& shape) {
    if (shape.kind == ShapeKind::Rect) return shape.width > 0 && shape.height > 0;
    return shape.kind == ShapeKind::Point || shape.radius > 0;
}

int complexityOfNumber(double value) {
    constexpr int kForMinusSign = 3;
    constexpr int kForBinaryPlace = 20;
    constexpr auto kStepsInOne = static_cast<unsigned>(1 / kFinestStep);
    const auto steps = static_cast<unsigned>(std::abs(value) * kStepsInOne);
    const int places = std::countr_zero(kStepsInOne) - std::countr_zero(steps | kStepsInOne);
    return static_cast<int>(steps / kStepsInOne) + (value < 0 ? kForMinusSign : 0) + places * kForBinaryPlace;
}

}  // namespace

Contact contactOf(const ShapePair& pair) {
    if (!hasSize(pair.a) || !hasSize(pair.b)) return Contact::Unfair;
    const Trace trace = traceCollision(pair.a, pair.b);
    if (trace.exactlyTouching) return Contact::Touching;
    if (!usesChecks(trace.test) && std::abs(std::sqrt(trace.distanceSquared) - trace.reach) < kNarrowestFairGap) {
        return Contact::Unfair;
    }
    return trace.hit ? Contact::Overlapping : Contact::Apart;
}

int complexityOf(const ShapePair& pair) {
    constexpr int kForOriginOutside = 4;
    int total = 0;
    for (const Shape* shape : {&pair.a, &pair.b}) {
        for (const ShapeMember field : fieldsOf(shape->kind, true)) total += complexityOfNumber(shape->*field);
        if (shape->originX > shape->width || shape->originY > shape->height) total += kForOriginOutside;
    }
    return total;
}

std::array<ShapeKind, 2> kindsOf(TestKind test) {
    switch (test) {
        case TestKind::CircleRect: return {ShapeKind::Circle, ShapeKind::Rect};
        case TestKind::CircleCircle: return {ShapeKind::Circle, ShapeKind::Circle};
        case TestKind::PointRect: return {ShapeKind::Point, ShapeKind::Rect};
        case TestKind::PointCircle: return {ShapeKind::Point, ShapeKind::Circle};
        case TestKind::RectRect: break;
    }
    return {ShapeKind::Rect, ShapeKind::Rect};
}

std::span<const ShapeMember> fieldsOf(ShapeKind kind, bool origins) {
    if (kind == ShapeKind::Rect) return {kRectFields.data(), origins ? size_t{6} : size_t{4}};
    return {kCircleFields.data(), kind == ShapeKind::Circle ? size_t{3} : size_t{2}};
}

std::string_view nameOfField(ShapeMember field) {
    if (field == &Shape::x) return "x";
    if (field == &Shape::y) return "y";
    if (field == &Shape::width) return "width";
    if (field == &Shape::height) return "height";
    if (field == &Shape::radius) return "radius";
    return field == &Shape::originX ? "origin_x" : "origin_y";
}

}  // namespace hitbox
