#pragma once

#include <map>

#include "base/random.h"
#include "scene/scene.h"

namespace hitbox {

struct Course;
struct Page;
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

/// On a topic that is owed a right answer, if the syllabus has one.
std::optional<Question> askOwedQuestion(Random& random, const WeakSpots& weakSpots, Syllabus syllabus);

/// No answer, which is Show me, counts as a wrong one.
void recordAnswer(WeakSpots& weakSpots, const Question& question, std::optional<size_t> answer);

/// Makes the topic of a page that was shown, skipped or answered wrongly owe a right answer. Not every page has one.
void bringBack(WeakSpots& weakSpots, const Page& page);

/// The indices of the pages whose tasks were shown or skipped and are still to do.
std::vector<size_t> pagesToTryAgain(const Course& course, const Progress& progress);

}  // namespace hitbox
