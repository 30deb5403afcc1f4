#pragma once

#include "pairs/common/pairing_test.h"

namespace hitbox {

/// Two segments or rays cross when each has the other's ends on opposite sides.
class Sides final : public PairingTest<> {
public:
    static constexpr std::array kTakes{
        Pairing{ShapeForm::Segment, ShapeForm::Segment, "segment-segment", msg("Two segments"), "segmentsMeet"},
        Pairing{ShapeForm::Ray, ShapeForm::Segment, "ray-segment", msg("Ray and segment"), "rayHitsSegment"},
        Pairing{ShapeForm::Ray, ShapeForm::Ray, "ray-ray", msg("Two rays"), "raysMeet"},
    };

    explicit Sides(const Pairing& pairing) : PairingTest(pairing, {Overlay::Sides}) {}

    VerdictText describe(const Trace& trace, const PairNames& names, CheckSet shown) const override;
    Quiz quiz(const Trace& trace) const override;
    Facts facts(const Trace& trace) const override;
    Words words(const Trace& trace) const override;
    void drawUnderShapes(Sketch& sketch, const Working& working) const override;
    void drawWorking(Sketch& sketch, const Working& working) const override;

    std::vector<CodeTask> tasks() const override;
    ShapePair makeCase(CaseMaker& maker) const override;
    std::span<const ContactPlace> contactPlaces() const override;
    size_t placeOfContact(const ShapePair& pair) const override;
    bool isTooCloseToJudge(const ShapePair& pair) const override;

protected:
    std::vector<MistakeForms> ownSlips() const override;
    RoutineRef write(RoutineWriter& code, const Expr& first, const Expr& second) const override;
};

/// The ends of the first shape against the second one's line, and the other way about.
inline constexpr std::array kEndsFocus{Focus{"first ends"}, Focus{"second ends"}};
inline constexpr Focus kInLineFocus{"in line"};

/// Where one shape's ends stand to the other's line. A ray's second end is where it is heading.
struct EndSides {
    EndSides(const Trace& trace, Owner whose);

    Owner owner;
    std::array<double, 2> sides;

    bool onOneSide() const { return sides[0] * sides[1] > 0; }
    bool onTheLine() const { return sides[0] == 0 && sides[1] == 0; }
};

/// The shape whose ends both lie on one side, by the first check that finds one.
std::optional<Owner> shapeOnOneSide(const Trace& trace);

/// What lessons call the side of an end: "a.side1".
std::string nameOfSide(const Trace& trace, Owner owner, size_t end);

}  // namespace hitbox
