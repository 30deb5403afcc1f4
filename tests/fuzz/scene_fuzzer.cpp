#include <cstdlib>

#include "figure/svg.h"
#include "pairs/report.h"
#include "scene/scene_file.h"
#include "scene/world_scene.h"

// Whatever reads must round-trip, and must be fit to explain, draw and run.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace hitbox;
    Scene scene;
    try {
        scene = readScene({"fuzz.toml", std::string(data, data + size)});
    } catch (const InputError&) {
        return 0;
    }
    if (readScene({"again.toml", writeScene(scene)}) != scene) std::abort();
    sceneSvg(scene, fitScene(scene, {400, 300}), {}, Theme::Light);
    if (scene.world) {
        const World world = worldOf(scene);
        for (const Method method : scene.world->methods) {
            for (WorldState state = world.start(); state.step < 4;) {
                state = stepped(world, state, method);
                for (const BodyState& body : state.bodies) {
                    if (!std::isfinite(length(body.position) + length(body.velocity))) std::abort();
                }
                stepAsText(scene, world, state);
            }
        }
    }
    if (scene.hasPair())
        explainAsJson(
            {scene.shapeA(), scene.shapeB(), scene.names(), scene.touching, scene.motion.value_or(Throw{}).velocity});
    return 0;
}
