#include <fmt/core.h>

#include "base/input_error.h"
#include "base/text.h"
#include "cli/commands.h"
#include "explain/report.h"
#include "scene/outcome.h"

namespace hitbox {

int explain(const SceneArguments& arguments, bool json) {
    const Scene scene = arguments.read();
    if (!scene.hasPair()) {
        throw InputError(
            {arguments.namesFile() ? arguments.inputs[0] : "", 0,
             fmt::format("explain needs two shapes but found {}; try: hitbox explain circle:13,14,5 rect:0,0,10,10",
                         scene.shapes.size())});
    }
    ExplainRequest request{scene.shapeA(), scene.shapeB(), scene.names(), scene.touching};
    if (scene.motion) request.move = scene.motion->velocity * scene.motion->frameTicks();
    fmt::print("{}", json ? explainAsJson(request) : explainAsText(request));
    if (const std::string note = request.move ? shapesInTheWayNote(scene, *request.move) : ""; !json && !note.empty())
        fmt::print("{}\n", note);
    if (!json && scene.shapes.size() > 2)
        fmt::print("The scene has {}; --pair chooses another two.\n", counted(scene.shapes.size(), "shape"));
    return 0;
}

}  // namespace hitbox
