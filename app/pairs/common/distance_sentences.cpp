#include "pairs/common/distance_test.h"
#include "pairs/json_numbers.h"

namespace hitbox {

VerdictText DistanceTest::describe(const Trace& trace, const PairNames& names, CheckSet /*shown*/) const {
    const auto sides = trace.compared(distanceSquaredIn(trace), reachSquaredIn(trace));
    return decidedVerdict(trace.hit, tr("d² {} {} r² {}", sides.left, sides.sign, sides.right),
                          trace.touches ? withTouchingRule(describeTouch(trace), trace) : describeReach(trace, names));
}

Quiz DistanceTest::quiz(const Trace& trace) const {
    const size_t unlessEqual = trace.hit ? 0 : 2;
    return {{tr("Hit: d² is less than r²"),
             trace.touching == Touching::Hit ? tr("Hit: d² equals r²") : tr("Miss: d² equals r²"),
             tr("Miss: d² is more than r²")},
            trace.exactlyTouching ? 1 : unlessEqual};
}

Facts DistanceTest::facts(const Trace& trace) const {
    const Vec2 offset = offsetIn(trace);
    return {{"dx", offset.x},
            {"dy", offset.y},
            {"d2", distanceSquaredIn(trace)},
            {"r2", reachSquaredIn(trace)},
            {"d", std::sqrt(distanceSquaredIn(trace))}};
}

void DistanceTest::addJson(const Trace& trace, nlohmann::ordered_json& json) const {
    json["distance_squared"] = jsonNumber(distanceSquaredIn(trace));
    json["radius_squared"] = jsonNumber(reachSquaredIn(trace));
}

}  // namespace hitbox
