#include "scene/crowd_editing.h"

#include "scene/editing.h"

namespace hitbox {
namespace {

bool isAnonymous(const SceneShape& entry) {
    return entry == SceneShape{entry.shape};
}

}  // namespace

CrowdSettings crowdSettingsOf(const Scene& scene) {
    return {scene.crowd->recipe, scene.crowd->search, scene.shapes.size()};
}

void applyCrowdSettings(Scene& scene, const CrowdSettings& settings) {
    const size_t count = std::clamp(settings.count, fewestInCrowd(scene), kMaxShapes);
    const size_t kept = std::min(count, scene.shapes.size());
    const size_t firstNew = settings.recipe == scene.crowd->recipe ? kept : 0;
    scene.crowd = Crowd{settings.recipe, settings.search};
    scene.shapes.resize(count);
    for (size_t index = firstNew; index < count; ++index) {
        if (isAnonymous(scene.shapes[index])) scene.shapes[index] = {settings.recipe.shapeAt(index)};
    }
}

size_t fewestInCrowd(const Scene& scene) {
    size_t fewest = scene.shapes.size();
    while (fewest > std::max(scene.a, scene.b) + 1 && isAnonymous(scene.shapes[fewest - 1])) --fewest;
    return fewest;
}

bool isGenerated(const Scene& scene, size_t index) {
    return scene.shapes[index] == SceneShape{scene.crowd->recipe.shapeAt(index)};
}

bool losesHandPlacedShape(const Scene& before, const Scene& after) {
    if (!before.crowd || !after.crowd) return false;
    const size_t firstLost = before.crowd->recipe == after.crowd->recipe ? after.shapes.size() : 0;
    for (size_t index = firstLost; index < before.shapes.size(); ++index) {
        if (isAnonymous(before.shapes[index]) && !isGenerated(before, index)) return true;
    }
    return false;
}

void dismissCrowd(Scene& scene) {
    for (size_t index = scene.shapes.size(); index-- > 0;) {
        if (index != scene.a && index != scene.b && isGenerated(scene, index)) removeShape(scene, index);
    }
    scene.crowd.reset();
}

void gatherCrowd(Scene& scene) {
    scene.crowd = Crowd{};
    if (scene.shapes.size() <= kHandfulOfShapes) applyCrowdSettings(scene, {.count = kUsualCrowd});
}

}  // namespace hitbox
