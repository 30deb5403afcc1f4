#include "scene/scene.h"

#include "pairs/all_tests.h"

namespace hitbox {

Trace TraceMemory::of(const Shape& a, const Shape& b, std::optional<Touching> touching) const {
    if (!last_ || pair_.a != a || pair_.b != b || last_->touching != last_->test->rule(touching).touching) {
        last_ = traceCollision(a, b, touching);
        pair_ = {a, b};
    }
    return *last_;
}

const PairTest& Scene::test() const {
    return testFor(shapeA(), shapeB());
}

const Mistake* Scene::compared() const {
    return compare && !world && hasPair() && !compare->forms(test()).empty() ? compare : nullptr;
}

std::string Scene::idOf(size_t index) const {
    if (!shapes[index].name.empty()) return shapes[index].name;
    // A world tests every pair, so it has no A and B.
    if (world) return "#" + std::to_string(index + 1);
    if (index == a) return "A";
    return index == b ? "B" : "#" + std::to_string(index + 1);
}

bool Scene::setsOrigin() const {
    return std::any_of(shapes.begin(), shapes.end(),
                       [](const SceneShape& each) { return origin(each.shape) != Vec2{}; });
}

SceneShape titledShape(const Shape& shape, Message name) {
    SceneShape entry{shape, std::string(name.english())};
    if (std::string title = tr(name); title != entry.name) entry.title = std::move(title);
    return entry;
}

void takeWordsOf(const Scene& worded, Scene& scene) {
    for (size_t index = 0; index < std::min(scene.shapes.size(), worded.shapes.size()); ++index) {
        SceneShape& entry = scene.shapes[index];
        const SceneShape& model = worded.shapes[index];
        if (entry.name == model.name) entry.title = model.title;
        if (entry.picture && model.picture) entry.picture->alt = model.picture->alt;
    }
}

Scene pairScene(const Shape& a, const Shape& b, std::optional<Touching> touching) {
    return {{{a}, {b}}, touching};
}

Bounds extent(const Scene& scene) {
    Bounds all = scene.shapes.empty() ? Bounds{0, 0, 200, 150} : bounds(scene.shapes.front().shape);
    for (const SceneShape& entry : scene.shapes) {
        all = all.joined(bounds(entry.shape)).joined(Bounds::around(position(entry.shape)));
        if (entry.picture) all = all.joined(entry.picture->reachOn(entry.shape));
    }
    const std::optional<Bounds> tiles = scene.world ? scene.world->tiles.filledArea() : std::nullopt;
    if (!tiles) return all;
    return scene.shapes.empty() ? *tiles : all.joined(*tiles);
}

}  // namespace hitbox
