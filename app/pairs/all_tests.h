#pragma once

#include "pairs/pair_test.h"

namespace hitbox {

std::span<const PairTest* const> allTests();

/// The test for a pair, in either order.
const PairTest& testFor(const Shape& a, const Shape& b);

/// Whether that test takes B first.
bool takesSwapped(const Shape& a, const Shape& b);

/// The pair in that test's order, and of the kinds that it takes.
ShapePair asTested(const Shape& a, const Shape& b);

}  // namespace hitbox
