#include "course/facts.h"

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "pairs/collide.h"
#include "shapes/shape.h"

namespace hitbox {
namespace {

void addShapeFacts(Facts& facts, const std::string& prefix, const Shape& shape) {
    for (const ShapeField& field : fieldsOf(shape))
        facts.push_back({prefix + std::string(field.key), numberIn(shape, field)});
    const Bounds box = bounds(shape);
    facts.insert(facts.end(), {{prefix + "left", box.left},
                               {prefix + "top", box.top},
                               {prefix + "right", box.right},
                               {prefix + "bottom", box.bottom},
                               {prefix + "cx", centre(shape).x},
                               {prefix + "cy", centre(shape).y}});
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
    Facts facts = trace.test->facts(trace);
    facts.insert(facts.end(), {{"hit", trace.hit},
                               {"miss", !trace.hit},
                               {"verdict", std::string(trace.hit ? "hit" : "miss")},
                               {"touching", trace.touches},
                               {"rounding", trace.onPaper().has_value()},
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
                               {"operator", std::string(trace.ruleOperator())}});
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
    if (facts.empty()) return tr("{} is not a value here: the page needs two shapes or a game", inQuotes(name));
    std::vector<std::string_view> names;
    for (const Fact& fact : facts) names.push_back(fact.name);
    return withNameAdvice(tr("unknown value {}", inQuotes(name)), name, names);
}

FactWriter::FactWriter(Facts facts, const Scene& scene, bool conceal) : facts_(std::move(facts)), conceal_(conceal) {
    if (!scene.hasPair()) return;
    number_ = scene.trace().numberStyle();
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
    if (refersTo("a", "A", names_.a)) return Owner::First;
    return refersTo("b", "B", names_.b) ? Owner::Second : Owner::Neither;
}

}  // namespace hitbox
