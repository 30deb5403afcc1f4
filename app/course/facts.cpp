#include "course/facts.h"

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "base/unicode.h"
#include "course/value_words.h"
#include "pairs/collide.h"
#include "pairs/shadows.h"
#include "scene/crowd_words.h"
#include "scene/sight.h"
#include "shapes/parts.h"
#include "shapes/shape.h"

namespace hitbox {
namespace {

/// They come last, so a shape called "push" takes no name away from the test.
void addFactsByName(Facts& facts, const Scene& scene) {
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        if (!scene.singlesOut(index)) continue;
        const auto& entry = scene.shapes[index];
        const bool inPair = scene.hasPair() && (index == scene.a || index == scene.b);
        if (!inPair) addShapeFacts(facts, valuePrefixOf(scene, index) + ".", entry.shape);
        if ((index == scene.a || index == scene.b) && !entry.name.empty())
            addShapeFacts(facts, asValueName(entry.name) + ".", entry.shape);
        if (scene.hasPair() && !inPair) {
            facts.push_back(
                {valuePrefixOf(scene, index) + ".hit", collides(scene.shapeA(), entry.shape, scene.touching), true});
        }
    }
}

bool isInName(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return byte >= 0x80 || std::isalnum(byte) != 0 || letter == '_';
}

/// Whether the character that holds this byte ends a word of prose, as a space, ¿ or « does. The ² of dx² does not.
bool partsWordsAt(std::string_view text, size_t at) {
    if (at >= text.size() || !isInName(text[at])) return true;
    while (at > 0 && (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80) --at;
    const char32_t letter = nextCodePoint(text, at);
    const CharacterClass kind = classOf(letter);
    return kind == CharacterClass::Space || kind == CharacterClass::Dash || kind == CharacterClass::CurlyQuote ||
           letter == U'¿' || letter == U'¡' || letter == U'…';
}

void addPhrase(std::vector<Phrase>& phrases, Phrase phrase) {
    if (phrase.word.empty() && !phrases.empty() && phrases.back().word.empty()) {
        phrases.back().text += phrase.text;
    } else if (!phrase.text.empty()) {
        phrases.push_back(std::move(phrase));
    }
}

/// A miss has them too, so that a goal can ask for them: the hit is then infinitely far away.
void addRayFacts(Facts& facts, const Scene& scene, size_t ray) {
    const RayHit none{std::numeric_limits<double>::infinity(), {}, {}};
    const RayHit hit = hitOfPair(scene).value_or(none);
    const std::optional<Sighting> seen = nearestHit(scene, ray);
    facts.insert(facts.end(), {{"ray.distance", tidy(hit.distance)},
                               {"ray.x", tidy(hit.point.x)},
                               {"ray.y", tidy(hit.point.y)},
                               {"ray.normal.x", tidy(hit.normal.x)},
                               {"ray.normal.y", tidy(hit.normal.y)},
                               {"sight", seen ? scene.idOf(seen->shape) : std::string("nothing")},
                               {"sight.distance", tidy(seen ? seen->hit.distance : none.distance)}});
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

void addShapeFacts(Facts& facts, const std::string& prefix, const Shape& shape) {
    for (const ShapePart& part : partsOf(shape)) {
        if (part.value) facts.push_back({prefix + std::string(part.key), *part.value});
    }
    facts.insert(facts.end(), {{prefix + "bounds.width", bounds(shape).width()},
                               {prefix + "bounds.height", bounds(shape).height()}});
    if (takesCorners(shape)) {
        facts.insert(facts.end(), {{prefix + "corners", static_cast<double>(cornersOf(shape).size())},
                                   {prefix + "parts", static_cast<double>(hullsOf(shape).size())},
                                   {prefix + "concave", isConcave(shape)}});
    }
}

Facts sceneFacts(const Scene& scene) {
    if (!scene.hasPair()) {
        Facts facts;
        addFactsByName(facts, scene);
        return facts;
    }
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
    facts.push_back({"distance", trace.hit ? 0 : tidy(distanceBetween(scene.shapeA(), scene.shapeB()))});
    if (const std::optional<size_t> ray = rayOfPair(scene)) {
        addRayFacts(facts, scene, *ray);
    } else {
        facts.push_back(
            {"swing.gap", tidy(shadowsOf(scene.shapeA(), scene.shapeB(), arrowAt(scene.axis.swing)).gap())});
    }
    if (scene.compared()) {
        const bool other = mistakenVerdict(*scene.compared(), scene.shapeA(), scene.shapeB(), trace.touching);
        facts.insert(
            facts.end(),
            {{"false_hit", other && !trace.hit}, {"false_miss", !other && trace.hit}, {"fooled", other != trace.hit}});
    }
    for (Fact& fact : facts) fact.givesVerdictAway = true;
    facts.insert(facts.end(), {{"a", scene.idOf(scene.a)},
                               {"b", scene.idOf(scene.b)},
                               {"swing", scene.axis.swing},
                               {"rule", std::string(nameOf(trace.touching))},
                               {"operator", std::string(trace.ruleOperator())}});
    double colliding = 0;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        if (index != scene.a && collides(scene.shapeA(), scene.shapes[index].shape, scene.touching)) ++colliding;
    }
    facts.push_back({"a.hits", colliding, true});
    addShapeFacts(facts, "a.", scene.shapeA());
    addShapeFacts(facts, "b.", scene.shapeB());
    if (scene.crowd) {
        for (Fact& fact : crowdFacts(scene)) facts.push_back(std::move(fact));
    }
    if (scene.motion) addThrowFacts(facts, scene);
    addFactsByName(facts, scene);
    return facts;
}

bool isGiven(const Scene& scene, std::string_view name) {
    const size_t dot = name.rfind('.');
    const auto shape = dot == std::string_view::npos ? std::nullopt : findShape(scene, name.substr(0, dot));
    if (!shape) return false;
    const std::span<const ShapeField> fields = settableFields(scene.shapes[*shape].shape);
    return std::any_of(fields.begin(), fields.end(),
                       [&](const ShapeField& field) { return field.key == name.substr(dot + 1); });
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
    for (const SceneShape& entry : scene.shapes) {
        if (!entry.name.empty()) titles_.emplace(entry.name, entry.title.empty() ? entry.name : entry.title);
    }
    if (!scene.hasPair() || scene.world) return;
    number_ = scene.trace().numberStyle();
    names_ = scene.names();
}

void FactWriter::explainWith(Glossary glossary, Secrets secrets) {
    glossary_ = std::move(glossary);
    secrets_ = std::move(secrets);
}

bool FactWriter::hides(const Fact& fact) const {
    if (!conceal_ || !secrets_) return conceal_ && fact.givesVerdictAway;
    if (secrets_->hides(glossary_.usualName(fact.name))) return true;
    // The test has said what each of its own numbers gives away. Of any other, that is not known.
    const Words& words = glossary_.words();
    const bool measured =
        std::holds_alternative<double>(fact.value) &&
        std::any_of(words.begin(), words.end(), [&](const Word& word) { return word.name == fact.name; });
    return fact.givesVerdictAway && !measured;
}

Phrase FactWriter::phraseFor(std::string text, std::string_view name) const {
    const std::optional<Meaning> meaning = glossary_.find(name);
    if (!meaning) return {std::move(text)};
    // A bystander's grey would make its name fainter than the words around it.
    return {std::move(text), meaning->ink == Ink::Muted ? Ink::Text : meaning->ink, std::string(name)};
}

std::vector<Phrase> FactWriter::phrasesOfCode(std::string_view code) const {
    std::vector<Phrase> phrases;
    while (!code.empty()) {
        size_t length = 0;
        while (length < code.size() && (isInName(code[length]) || code[length] == '.')) ++length;
        const std::string token(code.substr(0, std::max<size_t>(length, 1)));
        addPhrase(phrases, length > 0 ? phraseFor(token, token) : Phrase{token});
        code.remove_prefix(token.size());
    }
    return phrases;
}

std::vector<Phrase> FactWriter::phrasesOfWords(std::string_view text) const {
    const std::string lower = lowerCase(text);
    std::map<size_t, std::pair<size_t, const Word*>> found;  // By where it starts: its length and its word.
    for (const Word& word : glossary_.words()) {
        for (const std::string& form : word.inProse) {
            for (size_t at = lower.find(form); at != std::string::npos; at = lower.find(form, at + 1)) {
                const size_t end = at + form.size();
                if ((at == 0 || partsWordsAt(lower, at - 1)) && partsWordsAt(lower, end))
                    found[at] = {form.size(), &word};
            }
        }
    }
    std::vector<Phrase> phrases;
    size_t done = 0;
    for (const auto& [start, match] : found) {
        if (start < done) continue;
        addPhrase(phrases, {std::string(text.substr(done, start - done))});
        phrases.push_back({std::string(text.substr(start, match.first)), match.second->ink, match.second->name});
        done = start + match.first;
    }
    addPhrase(phrases, {std::string(text.substr(done))});
    return phrases;
}

std::vector<Phrase> FactWriter::phrases(const Span& span) const {
    if (secrets_ && span.style == Span::Style::Code) return phrasesOfCode(span.text);
    if (secrets_ && (span.style == Span::Style::Plain || span.style == Span::Style::Italic))
        return phrasesOfWords(span.text);
    Phrase whole =
        secrets_ && span.style != Span::Style::Address ? phraseFor(text(span), span.text) : Phrase{text(span)};
    if (const Owner owner = ownerOf(span); !whole.ink && owner != Owner::Neither)
        whole.ink = owner == Owner::First ? Ink::A : Ink::B;
    return {whole};
}

std::string FactWriter::text(const Span& span) const {
    if (span.style != Span::Style::Live) return span.text;
    const Fact* fact = findFact(facts_, span.text);
    if (!fact || hides(*fact)) return "?";
    if (const auto* number = std::get_if<double>(&fact->value))
        return number_ ? (*number_)(*number) : roundedNumber(*number);
    const bool* flag = std::get_if<bool>(&fact->value);
    const std::string word = flag ? std::string(*flag ? "true" : "false") : std::get<std::string>(fact->value);
    const bool namesShape = fact->name == "a" || fact->name == "b" || fact->name == "sight";
    if (const auto title = titles_.find(word); namesShape && title != titles_.end()) return title->second;
    return translatesValues ? wordForValue(word) : word;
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
