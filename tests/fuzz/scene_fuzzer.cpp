#include <cstdlib>

#include "figure/svg.h"
#include "pairs/report.h"
#include "scene/scene_file.h"

// Whatever reads must round-trip, and must be fit to explain and draw.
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
    if (scene.hasPair())
        explainAsJson(
            {scene.shapeA(), scene.shapeB(), scene.names(), scene.touching, scene.motion.value_or(Throw{}).velocity});
    return 0;
}
