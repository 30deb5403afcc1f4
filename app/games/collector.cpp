#include "games/collector.h"

#include "base/random.h"
#include "geometry/collide.h"
#include "geometry/push_out.h"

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
        const double y = object.at(state.step).y;
        if (y < kPaddleY - 6 && (!next || y > next->at(state.step).y)) next = object;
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

}  // namespace

std::vector<Object> objectsAt(int step, const GameSettings& settings) {
    std::vector<Object> objects;
    if (settings.choice<CollectorSetup>(Setting::Setup) == CollectorSetup::Tie && step < kLongestFall) {
        // Both reach the paddle on one step: the band needs their centres level, the nearest point their lowest points.
        const int gemLead =
            settings.choice<CatchRule>(Setting::Rule) == CatchRule::Nearest && !settings.on(Setting::OneRadius) ? 1 : 0;
        objects = {{0, false, kField.x / 2 - 20, 3, -100 - gemLead}, {1, true, kField.x / 2 + 20, 3, -100}};
    }
    for (int number = std::max(0, (step - kLongestFall) / kStepsApart); number <= step / kStepsApart + kHeadStart + 1;
         ++number) {
        const Object object = objectNumber(number, settings);
        const bool early =
            settings.choice<CollectorSetup>(Setting::Setup) == CollectorSetup::Tie && object.appears < kStepsApart;
        const Bounds box = bounds(object.at(step));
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

std::pair<Shape, Shape> testedShapes(Shape object, double paddleX, CatchRule rule, const GameSettings& settings) {
    const Shape paddle = testedPaddle(paddleX, settings);
    if (rule == CatchRule::Band) {
        const Bounds band = core(paddle).grown(settings[Setting::Allowance]);
        return {makePoint(object.x, object.y), makeRect(band.left, band.top, band.width(), band.height())};
    }
    if (settings.on(Setting::OneRadius)) object.radius = kGemRadius;
    return {object, paddle};
}

bool catches(const Shape& object, double paddleX, CatchRule rule, const GameSettings& settings) {
    const auto shapes = testedShapes(object, paddleX, rule, settings);
    return collides(shapes.first, shapes.second);
}

State start(const GameSettings& settings) {
    State state;
    if (settings.choice<CollectorSetup>(Setting::Setup) == CollectorSetup::Tie) {
        state.score = kWinningScore - 1;
        state.lives = 1;
    }
    return state;
}

Outcome judge(const State& state, const GameSettings& settings) {
    if (settings.choice<CollectorSetup>(Setting::Setup) == CollectorSetup::Endless) return Outcome::Playing;
    const bool won = state.score >= kWinningScore;
    const bool lost = state.lives <= 0;
    constexpr std::array kTies{Outcome::Won, Outcome::Lost, Outcome::Drawn};
    if (won && lost) return kTies[static_cast<size_t>(settings[Setting::Tie])];
    return won ? Outcome::Won : lost ? Outcome::Lost : Outcome::Playing;
}

State advance(State state, const GameInput& input, const GameSettings& settings) {
    if (state.over()) return state;
    state.paddleX = steered(state, input, settings);
    ++state.step;
    state.touching.reset();
    state.newContact = false;
    State::Marks onField;
    for (const Object& object : objectsAt(state.step, settings)) {
        const size_t mark = State::mark(object.number);
        onField.set(mark);
        if (state.consumed[mark] ||
            !catches(object.at(state.step), state.paddleX, settings.choice<CatchRule>(Setting::Rule), settings))
            continue;
        if (object.hazard) {
            if (settings.choice<CollectorSetup>(Setting::Setup) != CollectorSetup::Endless)
                state.lives = std::max(0, state.lives - 1);
        } else {
            ++state.score;
            if (!state.touched[mark]) ++state.gemsTouched;
        }
        state.newContact = state.newContact || !state.touched[mark];
        state.touching.set(mark);
        state.touched.set(mark);
        state.consumed[mark] = !settings.on(Setting::NoConsumption);
    }
    state.consumed &= onField;
    state.touched &= onField;
    state.outcome = judge(state, settings);
    return state;
}

Facts watch(const State& state, const GameSettings& /*settings*/) {
    constexpr std::array<std::string_view, 4> kOutcomes{"playing", "won", "lost", "drawn"};
    return {{"score", static_cast<double>(state.score)},
            {"lives", static_cast<double>(state.lives)},
            {"gems_touched", static_cast<double>(state.gemsTouched)},
            {"paddle_x", state.paddleX},
            {"outcome", std::string(kOutcomes[static_cast<size_t>(state.outcome)])}};
}

Scene testedPair(const State& state, const GameSettings& settings) {
    const auto rule = settings.choice<CatchRule>(Setting::Rule);
    Scene pair;
    std::pair<bool, double> closest;
    for (const Object& object : objectsAt(state.step, settings)) {
        const size_t mark = State::mark(object.number);
        const auto shapes = testedShapes(object.at(state.step), state.paddleX, rule, settings);
        const std::pair<bool, double> rank{state.touching[mark], pushOut(shapes.first, shapes.second).depth};
        if ((state.consumed[mark] && !state.touching[mark]) || (pair.hasPair() && rank <= closest)) continue;
        closest = rank;
        pair.shapes = {{shapes.first, object.name()}, {shapes.second, rule == CatchRule::Band ? "band" : "paddle"}};
    }
    return pair;
}

}  // namespace hitbox::collector
