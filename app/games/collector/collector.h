#pragma once

#include <bitset>

#include "games/game_kind.h"

/// Gems and hazards fall on a paddle, which catches them by a forgiving band or by the nearest point.
namespace hitbox::collector {

const GameKind& kind();

enum class Setting { Rule, Allowance, Zones, NoConsumption, WrongPaddle, OneRadius, Setup, Tie, Autopilot, Seed };
enum class CatchRule { Nearest, Band };
enum class Setup { Normal, Tie, Endless };

// Drawing and collision both read these, and no others.
inline constexpr Vec2 kField{540, 540};
inline constexpr Vec2 kPaddleSize{90, 18};
inline constexpr double kPaddleY = kField.y - 60;
inline constexpr double kGemRadius = 12;
inline constexpr double kHazardRadius = 15;
inline constexpr int kWinningScore = 20;
inline constexpr int kLives = 3;

struct Disc {
    Vec2 middle;
    double radius = 0;

    Shape shape() const { return makeCircle(middle.x, middle.y, radius); }
};

/// A gem or a hazard. Its whole fall follows from the seed and its number, so a replay meets the same objects.
struct Object {
    int number = 0;
    bool hazard = false;
    double x = 0;
    double speed = 0;
    int appears = 0;  ///< The step at which its centre is at y = 0.

    Disc at(int step) const { return {{x, speed * (step - appears)}, hazard ? kHazardRadius : kGemRadius}; }
    std::string name() const { return hazard ? tr("hazard {}", number + 1) : tr("gem {}", number + 1); }
};

enum class Outcome { Playing, Won, Lost, Drawn };

struct State final : GameState {
    /// One bit an object, by its number modulo the size: far more than are ever on the field together.
    using Marks = std::bitset<32>;
    static size_t mark(int number) { return static_cast<size_t>(number) % Marks().size(); }

    std::unique_ptr<GameState> copy() const override { return std::make_unique<State>(*this); }
    void advance(const GameInput& input, const GameSettings& settings) override;
    void reconsider(const GameSettings& settings) override;
    void steer(GameInput& input, const FieldPointer& pointer) const override;
    std::string ending() const override;
    Facts watch() const override;

    /// The pair that is in contact, or else the closest.
    Scene testedPair(const GameSettings& settings) const override;
    void draw(Sketch& sketch, const GameSettings& settings, const GameFigureOptions& options) const override;

    int step = 0;
    double paddleX = kField.x / 2;
    int score = 0;
    int lives = kLives;
    int gemsTouched = 0;
    Marks consumed;
    Marks touched;   ///< At any step so far.
    Marks touching;  ///< At this step.
    Outcome outcome = Outcome::Playing;
};

std::vector<Object> objectsAt(int step, const GameSettings& settings);
Shape drawnPaddle(double paddleX);
Shape testedPaddle(double paddleX, const GameSettings& settings);

/// The radius that the nearest-point rule is given for an object of this one.
double testedRadius(double radius, const GameSettings& settings);

/// What a rule hands to the geometry. The band is a point in a grown rectangle, which is why it forgets the radius.
std::pair<Shape, Shape> testedShapes(const Disc& object, double paddleX, CatchRule rule, const GameSettings& settings);
bool catches(const Disc& object, double paddleX, CatchRule rule, const GameSettings& settings);

}  // namespace hitbox::collector
