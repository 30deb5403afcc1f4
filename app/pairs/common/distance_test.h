#pragma once

#include "pairs/common/box.h"

namespace hitbox {

inline constexpr Focus kFirstCentreFocus{"first centre"};
inline constexpr Focus kSecondCentreFocus{"second centre"};
inline constexpr Focus kDxFocus{"dx"};
inline constexpr Focus kDyFocus{"dy"};
inline constexpr Focus kDistanceFocus{"distance"};
inline constexpr Focus kReachFocus{"reach"};

/// The two ends of the distance that a test measures, and what it is compared with.
struct Rope {
    Vec2 from;  ///< The first shape's centre.
    Vec2 to;    ///< The second one's centre, or its nearest point.
    double reach = 0;
    Owner reachOwner = Owner::First;  ///< Whose colour the reach takes.
};

/// The variables dx and dy, d2 and r2, which every such test has.
Vec2 offsetIn(const Trace& trace);
double distanceSquaredIn(const Trace& trace);
double reachSquaredIn(const Trace& trace);

struct PointExprs {
    Expr x;
    Expr y;
};

/// Writes a circle's centre under the two names.
PointExprs writeCentre(RoutineWriter& code, const Expr& circle, std::string_view nameOfX, std::string_view nameOfY);

/// The same as cx and cy; of a point, its own x and y.
PointExprs writeCentre(RoutineWriter& code, const Expr& shape, ShapeForm form);

/// Writes dx, dy and d2, and gives the last.
Expr writeDistanceSquared(RoutineWriter& code, const PointExprs& from, const PointExprs& to);

/// Ends a routine with r2 and the comparison.
RoutineRef returnWithinReach(RoutineWriter& code, const Expr& distanceSquared, const Expr& reach);

/// A test that compares two squared lengths.
class DistanceTest : public PairTest {
public:
    DistanceTest(std::string_view id, Message title, Overlays ownOverlays = {});
    explicit DistanceTest(TestProfile profile);

    VerdictText describe(const Trace& trace, const PairNames& names, CheckSet shown) const override;
    Quiz quiz(const Trace& trace) const override;
    Facts facts(const Trace& trace) const override;
    Words words(const Trace& trace) const override;
    void addJson(const Trace& trace, nlohmann::ordered_json& json) const override;

    void drawOverShapes(Sketch& sketch, const Working& working) const override;
    void drawWorking(Sketch& sketch, const Working& working) const override;

    ShapePair makeCase(CaseMaker& maker) const override;
    bool mayRoundAtCorners() const override { return true; }
    bool isTooCloseToJudge(const ShapePair& pair) const override;

protected:
    virtual Rope ropeIn(const Trace& trace) const = 0;

    /// For a point's x, its y and the whole of it.
    static constexpr size_t kWordsOfAPoint = 3;
    Words centreWords(const Trace& trace, Owner owner) const;

    /// The words for the far end of the rope, after any for how it was found.
    virtual Words endWords(const Trace& trace) const { return centreWords(trace, Owner::Second); }

    /// Why it is a hit or a miss. describeTouch() serves where they touch.
    virtual std::string describeReach(const Trace& trace, const PairNames& names) const = 0;
    virtual std::string describeTouch(const Trace& /*trace*/) const { return tr("They touch exactly."); }

    /// How the far end of the rope was found, and the end itself: by default a centre, which needs no finding.
    virtual void drawSearchForEnd(Sketch& /*sketch*/, const Working& /*working*/) const {}
    virtual void drawEnd(Sketch& sketch, const Working& working) const;

    /// Whether dx and dy are drawn even when nothing speaks of them.
    virtual bool showsLegs() const { return true; }

    /// Sets a case's radii so that they add up to `reach`.
    virtual void shareReach(ShapePair& pair, double reach, CaseMaker& maker) const = 0;

    static std::vector<MistakeForms> slipsOfDistance();

private:
    void placeAtAnAngle(ShapePair& pair, CaseMaker& maker) const;
};

}  // namespace hitbox
