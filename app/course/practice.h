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
};

/// Most topics sit on or beside a boundary, and each wrong answer makes its topic more likely.
Question askQuestion(Random& random, const WeakSpots& weakSpots);
void recordAnswer(WeakSpots& weakSpots, const Question& question, size_t answer);

}  // namespace hitbox
