#include "games/collector/collector.h"

#include "base/random.h"
#include "games/collector/replay.h"
#include "games/referee.h"
#include "shapes/contact.h"

namespace hitbox::collector {
namespace {

constexpr int kStepsApart = 45;
constexpr int kHeadStart = 2;  // Objects that are already falling when the game opens.
constexpr int kLongestFall = 290;
constexpr double kPaddleSpeed = 7;
constexpr double kWrongPaddleWidth = 50;

Random randomFor(int number, const GameSettings& settings) {
    return Random(static_cast<uint64_t>(settings[Setting::Seed]) << 32 | static_cast<uint64_t>(number));
}

Object objectNumber(int number, const GameSettings& settings) {
    Random random = randomFor(number, settings);
    constexpr int kMargin = 30;
    return {number, random.chance(35),
            static_cast<double>(random.between(kMargin, static_cast<int>(kField.x) - kMargin)),
            random.between(5, 7) / 2.0, (number - kHeadStart) * kStepsApart};
}

/// A careless player, who meets most objects with a corner of the paddle: that is where the two rules differ.
double autopilotTarget(const State& state, const GameSettings& settings) {
    std::optional<Object> next;
    for (const Object& object : objectsAt(state.step, settings)) {
        const double y = object.at(state.step).middle.y;
        if (y < kPaddleY - 6 && (!next || y > next->at(state.step).middle.y)) next = object;
    }
    if (!next) return state.paddleX;
    Random random(randomFor(next->number, settings).next());
    return next->x + (next->x > state.paddleX ? -1 : 1) * (kPaddleSize.x / 2 + random.between(-4, 17));
}

double steered(const State& state, const GameInput& input, const GameSettings& settings) {
    double x = input.pointerX ? std::round(*input.pointerX) : state.paddleX + input.move * kPaddleSpeed;
    if (settings.on(Setting::Autopilot)) {
        x = state.paddleX + std::clamp(autopilotTarget(state, settings) - state.paddleX, -kPaddleSpeed, kPaddleSpeed);
    }
    return std::clamp(x, kPaddleSize.x / 2, kField.x - kPaddleSize.x / 2);
}

/// The outcome once every contact of a step has been applied.
Outcome judge(const State& state, const GameSettings& settings) {
    if (settings.choice<Setup>(Setting::Setup) == Setup::Endless) return Outcome::Playing;
    const bool won = state.score >= kWinningScore;
    const bool lost = state.lives <= 0;
    constexpr std::array kTies{Outcome::Won, Outcome::Lost, Outcome::Drawn};
    if (won && lost) return kTies[static_cast<size_t>(settings[Setting::Tie])];
    if (won) return Outcome::Won;
    return lost ? Outcome::Lost : Outcome::Playing;
}

std::unique_ptr<GameState> start(const GameSettings& settings) {
    auto state = std::make_unique<State>();
    if (settings.choice<Setup>(Setting::Setup) == Setup::Tie) {
        state->score = kWinningScore - 1;
        state->lives = 1;
    }
    return state;
}

}  // namespace

const GameKind& kind() {
    static const GameKind kKind{
        .id = "collector",
        .title = msg("Gem collector"),
        .aim = msg("Catch 20 gems before three hazards catch you."),
        .invitation = msg("Press Play, then steer with the pointer or ← →"),
        .invitationHeight = 0.74,
        .field = kField,
        .settings = {choiceSetting(Setting::Rule, "rule", msg("Rule"), {msg("nearest"), msg("band")}),
                     numberSetting(Setting::Allowance, "allowance", msg("Band allowance"), 15, 40),
                     flagSetting(Setting::Zones, "zones", msg("Show catch zones")),
                     flagSetting(Setting::NoConsumption, "no_consumption", msg("Bug: nothing is consumed")),
                     flagSetting(Setting::WrongPaddle, "wrong_paddle", msg("Bug: a second paddle size")),
                     flagSetting(Setting::OneRadius, "one_radius", msg("Bug: one radius for all")),
                     restarting(choiceSetting(Setting::Setup, "setup", msg("Set-up"),
                                              {msg("set-up of a game", "normal"), msg("set-up of a game", "tie"),
                                               msg("set-up of a game", "endless")})),
                     choiceSetting(Setting::Tie, "tie", msg("A tie is a"),
                                   {msg("a tie is a", "win"), msg("a tie is a", "loss"), msg("a tie is a", "draw")}),
                     flagSetting(Setting::Autopilot, "autopilot", msg("Autopilot")),
                     restarting(numberSetting(Setting::Seed, "seed", msg("Seed"), 1, 99))},
        .start = start,
        .comparison = &bandAgainstNearest(),
        .refereeTasks = {"circle-rect"}};
    return kKind;
}

std::vector<Object> objectsAt(int step, const GameSettings& settings) {
    std::vector<Object> objects;
    if (settings.choice<Setup>(Setting::Setup) == Setup::Tie && step < kLongestFall) {
        // Both reach the paddle on one step: the band needs their centres level, the nearest point their lowest points.
        const int gemLead =
            settings.choice<CatchRule>(Setting::Rule) == CatchRule::Nearest && !settings.on(Setting::OneRadius) ? 1 : 0;
        objects = {{0, false, kField.x / 2 - 20, 3, -100 - gemLead}, {1, true, kField.x / 2 + 20, 3, -100}};
    }
    for (int number = std::max(0, (step - kLongestFall) / kStepsApart); number <= step / kStepsApart + kHeadStart + 1;
         ++number) {
        const Object object = objectNumber(number, settings);
        const bool early = settings.choice<Setup>(Setting::Setup) == Setup::Tie && object.appears < kStepsApart;
        const Bounds box = bounds(object.at(step).shape());
        if (!early && box.bottom > 0 && box.top < kField.y) objects.push_back(object);
    }
    return objects;
}

Shape drawnPaddle(double paddleX) {
    return makeRect(paddleX, kPaddleY, kPaddleSize.x, kPaddleSize.y, kPaddleSize.x / 2, 0);
}

Shape testedPaddle(double paddleX, const GameSettings& settings) {
    if (!settings.on(Setting::WrongPaddle)) return drawnPaddle(paddleX);
    return makeRect(paddleX, kPaddleY, kWrongPaddleWidth, kPaddleSize.y, kWrongPaddleWidth / 2, 0);
}

double testedRadius(double radius, const GameSettings& settings) {
    return settings.on(Setting::OneRadius) ? kGemRadius : radius;
}

std::pair<Shape, Shape> testedShapes(const Disc& object, double paddleX, CatchRule rule, const GameSettings& settings) {
    const Shape paddle = testedPaddle(paddleX, settings);
    if (rule == CatchRule::Band) {
        const Bounds band = bounds(paddle).grown(settings[Setting::Allowance]);
        return {makePoint(object.middle.x, object.middle.y),
                makeRect(band.left, band.top, band.width(), band.height())};
    }
    return {Disc{object.middle, testedRadius(object.radius, settings)}.shape(), paddle};
}

bool catches(const Disc& object, double paddleX, CatchRule rule, const GameSettings& settings) {
    const auto shapes = testedShapes(object, paddleX, rule, settings);
    return countsAsHit(shapes.first, shapes.second, settings);
}

void State::advance(const GameInput& input, const GameSettings& settings) {
    paddleX = steered(*this, input, settings);
    ++step;
    touching.reset();
    newContact = false;
    State::Marks onField;
    for (const Object& object : objectsAt(step, settings)) {
        const size_t bit = mark(object.number);
        onField.set(bit);
        if (consumed[bit] || !catches(object.at(step), paddleX, settings.choice<CatchRule>(Setting::Rule), settings))
            continue;
        if (object.hazard) {
            if (settings.choice<Setup>(Setting::Setup) != Setup::Endless) lives = std::max(0, lives - 1);
        } else {
            ++score;
            if (!touched[bit]) ++gemsTouched;
        }
        newContact = newContact || !touched[bit];
        touching.set(bit);
        touched.set(bit);
        consumed[bit] = !settings.on(Setting::NoConsumption);
    }
    consumed &= onField;
    touched &= onField;
    outcome = judge(*this, settings);
}

void State::reconsider(const GameSettings& settings) {
    outcome = judge(*this, settings);
}

void State::steer(GameInput& input, const FieldPointer& pointer) const {
    if (pointer.moved) input.pointerX = pointer.at.x;
}

std::string State::ending() const {
    constexpr std::array kEndings{Message(), msg("You win"), msg("You lose"), msg("A draw")};
    return tr(kEndings[static_cast<size_t>(outcome)]);
}

Facts State::watch() const {
    constexpr std::array<std::string_view, 4> kOutcomes{"playing", "won", "lost", "drawn"};
    return {{"score", static_cast<double>(score)},
            {"lives", static_cast<double>(lives)},
            {"gems_touched", static_cast<double>(gemsTouched)},
            {"paddle_x", paddleX},
            {"outcome", std::string(kOutcomes[static_cast<size_t>(outcome)])}};
}

Scene State::testedPair(const GameSettings& settings) const {
    const auto rule = settings.choice<CatchRule>(Setting::Rule);
    Scene pair;
    std::pair<bool, double> closest;
    for (const Object& object : objectsAt(step, settings)) {
        const size_t bit = mark(object.number);
        const auto shapes = testedShapes(object.at(step), paddleX, rule, settings);
        const std::pair<bool, double> rank{touching[bit], pushOut(shapes.first, shapes.second).depth};
        if ((consumed[bit] && !touching[bit]) || (pair.hasPair() && rank <= closest)) continue;
        closest = rank;
        pair.shapes = {{shapes.first, fmt::format("{} {}", object.hazard ? "hazard" : "gem", object.number + 1)},
                       titledShape(shapes.second, rule == CatchRule::Band ? msg("band") : msg("paddle"))};
        if (object.name() != pair.shapes.front().name) pair.shapes.front().title = object.name();
    }
    return pair;
}

}  // namespace hitbox::collector
