#pragma once

#include "scene/scene.h"

namespace hitbox {

inline constexpr size_t kUsualCrowd = 200;

/// All that the controls of a crowd, a direction or a task's solution can change.
struct CrowdSettings {
    CrowdRecipe recipe;
    PairSearch search;
    size_t count = 0;

    friend bool operator==(const CrowdSettings&, const CrowdSettings&) = default;
};

// These require a crowd.

CrowdSettings crowdSettingsOf(const Scene& scene);

/// A new count adds or drops shapes at the end. A new recipe replaces all that have no name and no picture.
void applyCrowdSettings(Scene& scene, const CrowdSettings& settings);

/// A crowd cannot shrink past its pair, nor past a shape with a name or a picture.
size_t fewestInCrowd(const Scene& scene);

/// Whether a shape is just as the generator made it.
bool isGenerated(const Scene& scene, size_t index);

/// Whether new settings have taken away a shape that was placed by hand. Either scene may lack a crowd.
bool losesHandPlacedShape(const Scene& before, const Scene& after);

/// Takes away the crowd and the shapes that are still the generator's, but for the pair.
void dismissCrowd(Scene& scene);

/// Gives a scene a crowd. A few shapes are joined by generated ones; many are a crowd already.
void gatherCrowd(Scene& scene);

}  // namespace hitbox
