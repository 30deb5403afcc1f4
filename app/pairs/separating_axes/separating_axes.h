#pragma once

#include "pairs/common/pairing_test.h"
#include "pairs/shadows.h"

namespace hitbox {

/// The four checks over again, on the normal of every edge of both shapes. A concave one is taken a convex part at a
/// time.
class SeparatingAxes final : public PairingTest<> {
public:
    static constexpr std::array kTakes{
        Pairing{ShapeForm::Convex, ShapeForm::Convex, "polygon-polygon", msg("Two polygons"), "polygonsCollide"},
        Pairing{ShapeForm::Rect, ShapeForm::Convex, "rect-polygon", msg("Rectangle and polygon"), "rectHitsPolygon"},
        Pairing{ShapeForm::TurnedRect, ShapeForm::Convex, "turned-box-polygon", msg("Turned box and polygon"),
                "boxHitsPolygon"},
        Pairing{ShapeForm::Segment, ShapeForm::Convex, "segment-polygon", msg("Segment and polygon"),
                "segmentHitsPolygon"},
        Pairing{ShapeForm::Rect, ShapeForm::TurnedRect, "rect-turned-box", msg("Rectangle and turned box"),
                "rectHitsBox"},
        Pairing{ShapeForm::TurnedRect, ShapeForm::TurnedRect, "turned-boxes", msg("Two turned boxes"), "boxesCollide"},
        Pairing{ShapeForm::Segment, ShapeForm::Rect, "segment-rect", msg("Segment and rectangle"), "segmentHitsRect"},
        Pairing{ShapeForm::Segment, ShapeForm::TurnedRect, "segment-turned-box", msg("Segment and turned box"),
                "segmentHitsBox"},
        Pairing{ShapeForm::Convex, ShapeForm::Concave, "polygon-concave", msg("Convex and concave polygons"),
                "polygonHitsConcave"},
        Pairing{ShapeForm::Concave, ShapeForm::Concave, "concave-concave", msg("Two concave polygons"),
                "concavesCollide"},
        Pairing{ShapeForm::Rect, ShapeForm::Concave, "rect-concave", msg("Rectangle and concave polygon"),
                "rectHitsConcave"},
        Pairing{ShapeForm::TurnedRect, ShapeForm::Concave, "turned-box-concave", msg("Turned box and concave polygon"),
                "boxHitsConcave"},
        Pairing{ShapeForm::Segment, ShapeForm::Concave, "segment-concave", msg("Segment and concave polygon"),
                "segmentHitsConcave"},
    };

    explicit SeparatingAxes(const Pairing& pairing) : PairingTest(pairing, {Overlay::Axes}) {}

    VerdictText describe(const Trace& trace, const PairNames& names, CheckSet shown) const override;
    Quiz quiz(const Trace& trace) const override;
    Facts facts(const Trace& trace) const override;
    Words words(const Trace& trace) const override;
    void drawWorking(Sketch& sketch, const Working& working) const override;
    size_t axisCount(const Trace& trace) const override;
    size_t tellingAxis(const Trace& trace) const override;
    std::optional<size_t> stepOnShow(const Trace& trace, const AxisChoice& axis) const override;

    std::vector<CodeTask> tasks() const override;
    ShapePair makeCase(CaseMaker& maker) const override;
    std::span<const ContactPlace> contactPlaces() const override;
    size_t placeOfContact(const ShapePair& pair) const override;
    bool isTooCloseToJudge(const ShapePair& pair) const override;

protected:
    std::vector<MistakeForms> ownSlips() const override;
    RoutineRef write(RoutineWriter& code, const Expr& first, const Expr& second) const override;
};

inline constexpr Focus kAxisFocus{"axis"};
inline constexpr Focus kPartFocus{"part"};

/// Two convex outlines that the listing has compared, with every axis that it had to try.
struct AxesTried {
    /// Those that it had come to by a step of the run.
    AxesTried(const Trace& trace, size_t step);

    /// The whole shapes; of concave ones, the parts that hit, or else the two that come nearest to it.
    static AxesTried telling(const Trace& trace);

    std::array<std::vector<Vec2>, 2> corners;
    std::vector<Vec2> axes;  ///< The first outline's, then the second one's.
    size_t axesOfFirst = 0;
    size_t firstStep = 0;  ///< Of the run, for this pair.
    size_t lastTried = 0;  ///< Where the listing stopped.
    bool foundGap = false;

    Shadows shadowsOn(size_t axis) const;

    /// The one with the widest gap, or else the least overlap.
    size_t widest() const;

    /// The one that showed a gap, or else the one with the least overlap.
    size_t deciding() const { return foundGap ? lastTried : widest(); }
    Owner ownerOf(size_t axis) const { return axis < axesOfFirst ? Owner::First : Owner::Second; }
};

}  // namespace hitbox
