#pragma once

#include "course/player.h"
#include "platform/host.h"

namespace hitbox {

/// Has whatever a player submits judged, without ever making a frame wait.
class PuzzleRunner {
public:
    /// Returns whether the player has been given a judgement.
    bool update(Host& host, Player& player);

    static std::optional<double> tickInterval(const Player& player) {
        constexpr double kPollSeconds = 0.004;
        return player.visit().puzzle.submitted ? std::optional(kPollSeconds) : std::nullopt;
    }

private:
    std::optional<PuzzleJudge> judge_;  ///< Made when it is first needed.
    const Page* page_ = nullptr;        ///< Whose puzzle is being judged.
    Filling filling_;
};

}  // namespace hitbox
