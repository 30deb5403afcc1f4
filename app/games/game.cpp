#include "games/game.h"

#include "pairs/collide.h"

namespace hitbox {

Game::Game(const GameKind& kind, GameSettings settings) : kind_(&kind), settings_(std::move(settings)) {
    history_.push_back(kind.start(settings_));
}

void Game::restartWith(GameSettings settings) {
    Game fresh(*kind_, std::move(settings));
    fresh.replaced_ = lastStep() > 0 ? std::make_shared<Game>(*this) : replaced_;
    *this = std::move(fresh);
}

void Game::restart() {
    restartWith(settings_);
}

void Game::undoRestart() {
    if (const std::shared_ptr<const Game> replaced = replaced_) *this = *replaced;
}

void Game::set(SettingId setting, int value) {
    GameSettings changed = settings_;
    if (std::exchange(changed[setting], value) == value) return;
    if (std::any_of(kind_->settings.begin(), kind_->settings.end(),
                    [&](const SettingInfo& info) { return info.setting == setting && info.restarts; }))
        return restartWith(std::move(changed));
    settings_ = std::move(changed);
    // Responses and policies read the state as it stands, so the learner sees them act without another step.
    for (size_t index = shown_; index < history_.size(); ++index) {
        std::unique_ptr<GameState> state = history_[index]->copy();
        state->reconsider(settings_);
        if (!state->ending().empty()) history_.resize(index + 1);
        history_[index] = std::move(state);
    }
}

void Game::advance(const GameInput& input) {
    if (over()) return;
    std::unique_ptr<GameState> next = state().copy();
    next->advance(input, settings_);
    history_.resize(shown_ + 1);
    history_.push_back(std::move(next));
    if (history_.size() > kRememberedSteps + 1) {
        history_.pop_front();
        ++firstStep_;
    }
    shown_ = history_.size() - 1;
    replaced_.reset();
}

void Game::seek(int step) {
    shown_ = static_cast<size_t>(std::clamp(step, firstStep_, lastStep()) - firstStep_);
}

Facts Game::facts() const {
    Facts facts = watch();
    const Scene pair = testedPair();
    facts.push_back({"step", static_cast<double>(step())});
    facts.push_back({"contact", pair.hasPair() && collides(pair.shapeA(), pair.shapeB(), pair.touching)});
    for (const SettingInfo& info : kind_->settings) {
        const int value = settings_[info.setting];
        Fact fact{std::string(info.key), static_cast<double>(value)};
        if (info.kind == SettingInfo::Kind::Flag) fact.value = value != 0;
        if (info.kind == SettingInfo::Kind::Choice)
            fact.value = std::string(info.choiceKeys()[static_cast<size_t>(value)]);
        facts.push_back(fact);
    }
    return facts;
}

int StepClock::due(double seconds, double speed) {
    constexpr double kLongestFrameSeconds = 0.25;
    constexpr double kRoundingSlack = 1e-6;
    owed_ += std::clamp(seconds, 0.0, kLongestFrameSeconds) * kTicksPerSecond * speed;
    const double steps = std::floor(owed_ + kRoundingSlack);
    owed_ -= steps;
    return static_cast<int>(steps);
}

}  // namespace hitbox
