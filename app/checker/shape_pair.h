#pragma once

#include "geometry/touching.h"
#include "pairs/code_task.h"

namespace hitbox {

enum class Contact : char {
    Apart,
    Overlapping,
    Touching,  ///< Exactly, so the touching rule decides.
    Unfair,    ///< Never held against a function: a size that is not positive, or a gap that rounding could close.
};

Contact contactOf(const ShapePair& pair);

/// Lower for a pair that is easier to read: small, whole, positive numbers, and origins within their shapes.
int complexityOf(const ShapePair& pair);

/// What the harness and a report call a shape's kind. A turned box is placed by its centre, so it is no "rect".
std::string_view givenKind(const Shape& shape);

/// The numbers that a learner's function is given for a shape, in the order in which the harness reads them.
std::span<const ShapeField> givenFields(const Shape& shape, bool origins);

}  // namespace hitbox
