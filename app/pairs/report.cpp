#include "pairs/report.h"

#include "base/number.h"
#include "base/text.h"
#include "pairs/collide.h"
#include "pairs/json_numbers.h"
#include "pairs/pair_test.h"

namespace hitbox {
namespace {

std::string inBrackets(Vec2 value) {
    return fmt::format("({}, {})", roundedNumber(value.x, 6), roundedNumber(value.y, 6));
}

/// Without the dust that would be written as 1e-16.
Vec2 tidied(Vec2 value) {
    constexpr double kDust = 1e-9;
    const double floor = length(value) * kDust;
    return {std::abs(value.x) < floor ? 0 : value.x, std::abs(value.y) < floor ? 0 : value.y};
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

/// Of whichever shape is a ray, A first.
std::optional<RayHit> rayHitIn(const ExplainRequest& request, const Trace& trace) {
    if (!trace.hit) return std::nullopt;
    if (isEndless(request.a)) return firstContactOfRay(request.a, request.b, request.touching);
    return isEndless(request.b) ? std::optional(firstContactOfRay(request.b, request.a, request.touching))
                                : std::nullopt;
}

double gapIn(const Trace& trace) {
    return trace.hit || trace.exactlyTouching ? 0 : distanceBetween(trace.first, trace.second);
}

std::string rayHitInWords(const ExplainRequest& request, const RayHit& hit) {
    const bool isA = isEndless(request.a);
    const ContactRule rule = ruleFor(request.a, request.b, request.touching);
    const auto exit = distanceToExit(isA ? request.a : request.b, isA ? request.b : request.a, rule);
    if (hit.distance == 0 && exit) {
        return tr("The ray starts in contact, so it hits at a distance of 0. It leaves at {}.",
                  roundedNumber(*exit, 6));
    }
    return tr("The ray's first contact is at {}, at a distance of {}, with normal {}.", inBrackets(tidied(hit.point)),
              roundedNumber(hit.distance, 6), inBrackets(tidied(hit.normal)));
}

std::string contactInWords(const ExplainRequest& request, const Trace& trace) {
    std::string text;
    if (const auto hit = rayHitIn(request, trace)) text = rayHitInWords(request, *hit) + "\n";
    if (!trace.hit) {
        // The five first tests give their gap in their own terms.
        const bool saysGap = gapIn(trace) > 0 && !(isUprightKind(request.a) && isUprightKind(request.b));
        return saysGap ? tr("The gap between them is {}.", roundedNumber(gapIn(trace), 6)) + "\n" : "";
    }
    if (!hasPushOut(request.a, request.b))
        return text + tr("There is no push-out: with a concave shape, leaving one part may mean entering another.") +
               "\n";
    return text +
           tr("Push-out: move {} by {}.", request.names.a, inBrackets(tidied(pushOut(request.a, request.b).move()))) +
           "\n";
}

nlohmann::ordered_json valueAsJson(const TypedValue& value) {
    using Json = nlohmann::ordered_json;
    if (value.type().isNumeric()) return jsonNumber(value.number());
    if (!value.type().hasParts()) return value.flag();
    Json json = value.type().item ? Json::array() : Json::object();
    for (size_t index = 0; index < value.size(); ++index)
        (value.type().item ? json[index] : json[std::string(value.type().members[index].name)]) =
            valueAsJson(value.at(index));
    return json;
}

/// Each line of the JavaScript listing that has live values, each time that it ran.
nlohmann::ordered_json stepsAsJson(const Trace& trace) {
    std::map<const Statement*, std::string_view> code;
    for (const SourceLine& line : trace.test->definition().lines(trace.touching, Language::JavaScript))
        code[line.statement] = trimmed(line.code);
    nlohmann::ordered_json steps = nlohmann::ordered_json::array();
    for (const RunStep& step : trace.run().steps) {
        const Statement& statement = *step.statement;
        if (!statement.about.focus || !step.reached || statement.resultType().holdsAList()) continue;
        nlohmann::ordered_json& json = steps.emplace_back();
        json["code"] = code[&statement];
        if (statement.target) json["name"] = (*statement.target)->name;
        json["value"] = valueAsJson({statement.resultType(), step.result});
        if (step.owner != Owner::Neither) json["shape"] = isShapeA(trace, step.owner) ? "a" : "b";
    }
    return steps;
}

nlohmann::ordered_json engineAsJson(const EngineAnswer& answer) {
    using Json = nlohmann::ordered_json;
    return {{"name", answer.engine->id},
            {"hit", answer.hit ? Json(*answer.hit) : Json()},
            {"why", answer.why},
            {"version", answer.engine->version},
            {"function", answer.hit ? Json(answer.function) : Json()},
            {"tested", answer.engine->evidence == Engine::Evidence::Tested}};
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
    text += contactInWords(request, trace);
    if (request.move) text += sweepInWords(request, *request.move);
    if (request.engine)
        text += "\n" + engineAnswerAsText(askEngine(*request.engine, request.a, request.b, request.touching));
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
    json["distance"] = jsonNumber(gapIn(trace));
    if (trace.hit && hasPushOut(request.a, request.b))
        json["push_out"] = jsonPair(pushOut(request.a, request.b).move());
    if (const auto hit = rayHitIn(request, trace))
        json["ray"] = {{"distance", jsonNumber(hit->distance)},
                       {"point", jsonPair(hit->point)},
                       {"normal", jsonPair(hit->normal)}};
    if (const auto& paper = trace.onPaper()) {
        json["on_paper"] = {{"hit", paper->hit}, {"exactly_touching", paper->exactlyTouching}, {"note", paper->note}};
    }
    if (request.move) {
        const auto contact = sweep(request.a, *request.move, request.b, request.touching);
        json["sweep"] = {{"hit", contact.has_value()},
                         {"time", contact ? jsonNumber(contact->time) : Json()},
                         {"normal", contact ? jsonPair(contact->normal) : Json()}};
    }
    if (request.engine)
        json["engine"] = engineAsJson(askEngine(*request.engine, request.a, request.b, request.touching));
    json["steps"] = stepsAsJson(trace);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace hitbox
