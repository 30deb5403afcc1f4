#pragma once

#include "pairs/common/pairing_test.h"
#include "shapes/contact.h"

namespace hitbox {

/// A circle or a capsule against something with edges. They hit if a spine crosses an edge, if an end is within reach
/// of one, or if the round shape lies inside the other.
class Reach final : public PairingTest<> {
public:
    static constexpr std::array kTakes{
        Pairing{ShapeForm::Circle, ShapeForm::Polygon, "circle-polygon", msg("Circle and polygon"),
                "circleHitsPolygon"},
        Pairing{ShapeForm::Segment, ShapeForm::Capsule, "segment-capsule", msg("Segment and capsule"),
                "segmentHitsCapsule"},
        Pairing{ShapeForm::Capsule, ShapeForm::Capsule, "capsule-capsule", msg("Two capsules"), "capsulesCollide"},
        Pairing{ShapeForm::Ray, ShapeForm::Capsule, "ray-capsule", msg("Ray and capsule"), "rayHitsCapsule"},
        Pairing{ShapeForm::Capsule, ShapeForm::Rect, "capsule-rect", msg("Capsule and rectangle"), "capsuleHitsRect"},
        Pairing{ShapeForm::Capsule, ShapeForm::TurnedRect, "capsule-turned-box", msg("Capsule and turned box"),
                "capsuleHitsBox"},
        Pairing{ShapeForm::Capsule, ShapeForm::Polygon, "capsule-polygon", msg("Capsule and polygon"),
                "capsuleHitsPolygon"},
    };

    explicit Reach(const Pairing& pairing) : PairingTest(pairing, {Overlay::Nearest}) {}

    VerdictText describe(const Trace& trace, const PairNames& names, CheckSet shown) const override;
    Quiz quiz(const Trace& trace) const override;
    Facts facts(const Trace& trace) const override;
    Words words(const Trace& trace) const override;
    void drawWorking(Sketch& sketch, const Working& working) const override;

protected:
    std::vector<MistakeForms> ownSlips() const override;
    RoutineRef write(RoutineWriter& code, const Expr& first, const Expr& second) const override;
};

inline constexpr Focus kSpinesFocus{"spines"};
inline constexpr Focus kRadiiFocus{"radii"};
inline constexpr Focus kReachedEdgeFocus{"reached edge"};
inline constexpr Focus kWithinFocus{"within"};

/// The first shape's two ends, then the second one's.
inline constexpr std::array kReachingEndFocus{Focus{"end a1"}, Focus{"end a2"}, Focus{"end b1"}, Focus{"end b2"}};

/// The listing stops at the first thing in reach. This is the nearest of them all, which is what a figure should show.
struct Nearness {
    explicit Nearness(const Trace& trace);

    bool coresMeet;  ///< They would hit with no radius at all.
    Bridge bridge;
    double distance;
    double reach;
};

}  // namespace hitbox
