#include "games/platformer/platformer.h"

#include "games/referee.h"

namespace hitbox::platformer {
namespace {

/// The solid that stops a player who drops this far from `feet`.
std::optional<size_t> solidUnder(Vec2 feet, double drop, const GameSettings& settings) {
    const double bottomBefore = bounds(testedBox(feet, settings)).bottom;
    const Shape player = testedBox(feet + Vec2{0, drop}, settings);
    const auto all = solids();
    for (size_t index = 0; drop > 0 && index < all.size(); ++index) {
        // A platform holds only what came from above, so the player can jump up through it.
        const bool holds =
            index == kGround || (settings.on(Setting::Landing) && bottomBefore <= bounds(all[index]).top);
        if (holds && countsAsHit(player, all[index], settings)) return index;
    }
    return std::nullopt;
}

void fall(State& state, bool jump, const GameSettings& settings) {
    const bool wasStanding = state.standingOn.has_value();
    if (jump && wasStanding) state.fallingSpeed = kJumpSpeed;
    state.fallingSpeed = std::min(state.fallingSpeed + kGravity, kTopFallingSpeed);
    state.standingOn = solidUnder(state.feet, state.fallingSpeed, settings);
    state.feet.y += state.fallingSpeed;
    if (!state.standingOn) return;
    state.sunkToY = state.feet.y;
    state.feet.y -= bounds(testedBox(state.feet, settings)).bottom - bounds(solids()[*state.standingOn]).top;
    state.fallingSpeed = 0;
    state.newContact = !wasStanding;
}

bool atGoal(Vec2 feet, const GameSettings& settings) {
    return countsAsHit(testedBox(feet, settings), testedBox(kGoal, settings), settings);
}

}  // namespace

const GameKind& kind() {
    static const GameKind kKind{
        .id = "platformer",
        .title = msg("Platform goal"),
        .aim = msg("Walk to the goal, and watch game_over. With gravity on, ↑ jumps."),
        .invitation = msg("Walk with ← →, or press and hold on the field"),
        .field = kField,
        .takesJumpKey = true,
        .settings = {flagSetting(Setting::Respond, "respond", msg("Respond to game_over")),
                     flagSetting(Setting::Gravity, "gravity", msg("Gravity and jumping")),
                     initiallyOn(flagSetting(Setting::Landing, "landing", msg("Land on platforms"))),
                     flagSetting(Setting::IgnoreOrigin, "ignore_origin", msg("Bug: ignore the origin"))},
        .start = [](const GameSettings&) -> std::unique_ptr<GameState> { return std::make_unique<State>(); },
        .refereeTasks = {"rect-rect", "rect-rect-origin"},
        .onWithReferee = {Setting::Gravity, Setting::Respond}};
    return kKind;
}

Shape testedBox(Vec2 feet, const GameSettings& settings) {
    return settings.on(Setting::IgnoreOrigin) ? makeRect(feet.x, feet.y, kSpriteSize, kSpriteSize) : sprite(feet);
}

void State::advance(const GameInput& input, const GameSettings& settings) {
    const bool wasAtGoal = atGoal(feet, settings);
    newContact = false;
    sunkToY.reset();
    const double stride = input.pointerX ? std::round(*input.pointerX) - feet.x : input.move * kWalkingSpeed;
    constexpr double kHalf = kSpriteSize / 2;
    feet.x = std::clamp(feet.x + std::clamp(stride, -kWalkingSpeed, kWalkingSpeed), kHalf, kField.x - kHalf);
    if (settings.on(Setting::Gravity)) {
        fall(*this, input.jump, settings);
    } else {
        standingOn = solidUnder(feet, kGravity, settings);
    }
    if (atGoal(feet, settings)) {
        gameOver = true;
        newContact = newContact || !wasAtGoal;
    }
    stopped = gameOver && settings.on(Setting::Respond);
}

void State::reconsider(const GameSettings& settings) {
    stopped = gameOver && settings.on(Setting::Respond);
    if (standingOn) standingOn = solidUnder(feet, kGravity, settings);
    if (!standingOn) sunkToY.reset();
}

void State::steer(GameInput& input, const FieldPointer& pointer) const {
    input.pointerX = pointer.held ? std::optional(pointer.at.x) : std::nullopt;
    input.jump = input.jump || (pointer.held && pointer.at.y < feet.y - 2 * kSpriteSize);
}

std::string State::ending() const {
    if (feet.y > kField.y + 2 * kSpriteSize) return tr("The player fell through the ground");
    return stopped ? tr("Game over") : "";
}

Facts State::watch() const {
    return {{"game_over", gameOver},
            {"stopped", stopped},
            {"player.x", feet.x},
            {"player.y", feet.y},
            {"velocity_y", fallingSpeed},
            {"on_ground", standingOn == kGround},
            {"on_platform", standingOn > kGround}};
}

Scene State::testedPair(const GameSettings& settings) const {
    const bool landing = sunkToY && !atGoal(feet, settings) && (newContact || standingOn > kGround);
    if (!landing)
        return {{titledShape(testedBox(feet, settings), msg("player")),
                 titledShape(testedBox(kGoal, settings), msg("goal"))}};
    return {{titledShape(testedBox({feet.x, *sunkToY}, settings), msg("player")),
             titledShape(solids()[*standingOn], standingOn == kGround ? msg("ground") : msg("platform"))}};
}

}  // namespace hitbox::platformer
