#pragma once

#include <map>

#include "base/random.h"
#include "scene/scene.h"

namespace hitbox {

struct Course;
struct Progress;

using WeakSpots = std::map<std::string, int>;

/// "Hit or miss, and what decides?"
struct Question : Quiz {
    std::string topic;
    Scene scene;
};

/// Which shapes questions are about.
enum class Syllabus { FirstShapes, EveryShape };

/// Every shape, once the learner has opened a page of the built-in course that teaches the later ones.
Syllabus syllabusReached(const Course& course, const Progress& progress);

/// Most topics sit on or beside a boundary, and each wrong answer makes its topic more likely.
Question askQuestion(Random& random, const WeakSpots& weakSpots, Syllabus syllabus = Syllabus::FirstShapes);
void recordAnswer(WeakSpots& weakSpots, const Question& question, size_t answer);

}  // namespace hitbox
