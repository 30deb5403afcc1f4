#include "pairs/report.h"

#include "base/number.h"
#include "pairs/collide.h"
#include "pairs/json_numbers.h"
#include "pairs/pair_test.h"

namespace hitbox {
namespace {

std::string inBrackets(Vec2 value) {
    return fmt::format("({}, {})", roundedNumber(value.x, 6), roundedNumber(value.y, 6));
}

std::string sweepInWords(const ExplainRequest& request, Vec2 move) {
    const std::string& mover = request.names.a;
    const auto contact = sweep(request.a, move, request.b, request.touching);
    if (!contact) return tr("Moving {} by {}: no contact anywhere on the way.", mover, inBrackets(move)) + "\n";
    const std::string time = roundedNumber(contact->time, 6);
    std::string text = tr("Moving {0} by {1}: first contact at t = {2}, with {0} at {3} and normal {4}.", mover,
                          inBrackets(move), time == "1" ? exactNumber(contact->time) : time,
                          inBrackets(position(request.a) + move * contact->time), inBrackets(contact->normal));
    if (!collides(request.a, request.b, request.touching) &&
        !collides(moved(request.a, move), request.b, request.touching)) {
        text += "\n" + tr("Both ends of the step miss, so a test that only samples them would tunnel.");
    }
    return text + "\n";
}

std::string commentOn(const LiveLine& line, const Trace& trace, const PairNames& names) {
    std::string values;
    for (const Substitution& value : line.values) {
        if (!values.empty()) values += "   ";
        if (line.values.size() > 1 && value.owner != Owner::Neither)
            values += (value.owner == Owner::First ? names.first(trace) : names.second(trace)) + ": ";
        values += value.text;
    }
    return values.empty() || line.outcome.empty() ? values + line.outcome : tr("{} is {}", values, line.outcome);
}

}  // namespace

std::string explainAsText(const ExplainRequest& request) {
    const Trace trace = traceCollision(request.a, request.b, request.touching);
    const PairNames& names = request.names;
    std::string text = tr("{}: {} and {}.", trace.test->title(), names.first(trace), names.second(trace));
    text += " " + (trace.touching == Touching::Hit ? tr("Touching is a hit.") : tr("Touching is a miss.")) + "\n\n";
    for (const LiveLine& line : trace.liveCode().lines()) {
        const std::string comment = commentOn(line, trace, names);
        text += comment.empty() ? line.code + "\n" : fmt::format("{:<44} // {}\n", line.code, comment);
    }
    const VerdictText verdict = describeVerdict(trace, names);
    text += "\n" + tr("{}: {}. {}", verdict.headline, verdict.summary, verdict.sentence) + "\n";
    if (const auto& paper = trace.onPaper()) text += paper->note + "\n";
    if (request.move) text += sweepInWords(request, *request.move);
    return text;
}

std::string explainAsJson(const ExplainRequest& request) {
    using Json = nlohmann::ordered_json;
    const Trace trace = traceCollision(request.a, request.b, request.touching);
    Json json{{"test", trace.test->profile().id},
              {"hit", trace.hit},
              {"touching", nameOf(trace.touching)},
              {"exactly_touching", trace.exactlyTouching}};
    trace.test->addJson(trace, json);
    json["reason"] = describeVerdict(trace, request.names).sentence;
    if (trace.hit) json["push_out"] = jsonPair(pushOut(request.a, request.b).move());
    if (const auto& paper = trace.onPaper()) {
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
