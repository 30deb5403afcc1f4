#pragma once

#include "pairs/common/distance_test.h"
#include "pairs/common/pairing_test.h"

namespace hitbox {

/// A point or a circle, and something that runs along a line: the clamp again, along that line.
class AlongSegment final : public PairingTest<DistanceTest> {
public:
    static constexpr std::array kTakes{
        Pairing{ShapeForm::Circle, ShapeForm::Segment, "circle-segment", msg("Circle and segment"),
                "circleHitsSegment"},
        Pairing{ShapeForm::Point, ShapeForm::Segment, "point-segment", msg("Point and segment"), "pointOnSegment"},
        Pairing{ShapeForm::Circle, ShapeForm::Capsule, "circle-capsule", msg("Circle and capsule"),
                "circleHitsCapsule"},
        Pairing{ShapeForm::Point, ShapeForm::Capsule, "point-capsule", msg("Point and capsule"), "pointInCapsule"},
        Pairing{ShapeForm::Circle, ShapeForm::Ray, "circle-ray", msg("Circle and ray"), "circleOnRay"},
        Pairing{ShapeForm::Point, ShapeForm::Ray, "point-ray", msg("Point and ray"), "pointOnRay"},
    };

    explicit AlongSegment(const Pairing& pairing)
        : PairingTest(pairing, {Overlay::Along, Overlay::Nearest, Overlay::Dot, Overlay::Cross, Overlay::Arrows}) {}

    Quiz quiz(const Trace& trace) const override;
    Facts facts(const Trace& trace) const override;
    void addJson(const Trace& trace, nlohmann::ordered_json& json) const override;
    void drawUnderShapes(Sketch& sketch, const Working& working) const override;

    std::vector<CodeTask> tasks() const override;
    ShapePair makeCase(CaseMaker& maker) const override;
    std::span<const ContactPlace> contactPlaces() const override;
    size_t placeOfContact(const ShapePair& pair) const override;
    bool isTooCloseToJudge(const ShapePair& pair) const override;

protected:
    std::vector<MistakeForms> ownSlips() const override;
    RoutineRef write(RoutineWriter& code, const Expr& first, const Expr& second) const override;
    Rope ropeIn(const Trace& trace) const override;
    Words endWords(const Trace& trace) const override;
    std::string describeReach(const Trace& trace, const PairNames& names) const override;
    std::string describeTouch(const Trace& trace) const override;
    void drawSearchForEnd(Sketch& sketch, const Working& working) const override;
    void drawEnd(Sketch& sketch, const Working& working) const override;
    bool showsLegs() const override { return false; }
    void shareReach(ShapePair& pair, double reach, CaseMaker& maker) const override;
};

inline constexpr Focus kEdgeFocus{"edge"};
inline constexpr Focus kOffsetFocus{"offset"};
inline constexpr Focus kDotFocus{"dot"};
inline constexpr Focus kCrossFocus{"cross"};
inline constexpr Focus kAlongFocus{"along"};

/// How the centre stands to the line, as the listing found it.
struct Footing {
    enum class Region { Start, Middle, End };

    explicit Footing(const Trace& trace);

    Vec2 start;
    Vec2 edge;
    Vec2 offset;        ///< From the start to the centre.
    double wanted = 0;  ///< t before it is clamped.
    double t = 0;
    Region region = Region::Middle;
};

}  // namespace hitbox
