#pragma once

#include <span>
#include <vector>

#include "geometry/trace.h"

namespace hitbox {

/// One way to write a mistake. The shapes come in the test's own order: point, then circle, then rectangle.
using MistakenTest = bool (*)(const Shape& first, const Shape& second, Touching touching);

/// A wrong way to test for collision, defined once for the gallery, the lessons and the code checker.
struct Mistake {
    std::string_view id;     ///< As `check-code` reports it, such as "circle-as-square".
    std::string_view title;  ///< For menus, such as "Circle as square".
    std::string_view fault;  ///< One sentence on what the method does wrong.

    /// The forms that it takes in a test, the usual one first; none where it cannot occur.
    std::span<const MistakenTest> (*forms)(TestKind test);
};

std::span<const Mistake> allMistakes();
std::vector<std::string_view> mistakeIds();
const Mistake* findMistake(std::string_view id);

/// What the mistake's usual form answers for a pair in either order; the right verdict where it cannot occur.
bool mistakenVerdict(const Mistake& mistake, const Shape& a, const Shape& b, Touching touching);

}  // namespace hitbox
