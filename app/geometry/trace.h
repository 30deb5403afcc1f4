#pragma once

#include <optional>

#include "geometry/shape.h"

namespace hitbox {

/// What a test answers for shapes that touch without overlapping.
enum class Touching { Hit, Miss };
inline constexpr std::array<std::string_view, 2> kTouchingNames{"hit", "miss"};
inline std::string_view nameOf(Touching rule) {
    return kTouchingNames[static_cast<size_t>(rule)];
}

enum class TestKind { RectRect, CircleRect, CircleCircle, PointRect, PointCircle };
inline constexpr std::array<std::string_view, 5> kTestNames{"rect-rect", "circle-rect", "circle-circle", "point-rect",
                                                            "point-circle"};
inline std::string_view nameOf(TestKind test) {
    return kTestNames[static_cast<size_t>(test)];
}

/// The test for a pair, in either order. Two points are tested as a point and a circle of radius zero.
inline TestKind testFor(ShapeKind a, ShapeKind b) {
    const bool withRect = std::max(a, b) == ShapeKind::Rect;
    switch (std::min(a, b)) {
        case ShapeKind::Point: return withRect ? TestKind::PointRect : TestKind::PointCircle;
        case ShapeKind::Circle: return withRect ? TestKind::CircleRect : TestKind::CircleCircle;
        case ShapeKind::Rect: break;
    }
    return TestKind::RectRect;
}

inline Touching defaultTouching(TestKind test) {
    return test == TestKind::RectRect ? Touching::Miss : Touching::Hit;
}

/// True for the tests that try four ways to miss; the others compare two squared lengths.
inline bool usesChecks(TestKind test) {
    return test == TestKind::RectRect || test == TestKind::PointRect;
}

/// One way to miss: `left <= right` when touching misses, `left < right` when it hits.
template <class Number>
struct BasicCheck {
    Number left{};
    Number right{};
    bool rejects = false;
    bool reached = false;  ///< False once an earlier check has returned.
};

/// Everything that a test worked out. The canvas, the live code and the reports are all views of it.
template <class Number>
struct BasicTrace {
    TestKind test = TestKind::RectRect;
    Touching touching = Touching::Miss;
    bool swapped = false;  ///< `first` is B, because the test takes its shapes in ShapeKind order.
    BasicShape<Number> first;
    BasicShape<Number> second;

    std::array<BasicCheck<Number>, 4> checks{};  ///< Where usesChecks(test).

    // Elsewhere: from `nearest` (the rectangle's nearest point, or the second centre) to the first centre.
    Number nearestX{};
    Number nearestY{};
    Number dx{};
    Number dy{};
    Number reach{};  ///< The radius, or the sum of both.
    Number distanceSquared{};
    Number radiusSquared{};

    bool hit = false;
    bool exactlyTouching = false;  ///< The other touching rule gives the other verdict.
    bool touches = false;          ///< Any small move could part them. Not so for a circle of no radius deep inside.

    /// The index of the check that returns, if one does.
    std::optional<size_t> decidingCheck() const {
        for (size_t index = 0; index < checks.size(); ++index) {
            if (checks[index].rejects) return index;
        }
        return std::nullopt;
    }
};
using Check = BasicCheck<double>;
using Trace = BasicTrace<double>;

/// The comparison as the listing writes it.
inline std::string_view comparisonOperator(TestKind test, Touching touching) {
    return usesChecks(test) == (touching == Touching::Miss) ? "<=" : "<";
}

}  // namespace hitbox
