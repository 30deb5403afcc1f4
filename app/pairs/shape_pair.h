#pragma once

#include "shapes/shape.h"

namespace hitbox {

/// In the order in which their test takes them.
struct ShapePair {
    Shape a;
    Shape b;

    friend bool operator==(const ShapePair&, const ShapePair&) = default;
};

}  // namespace hitbox
