#include "explain/report.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/number.h"
#include "base/text.h"
#include "explain/live_code.h"
#include "explain/on_paper.h"
#include "geometry/collide.h"
#include "geometry/push_out.h"
#include "geometry/sweep.h"

namespace hitbox {
namespace {

using Json = nlohmann::ordered_json;

/// Whole numbers are written without ".0", and zero without a sign.
Json jsonNumber(double value) {
    return value == std::floor(value) ? Json(static_cast<int64_t>(value)) : Json(value);
}
Json jsonPair(Vec2 value) {
    return Json::array({jsonNumber(value.x), jsonNumber(value.y)});
}

std::string inBrackets(Vec2 value) {
    return fmt::format("({}, {})", roundedNumber(value.x, 6), roundedNumber(value.y, 6));
}

std::string sweepInWords(const ExplainRequest& request, Vec2 move) {
    const std::string opening = fmt::format("Moving {} by {}", request.names.a, inBrackets(move));
    const auto contact = sweep(request.a, move, request.b, request.touching);
    if (!contact) return opening + ": no contact anywhere on the way.\n";
    const std::string time = roundedNumber(contact->time, 6);
    std::string text = fmt::format("{}: first contact at t = {}, with {} at {} and normal {}.\n", opening,
                                   time == "1" ? exactNumber(contact->time) : time, request.names.a,
                                   inBrackets(position(request.a) + move * contact->time), inBrackets(contact->normal));
    if (!collides(request.a, request.b, request.touching) &&
        !collides(moved(request.a, move), request.b, request.touching)) {
        text += "Both ends of the step miss, so a test that only samples them would tunnel.\n";
    }
    return text;
}

}  // namespace

std::string explainAsText(const ExplainRequest& request) {
    const Trace trace = traceCollision(request.a, request.b, request.touching);
    const PairNames& names = request.names;
    std::string text = fmt::format("{}: {} and {}. Touching is a {}.\n\n", testTitle(trace.test), names.first(trace),
                                   names.second(trace), nameOf(trace.touching));
    for (const LiveLine& line : liveCode(trace)) {
        std::string comment;
        for (const Substitution& value : line.values) {
            if (!comment.empty()) comment += "   ";
            if (line.values.size() > 1) comment += (value.owner == Owner::First ? names.a : names.b) + ": ";
            comment += value.text;
        }
        if (!line.outcome.empty()) comment += (comment.empty() ? "" : " is ") + line.outcome;
        text += comment.empty() ? line.code + "\n" : fmt::format("{:<45}// {}\n", line.code, comment);
    }
    const VerdictText verdict = describeVerdict(trace, names);
    text += fmt::format("\n{}: {}. {}\n", verdict.headline, verdict.summary, verdict.sentence);
    if (const auto paper = differsOnPaper(trace)) text += paper->note + "\n";
    if (request.move) text += sweepInWords(request, *request.move);
    return text;
}

std::string explainAsJson(const ExplainRequest& request) {
    const Trace trace = traceCollision(request.a, request.b, request.touching);
    Json json{{"test", nameOf(trace.test)},
              {"hit", trace.hit},
              {"touching", nameOf(trace.touching)},
              {"exactly_touching", trace.exactlyTouching}};
    if (usesChecks(trace.test)) {
        for (const Check& check : trace.checks) {
            json["checks"].push_back({{"left", jsonNumber(check.left)},
                                      {"op", comparisonOperator(trace.test, trace.touching)},
                                      {"right", jsonNumber(check.right)},
                                      {"rejects", check.rejects},
                                      {"reached", check.reached}});
        }
    } else {
        json["distance_squared"] = jsonNumber(trace.distanceSquared);
        json["radius_squared"] = jsonNumber(trace.radiusSquared);
        if (trace.test == TestKind::CircleRect) json["nearest"] = jsonPair({trace.nearestX, trace.nearestY});
    }
    json["reason"] = describeVerdict(trace, request.names).sentence;
    if (trace.hit) json["push_out"] = jsonPair(pushOut(request.a, request.b).move());
    if (const auto paper = differsOnPaper(trace)) {
        json["on_paper"] = {{"hit", paper->hit}, {"exactly_touching", paper->exactlyTouching}, {"note", paper->note}};
    }
    if (request.move) {
        const auto contact = sweep(request.a, *request.move, request.b, request.touching);
        json["sweep"] = {{"hit", contact.has_value()},
                         {"time", contact ? jsonNumber(contact->time) : Json()},
                         {"normal", contact ? jsonPair(contact->normal) : Json()}};
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace hitbox
