#include "course/practice.h"

#include <fmt/core.h>

#include "base/message.h"
#include "course/course.h"
#include "pairs/case_maker.h"
#include "pairs/collide.h"
#include "records/progress.h"

namespace hitbox {
namespace {

constexpr int kMostOwed = 5;

// Braces, unlike a call's brackets, fix the order of the draws, so a seed gives the same question on every compiler.
Shape someRect(Random& random) {
    const auto draw = [&](int low, int high) { return static_cast<double>(random.between(low, high)); };
    return Rect{draw(4, 12), draw(4, 12), draw(5, 12), draw(4, 9)};
}

double someSign(Random& random) {
    return random.chance(50) ? 1 : -1;
}

/// A gap of one, touching, or an overlap of one.
int hairline(Random& random) {
    return random.between(-1, 1);
}

/// Puts a shape against a random side of `target` with the given gap, and level with it unless `atCorner`.
Shape against(Random& random, const Shape& shape, const Shape& target, int gap, bool atCorner = false) {
    const Bounds own = bounds(placedAt(shape, {}));
    const Bounds to = bounds(target);
    const Vec2 outside{random.chance(50) ? to.left - own.right - gap : to.right - own.left + gap,
                       random.chance(50) ? to.top - own.bottom - gap : to.bottom - own.top + gap};
    const Vec2 level = to.topLeft() + origin(shape) + Vec2{1.0 * random.between(1, 3), 1.0 * random.between(1, 3)};
    return placedAt(shape, atCorner            ? outside
                           : random.chance(50) ? Vec2{outside.x, level.y}
                                               : Vec2{level.x, outside.y});
}

struct RightTriangle {
    Vec2 legs;
    double hypotenuse;
};

RightTriangle someTriangle(Random& random) {
    constexpr std::array<RightTriangle, 6> kTriangles{
        {{{3, 4}, 5}, {{4, 3}, 5}, {{6, 8}, 10}, {{8, 6}, 10}, {{5, 12}, 13}, {{12, 5}, 13}}};
    RightTriangle triangle = kTriangles[static_cast<size_t>(random.between(0, kTriangles.size() - 1))];
    triangle.legs.x += hairline(random);
    triangle.legs.x *= someSign(random);
    triangle.legs.y *= someSign(random);
    return triangle;
}

Scene rectsAtEdge(Random& random) {
    const Shape b = someRect(random);
    const int gap = hairline(random);
    return pairScene(against(random, someRect(random), b, gap), b);
}

Scene rectsAtCorner(Random& random) {
    const Shape b = someRect(random);
    const int gap = hairline(random);
    return pairScene(against(random, someRect(random), b, gap, true), b);
}

Scene rectsWithOrigin(Random& random) {
    const Shape b = someRect(random);
    Shape a = someRect(random);
    setOrigin(a, {std::floor(core(a).width() / 2), core(a).height()});
    const int gap = hairline(random);
    return pairScene(against(random, a, b, gap), b);
}

Scene rectsAnywhere(Random& random) {
    return {{{someRect(random)}, {someRect(random)}}};
}

Scene circleAtEdge(Random& random) {
    const Shape b = someRect(random);
    const Shape a = makeCircle(0, 0, random.between(3, 7));
    const int gap = random.chance(20) ? -static_cast<int>(radiusOf(a)) - 2 : hairline(random);
    return pairScene(against(random, a, b, gap), b);
}

Scene circleAtCorner(Random& random) {
    const Shape b = someRect(random);
    const RightTriangle triangle = someTriangle(random);
    const Vec2 middle = core(b).nearestTo(centre(b) + triangle.legs * 100) + triangle.legs;
    return pairScene(makeCircle(middle.x, middle.y, triangle.hypotenuse), b);
}

Scene twoCircles(Random& random) {
    const RightTriangle triangle = someTriangle(random);
    const Circle b{20, 20, 1.0 * random.between(2, static_cast<int>(triangle.hypotenuse) - 2)};
    return pairScene(moved(makeCircle(b.x, b.y, triangle.hypotenuse - b.radius), triangle.legs), b);
}

Scene pointAtEdge(Random& random) {
    const Shape b = someRect(random);
    const int gap = hairline(random);
    return pairScene(against(random, makePoint(0, 0), b, gap), b);
}

Scene pointAtRim(Random& random) {
    const RightTriangle triangle = someTriangle(random);
    return pairScene(moved(makePoint(15, 15), triangle.legs), makeCircle(15, 15, triangle.hypotenuse));
}

/// Small enough to work out by hand, and large enough to see.
bool suitsAQuestion(const Shape& shape) {
    const std::span<const ShapeField> fields = fieldsOf(shape);
    const Vec2 size = bounds(shape).size();
    return std::max(size.x, size.y) <= 20 && (std::max(size.x, size.y) >= 3 || size == Vec2{}) &&
           std::all_of(fields.begin(), fields.end(), [&](const ShapeField& field) {
               return std::fmod(numberIn(shape, field), field.role == ShapeField::Role::Angle ? 15 : 1) == 0;
           });
}

/// The checker's cases are already thick at the boundaries.
Scene caseOfTask(std::string_view id, Random& random) {
    constexpr CaseScale kByHand{.step = 1, .lowest = 6, .highest = 12, .largestSize = 8, .share = 0};
    const CodeTask& task = *findCodeTask(id);
    CaseMaker maker(task.example, kByHand, random);
    for (;;) {
        const ShapePair pair = task.test->makeCase(maker);
        if (suitsAQuestion(pair.a) && suitsAQuestion(pair.b) && distanceBetween(pair.a, pair.b) < 4)
            return pairScene(pair.a, pair.b);
    }
}

Scene segmentAndCapsule(Random& random) {
    const Scene segments = caseOfTask("segment-segment", random);
    const double radius = random.between(1, 2);
    return pairScene(moved(segments.shapeA(), {0, radius * someSign(random)}), thickened(segments.shapeB(), radius));
}

struct Topic {
    std::string_view name;
    int weight;
    Scene (*make)(Random&) = nullptr;  ///< Without it, the name is that of a code task, whose cases serve.
};

constexpr std::array<Topic, 9> kTopics{{{"rect-edge", 4, rectsAtEdge},
                                        {"rect-corner", 2, rectsAtCorner},
                                        {"rect-origin", 3, rectsWithOrigin},
                                        {"rect-anywhere", 1, rectsAnywhere},
                                        {"circle-edge", 2, circleAtEdge},
                                        {"circle-corner", 4, circleAtCorner},
                                        {"circle-circle", 2, twoCircles},
                                        {"point-edge", 1, pointAtEdge},
                                        {"point-rim", 1, pointAtRim}}};

constexpr std::array<Topic, 8> kLaterTopics{{{"circle-segment", 5},
                                             {"segment-segment", 5},
                                             {"segment-capsule", 2, segmentAndCapsule},
                                             {"ray-rect", 5},
                                             {"circle-turned-box", 3},
                                             {"point-polygon", 4},
                                             {"polygon-polygon", 5},
                                             {"concave-polygons", 1}}};

std::vector<Topic> topicsOf(Syllabus syllabus) {
    std::vector<Topic> topics(kTopics.begin(), kTopics.end());
    if (syllabus == Syllabus::EveryShape) topics.insert(topics.end(), kLaterTopics.begin(), kLaterTopics.end());
    return topics;
}

int owedBy(const WeakSpots& weakSpots, const Topic& topic) {
    const auto owed = weakSpots.find(std::string(topic.name));
    return owed == weakSpots.end() ? 0 : std::min(owed->second, kMostOwed);
}

Question questionOn(const Topic& topic, Random& random) {
    Scene scene = topic.make ? topic.make(random) : caseOfTask(topic.name, random);
    if (random.chance(25)) scene.touching = opposite(scene.rule());
    return {scene.test().quiz(scene.trace()), std::string(topic.name), scene};
}

Scene sampleOf(const Topic& topic) {
    Random random(1);
    if (topic.make) return topic.make(random);
    const ShapePair& example = findCodeTask(topic.name)->example;
    return pairScene(example.a, example.b);
}

/// The pair that a page's task is about, if it is about a test.
std::optional<Scene> pairTaughtOn(const Page& page) {
    if (!page.task) return std::nullopt;
    if (const CodeTask* function = page.task->starter.task)
        return function->numbers ? std::nullopt : std::optional(pairScene(function->example.a, function->example.b));
    return page.scene.isAboutItsPair() && !page.scene.motion ? std::optional(page.scene) : std::nullopt;
}

/// 0 for pairs of different tests, and more for each thing that they share besides.
int likenessOf(const Scene& one, const Scene& other) {
    if (&one.test() != &other.test()) return 0;
    const std::array shared{areSameKind(one.shapeA(), other.shapeA()), areSameKind(one.shapeB(), other.shapeB()),
                            one.setsOrigin() == other.setsOrigin()};
    return 1 + static_cast<int>(std::count(shared.begin(), shared.end(), true));
}

}  // namespace

Syllabus syllabusReached(const Course& course, const Progress& progress) {
    constexpr std::string_view kBuiltInCourse = "hitbox";
    constexpr int kFirstPage = 80;
    constexpr int kLastPage = 101;
    const auto own = progress.courses.find(course.id);
    if (course.id != kBuiltInCourse || own == progress.courses.end()) return Syllabus::FirstShapes;
    const bool reached = std::any_of(course.pages.begin(), course.pages.end(), [&](const Page& page) {
        return page.number >= kFirstPage && page.number <= kLastPage && own->second.seen.count(page.id) > 0;
    });
    return reached ? Syllabus::EveryShape : Syllabus::FirstShapes;
}

Question askQuestion(Random& random, const WeakSpots& weakSpots, Syllabus syllabus) {
    std::vector<Topic> tickets;
    for (const Topic& topic : topicsOf(syllabus)) {
        const int count = topic.weight + 5 * owedBy(weakSpots, topic);
        tickets.insert(tickets.end(), static_cast<size_t>(count), topic);
    }
    return questionOn(tickets[random.next() % tickets.size()], random);
}

std::optional<Question> askOwedQuestion(Random& random, const WeakSpots& weakSpots, Syllabus syllabus) {
    std::vector<Topic> owed = topicsOf(syllabus);
    std::erase_if(owed, [&](const Topic& topic) { return owedBy(weakSpots, topic) == 0; });
    if (owed.empty()) return std::nullopt;
    return questionOn(owed[random.next() % owed.size()], random);
}

void recordAnswer(WeakSpots& weakSpots, const Question& question, std::optional<size_t> answer) {
    int& owed = weakSpots[question.topic];
    owed = std::clamp(owed + (answer == question.right ? -1 : 1), 0, kMostOwed);
}

void bringBack(WeakSpots& weakSpots, const Page& page) {
    const std::optional<Scene> taught = pairTaughtOn(page);
    if (!taught) return;
    std::string nearest;
    int best = 0;
    for (const Topic& topic : topicsOf(Syllabus::EveryShape)) {
        const int likeness = likenessOf(*taught, sampleOf(topic));
        if (likeness > best) nearest = topic.name;
        best = std::max(best, likeness);
    }
    if (best > 0) weakSpots[nearest] = std::max(weakSpots[nearest], 1);
}

std::vector<size_t> pagesToTryAgain(const Course& course, const Progress& progress) {
    std::vector<size_t> pages;
    const auto own = progress.courses.find(course.id);
    for (size_t index = 0; own != progress.courses.end() && index < course.pages.size(); ++index) {
        const TaskOutcome outcome = own->second.outcomeOf(course.pages[index].id);
        if (course.pages[index].task && (outcome == TaskOutcome::Shown || outcome == TaskOutcome::Skipped))
            pages.push_back(index);
    }
    return pages;
}

}  // namespace hitbox
