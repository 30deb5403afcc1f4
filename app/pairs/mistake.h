#pragma once

#include <functional>
#include "geometry/touching.h"
#include "shapes/shape.h"

namespace hitbox {

class PairTest;
struct TwoAnswers;

/// One way to write a mistake. The shapes come in the test's own order.
using MistakenTest = bool (*)(const Shape& first, const Shape& second, Touching touching);

/// How far each shape of a pair has been moved.
struct PairMoves {
    Vec2 first;
    Vec2 second;

    Vec2 relative() const { return first - second; }
};

/// The verdicts on one pair wherever its shapes are put, with all that they share worked out once. It is for shading,
/// and need not be exact where the shapes only touch.
using PreparedTest = std::function<bool(const PairMoves& moves)>;
using Preparation = PreparedTest (*)(const Shape& first, const Shape& second, Touching touching);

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
    Preparation prepareUsual = nullptr;  ///< The tests of upright shapes are quick enough without.
};

/// Those of pairs/common, then each test's own.
std::span<const Mistake> allMistakes();
std::vector<std::string_view> mistakeIds();
const Mistake* findMistake(std::string_view id);

/// By the mistake's usual form, for a pair in either order; by the right test where it cannot occur.
bool mistakenVerdict(const Mistake& mistake, const Shape& a, const Shape& b, Touching touching);

/// The right answer and a mistake's, for wherever the x, y of `a` is put.
std::function<TwoAnswers(Vec2)> answersByPlace(const Mistake& mistake, const Shape& a, const Shape& b,
                                               Touching touching);

}  // namespace hitbox
