#include "base/input_error.h"
#include "base/text.h"
#include "cli/commands.h"
#include "scene/world_scene.h"

namespace hitbox {
namespace {

void warnOfIdleShapes(const Scene& scene, const World& world) {
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const Body& body = scene.shapes[index].body;
        if (body.moves() || body.velocity == Vec2{}) continue;
        return printError(
            tr("warning: {} has a velocity but no response, so it is fixed", oneLine(scene.nameOf(index))));
    }
    if (world.movers().empty()) printError(tr("warning: no shape has a response, so nothing moves"));
}

}  // namespace

int simulate(const SimulateArguments& arguments) {
    constexpr int kUsualSteps = 60;
    int steps = arguments.steps ? wholeArgument("--steps", *arguments.steps, 0, kMaxSteps) : 0;
    if (arguments.scene.inputs.empty())
        throw InputError(tr("simulate needs a scene file; try: hitbox simulate world.toml --steps 60"));
    const Scene scene = arguments.scene.read();
    const World world = worldOf(scene);
    if (!arguments.steps) steps = world.settings().stopAfter.value_or(kUsualSteps);
    const Method method = world.settings().methods.front();
    warnOfIdleShapes(scene, world);

    constexpr size_t kBatchBytes = size_t{1} << 16;
    std::string batch;
    WorldState state = world.start();
    while (state.step < steps) {
        state = stepped(world, state, method);
        batch += arguments.json ? stepAsJson(world, state) : stepAsText(scene, world, state);
        if (batch.size() >= kBatchBytes) printOut(std::exchange(batch, {}));
    }
    printOut(batch);
    return 0;
}

}  // namespace hitbox
