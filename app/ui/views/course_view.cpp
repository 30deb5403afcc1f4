#include "ui/views/course_view.h"

#include "ui/toolkit/widgets.h"
#include "ui/views/course_map.h"

namespace hitbox {

CourseView::CourseView(Shell& shell, Host& host, const Course& course)
    : player(course, shell.progress()), shell_(shell), host_(host), workbench_(shell), stage_(shell), lab_(shell) {}

ViewSummary CourseView::summary() const {
    const Visit& visit = player.visit();
    if (hasCodeTask()) return {.codeLab = &lab_};
    return visit.game ? ViewSummary{.game = &*visit.game} : ViewSummary{&visit.scene.now(), &workbench_};
}

void CourseView::followPage() {
    if (std::exchange(visit_, player.visitNumber()) == player.visitNumber()) return;
    const Page& page = player.page();
    workbench_.reset();
    if (page.task && page.task->kind == TaskKind::Arrange)
        workbench_.canvas.leaveRoomFor(extent(page.task->solvedScene));
    stage_.reset(page.game && page.game->pauseOnContact);
    if (hasCodeTask()) lab_.start(pageDraftKey(player.course(), page), page.task->starter);
}

void CourseView::drawGame(Ui& ui, const PaneAreas& areas) {
    Game& game = *player.visit().game;
    const Staging& staging = player.visit().staging;
    if (stage_.run(ui, game, [&] { return player.goalMet(); })) player.solve();
    if (areas.middle) stage_.drawField(ui, *areas.middle, game);
    if (!areas.right) return;
    Panel panel(ui, "insides", *areas.right, {0.9, 0.8}, 34);
    panel.scrollWithPageKeys(kAlt);
    const bool replay = staging.shows(Part::Replay) && game.kind().comparison;
    stage_.drawSettings(panel, game, player.page().game->controls);
    if (replay) {
        stage_.drawReplay(panel, game);
        panel.gap(0.4);
    }
    drawWatch(panel, game);
    panel.gap(0.4);
    if (staging.shows(Part::Code)) return stage_.drawLiveCode(panel, game);
    if (!stage_.playing() && game.testedPair().hasPair() &&
        button(panel, "game.sandbox", "Open this test in the sandbox"))
        shell_.openInSandbox(game.testedPair());
}

void CourseView::showSolution() {
    if (hasCodeTask()) return lab_.showSolution(player.page().task->solvedSource);
    player.showMe();
    stage_.reset(player.page().game && player.page().game->pauseOnContact);
    workbench_.canvas.keepInSight(player.visit().scene.now());
}

void CourseView::readKeys(Ui& ui) {
    if (workbench_.canvas.dragging()) return;
    // Space and the arrows never skip a task: they are pressed in a rhythm, or meant for a shape.
    const bool gently =
        ui.shortcut(Key::Space) || ui.shortcut(Key::Enter) || ui.shortcut(Key::Down) || ui.shortcut(Key::Right);
    if (ui.takeKey(Key::PageDown)) {
        const bool demonstrates =
            ui.presenting && player.taskOpen() && !(hasCodeTask() && lab_.source() == player.page().task->solvedSource);
        demonstrates ? showSolution() : player.next();
    } else if (gently && !player.taskOpen()) {
        player.next();
    } else if (gently) {
        shell_.notify("It is your turn. S selects a shape, H gives a hint, and Skip passes over the task.");
    }
    if (ui.takeKey(Key::PageUp) || ui.shortcut(Key::Left)) ui.presenting ? player.previous() : player.back();
    if (ui.shortcut(Key::H)) player.hint();
    if (ui.shortcut(Key::R)) player.resetPage();
    if (ui.shortcut(Key::M)) ui.openDialog("map");
}

void CourseView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    followPage();
    const int finishes = player.finishes();
    Visit& visit = player.visit();
    const bool concealed = ui.askingClass || player.holdsShapes();
    Bench bench{visit.scene, visit.staging, concealed, player.holdsShapes()};
    if (bench.frozen && player.page().task->kind != TaskKind::Predict) bench.riddle = "Work it out first";
    const bool shapes = !visit.scene.now().shapes.empty();
    const std::string_view middle = hasCodeTask() ? "Editor" : visit.game ? "Game" : shapes ? "Canvas" : "";
    const std::string_view right = hasCodeTask()                                ? "Result"
                                   : visit.game || Workbench::hasWorking(bench) ? "Working"
                                                                                : "";
    const PaneAreas areas =
        panes.arrange(ui, area, {"Lesson", middle, right},
                      visit.game && !visit.staging.shows(Part::Code) && !visit.staging.shows(Part::Replay));

    const FactWriter facts(player.facts(), visit.game ? visit.game->testedPair() : visit.scene.now(), concealed);
    const std::array<size_t, 3> moment{static_cast<size_t>(visit_), visit.turnsShown,
                                       visit.remarks.size() + visit.tried.size()};
    if (moment != std::exchange(announced_, moment)) host_.announce("dialogue", LessonPanel::latestLine(player, facts));
    if (hasCodeTask()) {
        lab_.draw(ui, areas);
    } else if (visit.game) {
        drawGame(ui, areas);
    } else {
        workbench_.draw(ui, areas, bench);
    }
    if (!ui.pointerDown() && !ui.askingClass) player.replyToAttempt();
    // A drag that merely passes through the answer does not count.
    const bool achieved = hasCodeTask() ? player.taskOpen() && lab_.passed() : !ui.pointerDown() && player.goalMet();
    if (achieved && !ui.askingClass && visit_ == player.visitNumber()) {
        player.solve();
        workbench_.canvas.selected.reset();
        ui.animating = true;
    }
    if (areas.left && visit_ == player.visitNumber() && lesson_.draw(ui, *areas.left, player, facts)) showSolution();
    readKeys(ui);
    if (player.finishes() > finishes) ui.openDialog("map");
    drawCourseMap(ui, shell_, player);
}

}  // namespace hitbox
