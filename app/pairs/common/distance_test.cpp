#include "pairs/common/distance_test.h"

namespace hitbox {
namespace {

TestProfile withOverlaysOfDistance(TestProfile profile) {
    profile.overlays.set(Overlay::Triangle, true);
    profile.overlays.set(Overlay::Squares, true);
    return profile;
}

}  // namespace

Vec2 offsetIn(const Trace& trace) {
    return {trace["dx"].number(), trace["dy"].number()};
}

double distanceSquaredIn(const Trace& trace) {
    return trace["d2"].number();
}

double reachSquaredIn(const Trace& trace) {
    return trace["r2"].number();
}

PointExprs writeCentre(RoutineWriter& code, const Expr& circle, std::string_view nameOfX, std::string_view nameOfY) {
    const About about{circle->owner == Owner::First ? kFirstCentreFocus : kSecondCentreFocus, circle->owner};
    return {code.constant(nameOfX, circle["x"] - circle["origin_x"], about),
            code.constant(nameOfY, circle["y"] - circle["origin_y"], about)};
}

PointExprs writeCentre(RoutineWriter& code, const Expr& shape, ShapeForm form) {
    return form == ShapeForm::Point ? PointExprs{shape["x"], shape["y"]} : writeCentre(code, shape, "cx", "cy");
}

Expr writeDistanceSquared(RoutineWriter& code, const PointExprs& from, const PointExprs& to) {
    const Expr dx = code.constant("dx", from.x - to.x, kDxFocus);
    const Expr dy = code.constant("dy", from.y - to.y, kDyFocus);
    return code.constant("d2", dx * dx + dy * dy, kDistanceFocus).spokenAs("d²");
}

RoutineRef returnWithinReach(RoutineWriter& code, const Expr& distanceSquared, const Expr& reach) {
    const Expr reachSquared = code.constant("r2", reach * reach, kReachFocus).spokenAs("r²");
    return code.returns(within(distanceSquared, reachSquared), kVerdictFocus);
}

DistanceTest::DistanceTest(std::string_view id, Message title, Overlays ownOverlays)
    : DistanceTest({.id = id, .title = title, .overlays = ownOverlays, .crowdedFigure = true}) {}

DistanceTest::DistanceTest(TestProfile profile) : PairTest(withOverlaysOfDistance(profile)) {}

}  // namespace hitbox
