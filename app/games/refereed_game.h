#pragma once

#include "games/game.h"
#include "games/referee.h"
#include "pairs/shape_pair.h"

namespace hitbox {

/// A game whose collision answers come from elsewhere, some time after they are asked for.
///
/// Steps are ordered, and wait in line. Each is rehearsed on a copy to find its questions, with Hitbox's answers as
/// guesses, and is only played once it needs no guess. An answer is kept, so a step that is played again is the same.
class RefereedGame final : private Referee {
public:
    explicit RefereedGame(const GameKind& kind);
    RefereedGame(const RefereedGame&) = delete;
    RefereedGame& operator=(const RefereedGame&) = delete;

    Game& game() { return game_; }
    const Game& game() const { return game_; }

    /// While the answers lag far behind, the game slows down and the order is dropped.
    void order(const GameInput& input);
    void cancelOrders() { orders_.clear(); }

    /// Plays the first step in line, if all its answers are in.
    bool playNext();

    /// What the steps in line are likely to ask, and has no answer yet.
    std::vector<ShapePair> questions();

    struct Ruling {
        bool hit = false;
        std::string trouble;  ///< Why there is no answer, if there is none.
    };

    void rule(const ShapePair& pair, Ruling ruling);

    /// A question of the next step that the referee could not answer.
    struct Stoppage {
        ShapePair pair;
        std::string trouble;
    };

    /// It lasts until the game is rewound or restarted, or another step is ordered.
    std::optional<Stoppage> stoppage() const { return isWhereLeft() ? stoppage_ : std::nullopt; }

private:
    bool saysHit(const Shape& a, const Shape& b) override;
    std::shared_ptr<const GameState> shownState() const;
    bool isWhereLeft() const { return shownState() == leftAt_; }
    void followSeeking();

    Game game_;
    std::shared_ptr<const GameState> leftAt_;
    std::deque<GameInput> orders_;
    std::map<std::vector<double>, Ruling> rulings_;
    std::optional<Stoppage> stoppage_;

    // What the step that is being rehearsed has met.
    std::vector<ShapePair> guessed_;
    std::optional<Stoppage> met_;
};

}  // namespace hitbox
