#include "scene/scene.h"

#include "geometry/collide.h"

namespace hitbox {

Trace Scene::trace() const {
    return traceCollision(shapeA(), shapeB(), touching);
}

const Mistake* Scene::compared() const {
    return compare && hasPair() && !compare->forms(trace().test).empty() ? compare : nullptr;
}

std::string Scene::nameOf(size_t index) const {
    if (!shapes[index].name.empty()) return shapes[index].name;
    return index == a ? "A" : index == b ? "B" : "#" + std::to_string(index + 1);
}

bool Scene::collidesWithAny(size_t index) const {
    // Most pairs are far apart, and this runs for every shape on every frame of a drag.
    const Shape& shape = shapes[index].shape;
    const Bounds near = bounds(shape).grown(1);
    for (size_t other = 0; other < shapes.size(); ++other) {
        const Shape& candidate = shapes[other].shape;
        if (other != index && near.overlaps(bounds(candidate)) && collides(shape, candidate, touching)) return true;
    }
    return false;
}

Scene pairScene(const Shape& a, const Shape& b, std::optional<Touching> touching) {
    return {{{a}, {b}}, touching};
}

Bounds extent(const Scene& scene) {
    Bounds all = scene.shapes.empty() ? Bounds{0, 0, 200, 150} : bounds(scene.shapes.front().shape);
    for (const SceneShape& entry : scene.shapes) {
        all = all.joined(bounds(entry.shape)).joined(Bounds::around(position(entry.shape)));
    }
    return all;
}

}  // namespace hitbox
