#pragma once

#include "pairs/collide.h"
#include "pairs/common/slips.h"
#include "pairs/pairing.h"

// Mistakes with shapes that are dear to test. Each is written once, in a way that gives both a single verdict and a
// PreparedTest.

namespace hitbox::slips {

struct Method {
    MistakenTest verdict;
    Preparation prepare;
};

MistakeForms formsOf(std::string_view id, Method usual, std::vector<MistakenTest> others = {});

PreparedTest prepareRightVerdict(const Shape& first, const Shape& second, Touching touching);

// The right test, on shapes that were misread.

template <Misreading First, Misreading Second = First>
inline constexpr Method kMisread{misread<First, Second>,
                                 [](const Shape& first, const Shape& second, Touching touching) {
                                     Shape a = first;
                                     Shape b = second;
                                     First(a);
                                     Second(b);
                                     return prepareRightVerdict(a, b, touching);
                                 }};

// The right test, on some pieces of the shapes.

/// A hit is any of the first meeting any of the second.
struct Pieces {
    std::vector<Hull> first;
    std::vector<Hull> second;
};
using PieceChoice = std::vector<Pieces> (*)(const Shape& first, const Shape& second);

bool anyPiecesMeet(std::span<const Pieces> choice, Touching touching);
PreparedTest preparePieces(std::span<const Pieces> choice);

template <PieceChoice Choose>
inline constexpr Method kByPieces{[](const Shape& first, const Shape& second, Touching touching) {
                                      return anyPiecesMeet(Choose(first, second), touching);
                                  },
                                  [](const Shape& first, const Shape& second, Touching /*touching*/) {
                                      return preparePieces(Choose(first, second));
                                  }};

// A test of its own: a class that is made from the pair and the rule, and is called with the first shape's move.

template <class Test>
inline constexpr Method kByMoving{
    [](const Shape& first, const Shape& second, Touching touching) { return Test(first, second, touching)(Vec2{}); },
    [](const Shape& first, const Shape& second, Touching touching) -> PreparedTest {
        return [test = Test(first, second, touching)](const PairMoves& moves) { return test(moves.relative()); };
    }};

/// A polygon becomes its convex hull.
void dentsFilled(Shape& shape);

/// All that follow from the pairing's forms alone, whatever its test.
std::vector<MistakeForms> ofPairing(const Pairing& pairing);

}  // namespace hitbox::slips
