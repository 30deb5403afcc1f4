#pragma once

#include "scene/scene.h"
#include "shapes/contact.h"

// What a ray of the scene's pair can see.

namespace hitbox {

/// A, if it is a ray; failing that, B.
std::optional<size_t> rayOfPair(const Scene& scene);

struct Sighting {
    size_t shape = 0;
    RayHit hit;
};

/// The ray against the other shape of the pair. Requires rayOfPair().
std::optional<RayHit> hitOfPair(const Scene& scene);

/// The nearest hit among all the shapes but the `ignored`: the ray's line of sight. Of two as near, the earlier.
std::optional<Sighting> nearestHit(const Scene& scene, size_t ray, std::span<const size_t> ignored = {});

}  // namespace hitbox
