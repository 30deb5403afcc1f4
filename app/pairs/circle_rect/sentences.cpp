#include "pairs/circle_rect/circle_rect.h"
#include "pairs/json_numbers.h"

namespace hitbox {

std::string CircleRect::describeTouch(const Trace& trace) const {
    if (regionIn(trace) == kInsideRegion) return DistanceTest::describeTouch(trace);
    return tr("They touch exactly, {}.", tr(kRegions[regionIn(trace)].nearestPlace));
}

std::string CircleRect::describeReach(const Trace& trace, const PairNames& names) const {
    if (regionIn(trace) != kInsideRegion) {
        const std::string place = tr(kRegions[regionIn(trace)].nearestPlace);
        return trace.hit ? tr("The nearest point, {}, is less than one radius from the centre.", place)
                         : tr("The nearest point, {}, is more than one radius from the centre.", place);
    }
    const std::string& circle = names.first(trace);
    const std::string& rect = names.second(trace);
    if (!trace.exactlyTouching)
        return tr("The centre of {} is within {}, so it is its own nearest point.", circle, rect);
    if (trace.hit) return tr("The centre of {} is within {}, so d² is 0. So is r², and 0 <= 0 is a hit.", circle, rect);
    return tr(
        "The centre of {} is within {}, so d² is 0. But so is r², and 0 < 0 is false: with <, a circle of no "
        "radius misses even from inside.",
        circle, rect);
}

Quiz CircleRect::quiz(const Trace& trace) const {
    const Vec2 offset = offsetIn(trace);
    // With no radius, the rule decides even inside, which none of the answers below says.
    if (trace.exactlyTouching && offset == Vec2{}) return DistanceTest::quiz(trace);
    const size_t axesClamped = (offset.x != 0 ? 1 : 0) + (offset.y != 0 ? 1 : 0);
    return {{tr("Hit: the centre is inside"), tr("Hit: the nearest point is on an edge"),
             tr("Hit: the nearest point is a corner"), tr("Miss: the nearest point is on an edge"),
             tr("Miss: the nearest point is a corner")},
            axesClamped + (trace.hit ? 0 : 2)};
}

Facts CircleRect::facts(const Trace& trace) const {
    Facts facts = DistanceTest::facts(trace);
    const Vec2 nearest = ropeIn(trace).to;
    facts.insert(
        facts.end(),
        {{"nearest.x", nearest.x}, {"nearest.y", nearest.y}, {"region", std::string(kRegions[regionIn(trace)].id)}});
    return facts;
}

void CircleRect::addJson(const Trace& trace, nlohmann::ordered_json& json) const {
    DistanceTest::addJson(trace, json);
    json["nearest"] = jsonPair(ropeIn(trace).to);
}

}  // namespace hitbox
