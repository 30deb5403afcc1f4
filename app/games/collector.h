#pragma once

#include <bitset>

#include "explain/fact.h"
#include "games/input.h"
#include "games/settings.h"
#include "scene/scene.h"

namespace hitbox::collector {

// Drawing and collision both read these, and no others.
inline constexpr Vec2 kField{540, 540};
inline constexpr Vec2 kPaddleSize{90, 18};
inline constexpr double kPaddleY = kField.y - 60;
inline constexpr double kGemRadius = 12;
inline constexpr double kHazardRadius = 15;
inline constexpr int kWinningScore = 20;
inline constexpr int kLives = 3;

/// A gem or a hazard. Its whole fall follows from the seed and its number, so a replay meets the same objects.
struct Object {
    int number = 0;
    bool hazard = false;
    double x = 0;
    double speed = 0;
    int appears = 0;  ///< The step at which its centre is at y = 0.

    Shape at(int step) const { return makeCircle(x, speed * (step - appears), hazard ? kHazardRadius : kGemRadius); }
    std::string name() const { return (hazard ? "hazard " : "gem ") + std::to_string(number + 1); }
};

enum class Outcome { Playing, Won, Lost, Drawn };

struct State {
    /// One bit an object, by its number modulo the size: far more than are ever on the field together.
    using Marks = std::bitset<32>;
    static size_t mark(int number) { return static_cast<size_t>(number) % Marks().size(); }

    int step = 0;
    double paddleX = kField.x / 2;
    int score = 0;
    int lives = kLives;
    int gemsTouched = 0;
    Marks consumed;
    Marks touched;   ///< At any step so far.
    Marks touching;  ///< At this step.
    bool newContact = false;
    Outcome outcome = Outcome::Playing;

    bool over() const { return outcome != Outcome::Playing; }
    friend bool operator==(const State&, const State&) = default;
};

State start(const GameSettings& settings);
State advance(State state, const GameInput& input, const GameSettings& settings);
Facts watch(const State& state, const GameSettings& settings);

/// The pair that is in contact, or else the closest, exactly as the game tests it.
Scene testedPair(const State& state, const GameSettings& settings);

/// The outcome once every contact of a step has been applied.
Outcome judge(const State& state, const GameSettings& settings);

std::vector<Object> objectsAt(int step, const GameSettings& settings);
Shape drawnPaddle(double paddleX);
Shape testedPaddle(double paddleX, const GameSettings& settings);

/// What a rule hands to the geometry. The band is a point in a grown rectangle, which is why it forgets the radius.
std::pair<Shape, Shape> testedShapes(Shape object, double paddleX, CatchRule rule, const GameSettings& settings);
bool catches(const Shape& object, double paddleX, CatchRule rule, const GameSettings& settings);

}  // namespace hitbox::collector
