#pragma once

#include "games/game.h"

namespace hitbox {

/// A step at which the two rules part ways.
struct RuleDifference {
    int id = 0;
    std::string label;
    int step = 0;
};

struct RuleFindings {
    std::vector<std::string> sentences;
    std::vector<std::string> caveats;  ///< What the counts leave out or assume.
    std::vector<RuleDifference> differences;
};

/// Sets two collision rules of one game side by side: in pictures, and on a game that was played.
class RuleComparison {
public:
    struct Legend {
        std::string heading;
        std::vector<std::string> captions;  ///< One for each picture.
        std::string falseHits;              ///< What the two shadings mean.
        std::string falseMisses;
    };

    virtual ~RuleComparison() = default;

    virtual Legend legend() const = 0;
    virtual Figure picture(size_t index, const GameSettings& settings, Vec2 size, LabelMetrics metrics) const = 0;

    /// Replays the remembered steps under both rules.
    virtual RuleFindings findings(const Game& game) const = 0;

    /// A minute's play by an autopilot, on the learner's settings.
    virtual Game demonstration(GameSettings settings) const = 0;
};

}  // namespace hitbox
