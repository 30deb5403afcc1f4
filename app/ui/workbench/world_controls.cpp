// What a lesson puts under a WorldStage: the values to watch, and the learner's choices.
#include "course/facts.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/world_stage.h"

namespace hitbox {
namespace {

constexpr std::array kResponseButtons{msg("response to a contact", "Stop"), msg("response to a contact", "Slide"),
                                      msg("response to a contact", "Bounce"), msg("response to a contact", "Cross")};

void drawWatchedValues(Column& column, const std::vector<std::string>& names, const FactWriter& facts) {
    std::vector<TextRun> runs;
    for (const std::string& name : names) {
        runs.push_back({name + "\u00a0", FontRole::Mono, Ink::Muted});
        runs.push_back({facts.text({name, Span::Style::Live}) + "   ", FontRole::Bold, Ink::Text});
    }
    column.rich(runs);
}

}  // namespace

void WorldStage::drawLessonControls(Column& column, const Bench& bench, SceneCanvas& canvas) {
    Scene& scene = bench.scene();
    if (!lesson || !scene.world) return;
    const WorldControls& controls = *lesson->controls;
    if (!controls.watched.empty() && !bench.concealed)
        drawWatchedValues(column, controls.watched, FactWriter(worldFacts(scene, player_), scene, /*conceal=*/false));
    if (!lesson->learnersTurn || bench.frozen) return;
    // After a try that fails, the start is on show again, to be dragged.
    if (std::exchange(ranOut_, false) && lesson->taskOpen && bench.canEdit(firstMover(scene)))
        canvas.selected = firstMover(scene);

    std::optional<WorldChange> change;
    const auto offer = [&](std::string_view id, const std::string& label, bool selected) {
        return button(column, fmt::format("world.choose.{}", id), label,
                      {.selected = selected, .role = ControlRole::Choice});
    };
    for (const Method method : controls.methods) {
        if (offer(nameOf(method), titleOf(method), scene.world->methods == std::vector{method}))
            change = WorldChange{.methods = {method}};
    }
    if (!controls.methods.empty()) column.endRow();
    const size_t mover = firstMover(scene);
    for (const Response response : controls.responses) {
        if (offer(nameOf(response), tr(kResponseButtons[static_cast<size_t>(response)]),
                  scene.shapes[mover].body.response == response))
            change = WorldChange{.shape = mover, .response = response};
    }
    if (!controls.responses.empty()) column.endRow();
    if (!change) return;

    if (scene.world->methods.size() > 1) canvas.reframe();
    change->applyTo(scene);
    bench.history.commit();
    // The choice is seen to work, or to fail, from the start.
    player_.seek(0);
    player_.follow(scene);
    replayFrom(0);
    if (!player_.steered()) togglePlay();
}

}  // namespace hitbox
