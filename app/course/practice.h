#pragma once

#include <map>

#include "base/random.h"
#include "scene/scene.h"

namespace hitbox {

using WeakSpots = std::map<std::string, int>;

/// "Hit or miss, and what decides?"
struct Question : Quiz {
    std::string topic;
    Scene scene;
};

/// Most topics sit on or beside a boundary, and each wrong answer makes its topic more likely.
Question askQuestion(Random& random, const WeakSpots& weakSpots);
void recordAnswer(WeakSpots& weakSpots, const Question& question, size_t answer);

}  // namespace hitbox
