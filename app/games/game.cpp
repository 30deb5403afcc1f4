#include "games/game.h"

namespace hitbox {

Game::Game(GameKind kind, const GameSettings& settings) : kind_(kind), settings_(settings) {
    restart();
}

void Game::restart() {
    const std::array<GameState, 3> starts{collector::start(settings_), platformer::State{}, bounce::State{}};
    history_ = {starts[static_cast<size_t>(kind_)]};
    firstStep_ = 0;
    shown_ = 0;
}

void Game::set(Setting setting, int value) {
    if (settings_[setting] == value) return;
    settings_[setting] = value;
    if (allSettings()[static_cast<size_t>(setting)].restarts) restart();
    // Responses and policies read the state as it stands, so the learner sees them act without another step.
    if (auto* gems = std::get_if<collector::State>(&history_[shown_]); gems && setting == Setting::Tie) {
        gems->outcome = collector::judge(*gems, settings_);
        history_.resize(shown_ + 1);
    }
    if (auto* goal = std::get_if<platformer::State>(&history_[shown_]); goal && setting == Setting::Respond) {
        goal->stopped = goal->gameOver && value != 0;
        history_.resize(shown_ + 1);
    }
}

void Game::advance(const GameInput& input) {
    if (over()) return;
    using bounce::advance, collector::advance, platformer::advance;
    const GameState next =
        std::visit([&](const auto& now) -> GameState { return advance(now, input, settings_); }, state());
    history_.resize(shown_ + 1);
    history_.push_back(next);
    if (history_.size() > kRememberedSteps + 1) {
        history_.pop_front();
        ++firstStep_;
    }
    shown_ = history_.size() - 1;
}

void Game::seek(int step) {
    shown_ = static_cast<size_t>(std::clamp(step, firstStep_, lastStep()) - firstStep_);
}

bool Game::over() const {
    return std::visit([](const auto& now) { return now.over(); }, state());
}

bool Game::newContact() const {
    return std::visit([](const auto& now) { return now.newContact; }, state());
}

Vec2 Game::field() const {
    constexpr std::array kFields{collector::kField, platformer::kField, bounce::kField};
    return kFields[static_cast<size_t>(kind_)];
}

Scene Game::testedPair() const {
    using bounce::testedPair, collector::testedPair, platformer::testedPair;
    return std::visit([&](const auto& now) { return testedPair(now, settings_); }, state());
}

Facts Game::watch() const {
    using bounce::watch, collector::watch, platformer::watch;
    return std::visit([&](const auto& now) { return watch(now, settings_); }, state());
}

Facts Game::facts() const {
    Facts facts = watch();
    const Scene pair = testedPair();
    facts.push_back({"step", static_cast<double>(step())});
    facts.push_back({"contact", pair.hasPair() && pair.trace().hit});
    for (const SettingInfo& info : allSettings()) {
        if (info.game != kind_) continue;
        const int value = settings_[info.setting];
        Fact fact{std::string(info.key), static_cast<double>(value)};
        if (info.kind == SettingInfo::Kind::Flag) fact.value = value != 0;
        if (info.kind == SettingInfo::Kind::Choice) fact.value = std::string(info.choices[static_cast<size_t>(value)]);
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
