#include "games/refereed_game.h"

namespace hitbox {
namespace {

constexpr size_t kMostOrders = 12;

/// More than the remembered steps can ask.
constexpr size_t kMostRulings = 100'000;

std::vector<double> numbersOfPair(const Shape& a, const Shape& b) {
    std::vector<double> numbers;
    for (const Shape* shape : {&a, &b}) {
        for (const ShapeField& field : fieldsOf(*shape)) numbers.push_back(numberIn(*shape, field));
    }
    return numbers;
}

GameSettings settingsWith(Referee& referee, const GameKind& kind) {
    GameSettings settings(kind.settings);
    for (const SettingId flag : kind.onWithReferee) settings[flag] = 1;
    settings.referee = &referee;
    return settings;
}

}  // namespace

RefereedGame::RefereedGame(const GameKind& kind) : game_(kind, settingsWith(*this, kind)), leftAt_(shownState()) {}

std::shared_ptr<const GameState> RefereedGame::shownState() const {
    return game_.history()[static_cast<size_t>(game_.step() - game_.firstStep())];
}

void RefereedGame::followSeeking() {
    if (isWhereLeft()) return;
    leftAt_ = shownState();
    orders_.clear();
    stoppage_.reset();
}

void RefereedGame::order(const GameInput& input) {
    followSeeking();
    stoppage_.reset();
    if (orders_.size() < kMostOrders && !game_.over()) orders_.push_back(input);
}

bool RefereedGame::saysHit(const Shape& a, const Shape& b) {
    const auto known = rulings_.find(numbersOfPair(a, b));
    if (known == rulings_.end()) {
        if (std::count(guessed_.begin(), guessed_.end(), ShapePair{a, b}) == 0) guessed_.push_back({a, b});
        return collides(a, b);
    }
    // After a guess, the real step might never ask this.
    if (!known->second.trouble.empty() && !met_ && guessed_.empty()) met_ = {{a, b}, known->second.trouble};
    return known->second.hit;
}

bool RefereedGame::playNext() {
    followSeeking();
    if (orders_.empty()) return false;
    guessed_.clear();
    met_.reset();
    game_.state().copy()->advance(orders_.front(), game_.settings());
    stoppage_ = met_;
    if (stoppage_) orders_.clear();
    if (stoppage_ || !guessed_.empty()) return false;
    game_.advance(orders_.front());
    leftAt_ = shownState();
    orders_.pop_front();
    if (game_.over()) orders_.clear();
    return true;
}

std::vector<ShapePair> RefereedGame::questions() {
    followSeeking();
    if (rulings_.size() > kMostRulings) rulings_.clear();
    guessed_.clear();
    const std::unique_ptr<GameState> rehearsal = game_.state().copy();
    for (const GameInput& input : orders_) rehearsal->advance(input, game_.settings());
    return std::exchange(guessed_, {});
}

void RefereedGame::rule(const ShapePair& pair, Ruling ruling) {
    rulings_.insert({numbersOfPair(pair.a, pair.b), std::move(ruling)});
}

}  // namespace hitbox
