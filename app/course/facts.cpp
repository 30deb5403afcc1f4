#include "course/facts.h"

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "explain/on_paper.h"
#include "geometry/collide.h"
#include "geometry/push_out.h"
#include "scene/shape_fields.h"

namespace hitbox {
namespace {

void addShapeFacts(Facts& facts, const std::string& prefix, const Shape& shape) {
    for (const ShapeField& field : fieldsOf(shape.kind))
        facts.push_back({prefix + std::string(field.key), shape.*field.value});
    const Bounds box = bounds(shape);
    facts.insert(facts.end(), {{prefix + "left", box.left},
                               {prefix + "top", box.top},
                               {prefix + "right", box.right},
                               {prefix + "bottom", box.bottom},
                               {prefix + "cx", centre(shape).x},
                               {prefix + "cy", centre(shape).y}});
}

Facts workingFacts(const Trace& trace) {
    if (!usesChecks(trace.test)) {
        Facts facts{{"dx", trace.dx},
                    {"dy", trace.dy},
                    {"d2", trace.distanceSquared},
                    {"r2", trace.radiusSquared},
                    {"d", std::sqrt(trace.distanceSquared)}};
        if (trace.test == TestKind::CircleRect) {
            facts.insert(facts.end(), {{"nearest.x", trace.nearestX},
                                       {"nearest.y", trace.nearestY},
                                       {"region", std::string(kRegionNames[regionOf(trace)])}});
        }
        return facts;
    }
    Facts facts;
    double rejections = 0;
    for (size_t index = 0; index < trace.checks.size(); ++index) {
        facts.push_back({"check" + std::to_string(index + 1), trace.checks[index].rejects});
        rejections += trace.checks[index].rejects ? 1 : 0;
    }
    const auto gap = [&](size_t index) {
        return std::max(trace.checks[index].right - trace.checks[index].left,
                        trace.checks[index + 2].right - trace.checks[index + 2].left);
    };
    const auto decider = trace.decidingCheck();
    facts.insert(facts.end(), {{"rejections", rejections},
                               {"decider", decider ? static_cast<double>(*decider + 1) : 0.0},
                               {"gap_x", gap(0)},
                               {"gap_y", gap(1)}});
    return facts;
}

void addThrowFacts(Facts& facts, const Scene& scene) {
    const Cure cure = scene.cure;
    const Throw& motion = *scene.motion;
    const ThrowReport report = runThrow(scene.shapeA(), scene.shapeB(), scene.touching, motion);
    facts.insert(facts.end(), {{"speed", length(motion.velocity)},
                               {"fps", motion.framesPerSecond},
                               {"long_frame", motion.longFrame},
                               {"step", tidy(motion.stepLength())},
                               {"longest_step", tidy(report.longestStep)},
                               {"cure", std::string(kCureNames[static_cast<size_t>(cure)])},
                               {"safe_step", report.safeStep, true},
                               {"on_course", report.contact.has_value(), true},
                               {"tunnels", report.tunnels(), true},
                               {"caught", report.run(cure).caught, true},
                               {"tests", static_cast<double>(report.run(cure).tests), true}});
}

}  // namespace

Facts sceneFacts(const Scene& scene) {
    if (!scene.hasPair()) return {};
    const Trace trace = scene.trace();
    const PushOut push = pushOut(scene.shapeA(), scene.shapeB());
    const Vec2 way = trace.hit ? push.move() : Vec2{};
    Facts facts = workingFacts(trace);
    facts.insert(facts.end(), {{"hit", trace.hit},
                               {"miss", !trace.hit},
                               {"verdict", std::string(trace.hit ? "hit" : "miss")},
                               {"touching", trace.touches},
                               {"rounding", differsOnPaper(trace).has_value()},
                               {"depth", push.depth},
                               {"push.x", tidy(way.x)},
                               {"push.y", tidy(way.y)}});
    if (scene.compared()) {
        const bool other = mistakenVerdict(*scene.compared(), scene.shapeA(), scene.shapeB(), trace.touching);
        facts.insert(
            facts.end(),
            {{"false_hit", other && !trace.hit}, {"false_miss", !other && trace.hit}, {"fooled", other != trace.hit}});
    }
    for (Fact& fact : facts) fact.givesVerdictAway = true;
    facts.insert(facts.end(), {{"a", scene.nameOf(scene.a)},
                               {"b", scene.nameOf(scene.b)},
                               {"rule", std::string(nameOf(trace.touching))},
                               {"operator", std::string(comparisonOperator(trace.test, trace.touching))}});
    double colliding = 0;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        if (index != scene.a && collides(scene.shapeA(), scene.shapes[index].shape, scene.touching)) ++colliding;
    }
    facts.push_back({"a.hits", colliding, true});
    addShapeFacts(facts, "a.", scene.shapeA());
    addShapeFacts(facts, "b.", scene.shapeB());
    if (scene.motion) addThrowFacts(facts, scene);
    return facts;
}

const Fact* findFact(const Facts& facts, std::string_view name) {
    const auto found = std::find_if(facts.begin(), facts.end(), [&](const Fact& fact) { return fact.name == name; });
    return found == facts.end() ? nullptr : &*found;
}

std::string unknownFact(const Facts& facts, std::string_view name) {
    if (facts.empty()) return inQuotes(name) + " is not a value here: the page needs two shapes or a game";
    std::vector<std::string_view> names;
    for (const Fact& fact : facts) names.push_back(fact.name);
    return withNameAdvice(tr("unknown value {}", inQuotes(name)), name, names);
}

FactWriter::FactWriter(Facts facts, const Scene& scene, bool conceal) : facts_(std::move(facts)), conceal_(conceal) {
    if (!scene.hasPair()) return;
    number_.emplace(scene.trace());
    names_ = scene.names();
}

std::string FactWriter::text(const Span& span) const {
    if (span.style != Span::Style::Live) return span.text;
    const Fact* fact = findFact(facts_, span.text);
    if (!fact || (conceal_ && fact->givesVerdictAway)) return "?";
    if (const auto* number = std::get_if<double>(&fact->value))
        return number_ ? (*number_)(*number) : roundedNumber(*number);
    if (const auto* flag = std::get_if<bool>(&fact->value)) return *flag ? "true" : "false";
    return std::get<std::string>(fact->value);
}

std::string FactWriter::text(const Prose& prose) const {
    std::string whole;
    for (const Span& span : prose) whole += text(span);
    return whole;
}

Owner FactWriter::ownerOf(const Span& span) const {
    const auto refersTo = [&](std::string_view letter, std::string_view capital, const std::string& name) {
        const std::string& text = span.text;
        if (span.style == Span::Style::Bold) return text == name || text == capital;
        const bool named =
            text == letter || (text.starts_with(letter) && text[1] == '.' && text.find(' ') == std::string::npos);
        return named && (span.style == Span::Style::Code || span.style == Span::Style::Live);
    };
    return refersTo("a", "A", names_.a) ? Owner::First : refersTo("b", "B", names_.b) ? Owner::Second : Owner::Neither;
}

}  // namespace hitbox
