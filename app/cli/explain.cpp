#include "base/input_error.h"
#include "base/message.h"
#include "base/text.h"
#include "cli/commands.h"
#include "pairs/report.h"
#include "scene/outcome.h"

namespace hitbox {

int explain(const SceneArguments& arguments, const std::optional<std::string>& engine, bool json) {
    const Scene scene = arguments.read();
    if (!scene.hasPair()) {
        throw InputError({arguments.namesFile() ? arguments.inputs[0] : "", 0,
                          tr("explain needs two shapes but found {}; try: hitbox explain circle:13,14,5 rect:0,0,10,10",
                             scene.shapes.size())});
    }
    ExplainRequest request{scene.shapeA(), scene.shapeB(), scene.names(), scene.touching};
    if (engine) request.engine = &engineNamed(*engine);
    if (scene.motion) request.move = scene.motion->velocity * scene.motion->frameTicks();
    printOut(json ? explainAsJson(request) : explainAsText(request));
    if (const std::string note = request.move ? shapesInTheWayNote(scene, *request.move) : ""; !json && !note.empty())
        printOut(note + '\n');
    if (!json && scene.shapes.size() > 2)
        printOut(trn("The scene has {} shape; --pair chooses another two.",
                     "The scene has {} shapes; --pair chooses another two.", scene.shapes.size()) +
                 '\n');
    return 0;
}

}  // namespace hitbox
