#include "pairs/engine.h"

#include "base/input_error.h"
#include "base/text.h"
#include "pairs/engines/libraries.h"
#include "pairs/engines/library_geometry.h"
#include "pairs/trace.h"

namespace hitbox {
namespace {

/// As a program would hand it to a library, none of which has origins or turned rectangles.
Shape asHandedOver(const Shape& shape) {
    if (const Rect* rect = std::get_if<Rect>(&shape)) {
        if (rect->isTurned()) return Polygon{rect->corners()};
        return Rect{rect->x - rect->originX, rect->y - rect->originY, rect->width, rect->height};
    }
    if (const Circle* circle = std::get_if<Circle>(&shape))
        return Circle{circle->x - circle->originX, circle->y - circle->originY, circle->radius};
    return shape;
}

/// Puts shapes into a library's numbers, and remembers what that changed.
class NumberIntake {
public:
    explicit NumberIntake(const Engine& engine) : engine_(engine) {}

    Shape take(Shape shape) {
        for (const ShapeField& field : fieldsOf(shape)) {
            double& number = numberIn(shape, field);
            const double given = number;
            // Only rectangles and points hold whole numbers. A pygame sprite's radius is any Python number.
            if (engine_.numbers == Engine::Numbers::Whole && field.key != "radius") number = std::trunc(given);
            if (engine_.numbers == Engine::Numbers::Single) number = static_cast<float>(given);
            if (number != given) note(given, number);
        }
        return shape;
    }

    /// Empty if nothing changed.
    std::string sentence() const {
        if (changes_.empty()) return "";
        std::string all;
        for (size_t index = 0; index < std::min(changes_.size(), kMostTold); ++index)
            all += (index == 0 ? "" : ", ") + changes_[index];
        if (changes_.size() > kMostTold) all = tr("{} and so on", all);
        return engine_.numbers == Engine::Numbers::Whole ? tr("{} cuts {}.", engine_.title, all)
                                                         : tr("{}'s 32-bit floats round {}.", engine_.title, all);
    }

private:
    static constexpr size_t kMostTold = 8;

    void note(double given, double held) {
        const bool whole = engine_.numbers == Engine::Numbers::Whole;
        const std::string change =
            tr("{} to {}", exactNumber(given), whole ? exactNumber(held) : library::shown(static_cast<float>(held)));
        if (std::find(changes_.begin(), changes_.end(), change) == changes_.end()) changes_.push_back(change);
    }

    const Engine& engine_;
    std::vector<std::string> changes_;
};

std::string nounForEngines(const Shape& shape) {
    return isTurned(shape) ? tr("turned rectangle") : tr(namesOf(shape).noun);
}

std::string whyVerdictsDiffer(const Engine& engine, const Trace& own) {
    if (own.exactlyTouching) {
        return own.hit ? tr("Hitbox finds that the shapes exactly touch, and counts that as a hit.")
                       : tr("Hitbox finds that the shapes exactly touch, and counts that as a miss.");
    }
    return engine.numbers == Engine::Numbers::Single
               ? tr("So near to touching, the rounding of 32-bit arithmetic decides.")
               : tr("So near to touching, rounding decides, and Hitbox does its arithmetic in another order.");
}

}  // namespace

std::span<const Engine* const> allEngines() {
    static const std::array kAll{&library::pygame(),       &library::sdl2(),  &library::sfml(),  &library::phaser(),
                                 &library::phaserArcade(), &library::godot(), &library::raylib()};
    return kAll;
}

const Engine& engineNamed(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kSpellings{{
        {"pygame2", "pygame"},
        {"sdl", "sdl2"},
        {"sfml2", "sfml"},
        {"phaser3", "phaser"},
        {"phasergeom", "phaser"},
        {"phaser3geom", "phaser"},
        {"arcade", "phaser-arcade"},
        {"phaserarcade", "phaser-arcade"},
        {"phaser3arcade", "phaser-arcade"},
        {"phaserarcadephysics", "phaser-arcade"},
        {"godot3", "godot"},
    }};
    std::string wanted = lowerCase(trimmed(name));
    std::erase_if(wanted,
                  [](char letter) { return std::string_view(" -_.()").find(letter) != std::string_view::npos; });
    for (const auto& [spelling, id] : kSpellings) {
        if (wanted == spelling) wanted = id;
    }
    std::vector<std::string_view> ids;
    for (const Engine* engine : allEngines()) {
        if (engine->id == wanted) return *engine;
        ids.push_back(engine->id);
    }
    throw InputError({"", 0, withNameAdvice(tr("--engine: there is no engine {}", inQuotes(name)), name, ids)});
}

EngineAnswer askEngine(const Engine& engine, const Shape& a, const Shape& b, std::optional<Touching> touching) {
    NumberIntake intake(engine);
    const Shape heldA = intake.take(asHandedOver(a));
    const Shape heldB = intake.take(asHandedOver(b));
    const std::optional<library::Ruling> ruling = engine.rule(heldA, heldB);
    if (!ruling) return {.engine = &engine, .why = tr(engine.otherwise, nounForEngines(a), nounForEngines(b))};

    const library::Finding& finding = ruling->finding;
    const Trace own = traceCollision(a, b, touching);
    EngineAnswer answer{&engine, finding.hit, ruling->function, finding.hit != own.hit};
    const auto add = [&](const std::string& sentence) {
        if (!sentence.empty()) answer.why += (answer.why.empty() ? "" : " ") + sentence;
    };
    if (isTurned(a) || isTurned(b)) add(tr("A turned rectangle is given as the polygon of its corners."));
    // A cut shows in the numbers that follow. Rounding to floats is worth telling only where it may have mattered.
    const bool whole = engine.numbers == Engine::Numbers::Whole;
    if (whole || (answer.differs && !finding.ownRule)) add(intake.sentence());
    add(finding.sentence);
    const bool cutsExplain = whole && !intake.sentence().empty();
    if (answer.differs && (own.exactlyTouching || (!finding.ownRule && !cutsExplain)))
        add(whyVerdictsDiffer(engine, own));
    return answer;
}

std::string engineAnswerAsText(const EngineAnswer& answer) {
    const Engine& engine = *answer.engine;
    const std::string name = engine.evidence == Engine::Evidence::Tested
                                 ? fmt::format("{} {}", engine.title, engine.version)
                                 : tr("{} {} (read from its source)", engine.title, engine.version);
    if (!answer.hit) return tr("{}: no answer. {}", name, answer.why) + "\n";
    const std::string verdict = *answer.hit ? tr("HIT") : tr("MISS");
    return (answer.differs ? tr("{}, {}: {}, unlike Hitbox. {}", name, answer.function, verdict, answer.why)
                           : tr("{}, {}: {}, as in Hitbox. {}", name, answer.function, verdict, answer.why)) +
           "\n";
}

}  // namespace hitbox
