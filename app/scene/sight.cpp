#include "scene/sight.h"

#include "pairs/collide.h"

namespace hitbox {

std::optional<size_t> rayOfPair(const Scene& scene) {
    if (!scene.hasPair()) return std::nullopt;
    if (isEndless(scene.shapeA())) return scene.a;
    return isEndless(scene.shapeB()) ? std::optional(scene.b) : std::nullopt;
}

std::optional<RayHit> hitOfPair(const Scene& scene) {
    if (!scene.trace().hit) return std::nullopt;
    return isEndless(scene.shapeA()) ? firstContactOfRay(scene.shapeA(), scene.shapeB(), scene.touching)
                                     : firstContactOfRay(scene.shapeB(), scene.shapeA(), scene.touching);
}

std::optional<Sighting> nearestHit(const Scene& scene, size_t ray, std::span<const size_t> ignored) {
    const Shape& looking = scene.shapes[ray].shape;
    std::optional<Sighting> nearest;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const Shape& target = scene.shapes[index].shape;
        const bool isIgnored = index == ray || std::count(ignored.begin(), ignored.end(), index) > 0;
        if (isIgnored || !collides(looking, target, scene.touching)) continue;
        const RayHit hit = firstContactOfRay(looking, target, scene.touching);
        if (!nearest || hit.distance < nearest->hit.distance) nearest = Sighting{index, hit};
    }
    return nearest;
}

}  // namespace hitbox
