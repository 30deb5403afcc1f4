#pragma once

#include <string>
#include <vector>

#include <memory>
#include "pairs/axis_choice.h"
#include "pairs/pair_test.h"
#include "scene/crowd.h"
#include "scene/picture.h"
#include "scene/throw.h"
#include "world/body.h"
#include "world/settings.h"

namespace hitbox {

inline constexpr double kMaxCoordinate = 1'000'000;
inline constexpr size_t kMaxShapes = 5000;
inline constexpr size_t kHandfulOfShapes = 20;  ///< So few that each can be listed and labelled with care.
inline constexpr size_t kManyShapes = 200;      ///< With more, only the pair and those with names are spoken of.
inline constexpr size_t kMaxNameLength = 60;
inline constexpr double kWidestSwing = 360;
inline constexpr double kLowestFrameRate = 5;
inline constexpr double kHighestFrameRate = 240;

struct SceneShape {
    Shape shape;
    std::string name;  ///< May be empty.
    std::optional<Picture> picture;
    Body body;          ///< Other than the usual one only in a scene that is a world.
    std::string title;  ///< Its name in the learner's language, if that differs. No file holds it.

    friend bool operator==(const SceneShape&, const SceneShape&) = default;
};

/// Keeps the last trace, so that a definition runs once for each change and not once for each view.
/// It is no part of a scene's value.
class TraceMemory {
public:
    Trace of(const Shape& a, const Shape& b, std::optional<Touching> touching) const;

    friend bool operator==(const TraceMemory&, const TraceMemory&) { return true; }

private:
    mutable ShapePair pair_;
    mutable std::optional<Trace> last_;
};

/// Keeps the last census (census.h) for a scene and all its copies. It is no part of a scene's value.
class CensusMemory {
public:
    struct Last;

    CensusMemory();
    // Declaring these rules out a move, which would leave it empty.
    CensusMemory(const CensusMemory&) = default;
    CensusMemory& operator=(const CensusMemory&) = default;

    Last& last() const { return *last_; }

    friend bool operator==(const CensusMemory&, const CensusMemory&) { return true; }

private:
    std::shared_ptr<Last> last_;
};

/// Everything that a scene file holds.
struct Scene {
    std::vector<SceneShape> shapes;
    std::optional<Touching> touching;  ///< Without it, each test has its default.
    size_t a = 0;                      ///< The pair that is explained; distinct, and valid when hasPair().
    size_t b = 1;
    std::optional<Throw> motion;  ///< Of A.
    Cure cure = Cure::None;       ///< How that motion is tested.
    const Mistake* compare = nullptr;
    std::optional<WorldSettings> world;  ///< With it, the scene is where a world starts.
    TraceMemory traces;
    std::optional<Crowd> crowd;
    CensusMemory censuses;
    AxisChoice axis;

    bool hasPair() const { return shapes.size() >= 2; }

    /// Whether what it shows is the test of A against B.
    bool isAboutItsPair() const { return hasPair() && !crowd && !world; }

    // These require hasPair().
    const Shape& shapeA() const { return shapes[a].shape; }
    const Shape& shapeB() const { return shapes[b].shape; }
    const PairTest& test() const;
    Touching rule() const { return test().rule(touching).touching; }
    Trace trace() const { return traces.of(shapeA(), shapeB(), touching); }
    PairNames names() const { return {nameOf(a), nameOf(b)}; }

    /// The method to compare with, while the pair is one in which that mistake can occur.
    const Mistake* compared() const;

    /// A shape's own name; failing that "A", "B" or its number. Lessons and goals know it by this.
    std::string idOf(size_t index) const;

    /// The same as it is shown, which may be in another language.
    std::string nameOf(size_t index) const { return shapes[index].title.empty() ? idOf(index) : shapes[index].title; }

    /// Whether lessons and descriptions speak of this shape by itself.
    bool singlesOut(size_t index) const {
        return (!crowd && shapes.size() <= kManyShapes) || index == a || index == b || !shapes[index].name.empty();
    }

    /// What a copy of it costs a History.
    size_t undoWeight() const { return shapes.size(); }

    /// Whether any shape has an origin other than zero.
    bool setsOrigin() const;

    /// For each shape, whether it collides with any other.
    std::vector<bool> collidingShapes() const;
    bool collidesWithAny(size_t index) const;

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// One of Hitbox's own, whose English is its name.
SceneShape titledShape(const Shape& shape, Message name);

/// Gives a scene's shapes the titles and the pictures' words that they have in another language's copy of it.
void takeWordsOf(const Scene& worded, Scene& scene);

Scene pairScene(const Shape& a, const Shape& b, std::optional<Touching> touching = std::nullopt);

/// The box around the shapes, their origins and their pictures.
Bounds extent(const Scene& scene);

}  // namespace hitbox
