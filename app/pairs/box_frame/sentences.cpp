#include "pairs/box_frame/box_frame.h"
#include "pairs/common/distance_test.h"
#include "pairs/json_numbers.h"

namespace hitbox {
namespace {

std::string whereInFrame(const Trace& trace, const PairNames& names) {
    const Rect& box = std::get<Rect>(trace.second);
    const Vec2 local = localIn(trace);
    Message sentence = msg("In the frame of {1}, {0} is at {2}, {3}: inside the upright box.");
    if (local.y > box.height) sentence = msg("In the frame of {1}, {0} is at {2}, {3}: below the upright box.");
    if (local.x > box.width) sentence = msg("In the frame of {1}, {0} is at {2}, {3}: right of the upright box.");
    if (local.y < 0) sentence = msg("In the frame of {1}, {0} is at {2}, {3}: above the upright box.");
    if (local.x < 0) sentence = msg("In the frame of {1}, {0} is at {2}, {3}: left of the upright box.");
    return tr(sentence, names.first(trace), names.second(trace), trace.number(local.x), trace.number(local.y));
}

}  // namespace

VerdictText BoxFrame::describe(const Trace& trace, const PairNames& names, CheckSet /*shown*/) const {
    std::string summary = trace.hit ? tr("no check rejects") : tr("a check rejects");
    std::string sentence = whereInFrame(trace, names);
    if (takesCircle()) {
        const auto sides = trace.compared(distanceSquaredIn(trace), reachSquaredIn(trace));
        summary = tr("d² {} {} r² {}", sides.left, sides.sign, sides.right);
        if (offsetIn(trace) != Vec2{}) {
            sentence =
                tr(trace.hit ? msg("In the frame of {}, the nearest point is less than one radius from the centre.")
                             : msg("In the frame of {}, the nearest point is more than one radius from the centre."),
                   names.second(trace));
        }
    }
    if (trace.touches) sentence = withTouchingRule(tr("They touch exactly."), trace);
    return decidedVerdict(trace.hit, std::move(summary), std::move(sentence));
}

Quiz BoxFrame::quiz(const Trace& trace) const {
    if (takesCircle()) return quizOfThree(trace, tr("Hit: d² is less than r²"), tr("Miss: d² is more than r²"));
    return quizOfThree(trace, tr("Hit: no check rejects"), tr("Miss: a check rejects, in the box's frame"));
}

Facts BoxFrame::facts(const Trace& trace) const {
    Facts facts = factsOfFrame(trace);
    if (!takesCircle()) return facts;
    facts.insert(facts.end(), {{"nearest.x", nearestInFrame(trace).x},
                               {"nearest.y", nearestInFrame(trace).y},
                               {"dx", offsetIn(trace).x},
                               {"dy", offsetIn(trace).y},
                               {"d2", distanceSquaredIn(trace)},
                               {"r2", reachSquaredIn(trace)}});
    return facts;
}

Words BoxFrame::words(const Trace& trace) const {
    Words words = wordsOfFrame(trace);
    if (!takesCircle()) return words;
    const Words ofDistance{
        {.name = "nearest.x", .focus = kNearestFocus, .inCode = {"nx"}, .from = {"local.x"}},
        {.name = "nearest.y", .focus = kNearestFocus, .inCode = {"ny"}, .from = {"local.y"}},
        {.name = "nearest", .focus = kNearestFocus, .inProse = formsInProse(msg("linked in lessons", "nearest point"))},
        {.name = "dx", .focus = kDxFocus, .from = {"nearest.x"}},
        {.name = "dy", .focus = kDyFocus, .from = {"nearest.y"}},
        {.name = "d2", .focus = kDistanceFocus, .inProse = {"d²"}, .from = {"dx", "dy"}, .decides = true},
        {.name = "r2", .focus = kReachFocus, .inProse = {"r²"}, .from = {nameOfPart(trace, Owner::First, "radius")}}};
    for (Word word : ofDistance) {
        word.overlay = Overlay::Nearest;
        words.push_back(std::move(word));
    }
    return words;
}

void BoxFrame::addJson(const Trace& trace, nlohmann::ordered_json& json) const {
    json["local"] = jsonPair(localIn(trace));
    if (!takesCircle()) return;
    json["distance_squared"] = jsonNumber(distanceSquaredIn(trace));
    json["radius_squared"] = jsonNumber(reachSquaredIn(trace));
    json["nearest"] = jsonPair(frameIn(trace).toScene(nearestInFrame(trace)));
}

}  // namespace hitbox
