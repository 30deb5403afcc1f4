#include "pairs/along_segment/along_segment.h"
#include "pairs/json_numbers.h"

namespace hitbox {
namespace {

std::string placeAlong(const Trace& trace) {
    const Footing footing(trace);
    if (footing.region == Footing::Region::Start) return tr("at the start, where t is 0");
    if (footing.region == Footing::Region::End) return tr("at the end, where t is 1");
    return tr("part of the way along, where t is {}", trace.number(footing.t));
}

}  // namespace

std::string AlongSegment::describeTouch(const Trace& trace) const {
    return tr("They touch exactly, {}.", placeAlong(trace));
}

std::string AlongSegment::describeReach(const Trace& trace, const PairNames& names) const {
    if (ropeIn(trace).reach == 0) {
        return tr("The nearest point of {} is {}. {} is not on it, and neither has any thickness.", names.second(trace),
                  placeAlong(trace), names.first(trace));
    }
    return tr(trace.hit ? msg("The nearest point of {} is {}, and {} is within reach of it.")
                        : msg("The nearest point of {} is {}, and {} is out of its reach."),
              names.second(trace), placeAlong(trace), names.first(trace));
}

Quiz AlongSegment::quiz(const Trace& trace) const {
    const bool atAnEnd = Footing(trace).region != Footing::Region::Middle;
    return {{tr("Hit: the nearest point is part of the way along"), tr("Hit: the nearest point is an end"),
             tr("Miss: the nearest point is part of the way along"), tr("Miss: the nearest point is an end")},
            size_t{trace.hit ? 0U : 2U} + (atAnEnd ? 1 : 0)};
}

Facts AlongSegment::facts(const Trace& trace) const {
    constexpr std::array<std::string_view, 3> kRegionIds{"start", "middle", "end"};
    const Footing footing(trace);
    const Vec2 nearest = ropeIn(trace).to;
    Facts facts = DistanceTest::facts(trace);
    facts.insert(facts.end(), {{"edge.x", footing.edge.x},
                               {"edge.y", footing.edge.y},
                               {"offset.x", footing.offset.x},
                               {"offset.y", footing.offset.y},
                               {"dot", trace["along"].number()},
                               {"cross", cross(footing.edge, footing.offset)},
                               {"length2", trace["length2"].number()},
                               {"unclamped", footing.wanted},
                               {"t", footing.t},
                               {"nearest.x", nearest.x},
                               {"nearest.y", nearest.y},
                               {"region", std::string(kRegionIds[static_cast<size_t>(footing.region)])}});
    return facts;
}

void AlongSegment::addJson(const Trace& trace, nlohmann::ordered_json& json) const {
    DistanceTest::addJson(trace, json);
    json["nearest"] = jsonPair(ropeIn(trace).to);
    json["t"] = jsonNumber(Footing(trace).t);
}

Words AlongSegment::endWords(const Trace& trace) const {
    const auto ofCentre = [&](std::string_view key) { return nameOfPart(trace, Owner::First, key); };
    const Ink first = inkOfShape(trace, Owner::First);
    const Ink second = inkOfShape(trace, Owner::Second);
    const std::vector<std::string> arrows{"edge.x", "edge.y", "offset.x", "offset.y"};
    return {{.name = "edge.x", .focus = kEdgeFocus, .ink = second},
            {.name = "edge.y", .focus = kEdgeFocus, .ink = second},
            {.name = "edge", .focus = kEdgeFocus, .ink = second},
            {.name = "offset.x", .focus = kOffsetFocus, .ink = first, .from = {ofCentre("cx")}},
            {.name = "offset.y", .focus = kOffsetFocus, .ink = first, .from = {ofCentre("cy")}},
            {.name = "offset", .focus = kOffsetFocus, .ink = first},
            {.name = "length2", .focus = kEdgeFocus, .ink = second, .from = {"edge.x", "edge.y"}},
            {.name = "dot",
             .focus = kDotFocus,
             .inCode = {"along"},
             .inProse = formsInProse(msg("linked in lessons", "dot product")),
             .from = arrows},
            {.name = "cross",
             .focus = kCrossFocus,
             .inCode = {"side"},
             .inProse = formsInProse(msg("linked in lessons", "cross product")),
             .from = arrows},
            {.name = "unclamped", .focus = kAlongFocus, .overlay = Overlay::Along, .from = {"dot", "length2", "t"}},
            {.name = "t", .focus = kAlongFocus, .overlay = Overlay::Along, .from = {"unclamped"}},
            {.name = "nearest.x", .focus = kNearestFocus, .overlay = Overlay::Nearest, .inCode = {"nx"}, .from = {"t"}},
            {.name = "nearest.y", .focus = kNearestFocus, .overlay = Overlay::Nearest, .inCode = {"ny"}, .from = {"t"}},
            {.name = "nearest",
             .focus = kNearestFocus,
             .overlay = Overlay::Nearest,
             .inProse = formsInProse(msg("linked in lessons", "nearest point"))}};
}

}  // namespace hitbox
