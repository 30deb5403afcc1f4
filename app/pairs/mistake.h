#pragma once

#include "geometry/touching.h"
#include "shapes/shape.h"

namespace hitbox {

class PairTest;

/// One way to write a mistake. The shapes come in the test's own order.
using MistakenTest = bool (*)(const Shape& first, const Shape& second, Touching touching);

/// A wrong way to test for collision, defined once for the gallery, the lessons and the code checker.
struct Mistake {
    std::string_view id;  ///< As `check-code` reports it, such as "circle-as-square".
    Message title;        ///< For menus, such as "Circle as square".
    Message fault;        ///< One sentence on what the method does wrong.
    Message advice;       ///< What Balthazar says: a push in the right direction, never the code.

    /// The forms that it takes in a test, the usual one first; none where it cannot occur.
    std::span<const MistakenTest> forms(const PairTest& test) const;
};

/// How one mistake is made in one test.
struct MistakeForms {
    std::string_view id;
    std::vector<MistakenTest> forms;
};

/// Those of pairs/common, then each test's own.
std::span<const Mistake> allMistakes();
std::vector<std::string_view> mistakeIds();
const Mistake* findMistake(std::string_view id);

/// A mistake's usual form, for pairs of the same kinds and order as these; the right test where it cannot occur.
class MistakenMethod {
public:
    MistakenMethod(const Mistake& mistake, const Shape& a, const Shape& b);

    bool operator()(const Shape& a, const Shape& b, Touching touching) const {
        return swapped_ ? form_(b, a, touching) : form_(a, b, touching);
    }

private:
    MistakenTest form_;
    bool swapped_;
};

inline bool mistakenVerdict(const Mistake& mistake, const Shape& a, const Shape& b, Touching touching) {
    return MistakenMethod(mistake, a, b)(a, b, touching);
}

}  // namespace hitbox
