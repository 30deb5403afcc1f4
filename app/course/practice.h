#pragma once

#include <map>

#include "base/random.h"
#include "scene/scene.h"

namespace hitbox {

using WeakSpots = std::map<std::string, int>;

/// "Hit or miss, and what decides?"
struct Question {
    std::string topic;
    Scene scene;
    std::vector<std::string> answers;
    size_t right = 0;
    std::string rule;  ///< Which answer is wanted where several can be true.

    /// For each answer that is true but not the one wanted, why not.
    std::map<size_t, std::string> nearMisses;
};

/// Most topics sit on or beside a boundary, and each wrong answer makes its topic more likely.
Question askQuestion(Random& random, const WeakSpots& weakSpots);
void recordAnswer(WeakSpots& weakSpots, const Question& question, size_t answer);

}  // namespace hitbox
