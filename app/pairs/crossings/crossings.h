#pragma once

#include "pairs/common/pairing_test.h"

namespace hitbox {

/// A point is in a polygon when a ray from it crosses an odd number of edges.
class Crossings final : public PairingTest<> {
public:
    static constexpr std::array kTakes{
        Pairing{ShapeForm::Point, ShapeForm::Polygon, "point-polygon", msg("Point and polygon"), "pointInPolygon"}};

    explicit Crossings(const Pairing& pairing) : PairingTest(pairing, {Overlay::Crossings}) {}

    VerdictText describe(const Trace& trace, const PairNames& names, CheckSet shown) const override;
    Quiz quiz(const Trace& trace) const override;
    Facts facts(const Trace& trace) const override;
    Words words(const Trace& trace) const override;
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

inline constexpr Focus kCountedEdgeFocus{"counted edge"};
inline constexpr Focus kCrossingFocus{"crossing"};

/// The x of each crossing that has been counted by a step of the run, from left to right.
std::vector<double> crossingsIn(const Trace& trace, size_t lastStep = std::numeric_limits<size_t>::max());

}  // namespace hitbox
