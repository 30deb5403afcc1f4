#pragma once

#include <array>
#include <span>

#include "checker/code_task.h"

namespace hitbox {

/// In the test's own order: point, then circle, then rectangle.
struct ShapePair {
    Shape a;
    Shape b;

    friend bool operator==(const ShapePair&, const ShapePair&) = default;
};

/// Every number in a case is a multiple of this, so that sums and squares are exact in doubles.
inline constexpr double kFinestStep = 1.0 / 256;

enum class Contact : char {
    Apart,
    Overlapping,
    Touching,  ///< Exactly, so the touching rule decides.
    Unfair,    ///< Never held against a function: a size that is not positive, or a gap that rounding could close.
};

Contact contactOf(const ShapePair& pair);

/// Lower for a pair that is easier to read: small, whole, positive numbers, and origins within their shapes.
int complexityOf(const ShapePair& pair);

std::array<ShapeKind, 2> kindsOf(TestKind test);

using ShapeMember = double Shape::*;

/// The numbers that a learner's function is given for a shape, in the order in which the harness reads them.
std::span<const ShapeMember> fieldsOf(ShapeKind kind, bool origins);

/// As in a scene file and in the learner's code.
std::string_view nameOfField(ShapeMember field);

}  // namespace hitbox
