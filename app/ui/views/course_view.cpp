#include "ui/views/course_view.h"

#include "course/page_view.h"
#include "course/plan_shelf.h"
#include "ui/toolkit/widgets.h"
#include "ui/views/plan_bar.h"
#include "ui/views/transcript.h"
#include "ui/workbench/code_language.h"

namespace hitbox {

namespace {

/// What stands in for a concealed verdict must not ask something else than the page does.
Message riddleOf(const Player& player, bool askingClass) {
    const std::optional<Task>& task = player.page().task;
    const bool asksSomethingElse = task && task->isQuestion() && task->kind != TaskKind::Predict;
    if (asksSomethingElse && askingClass && player.taskShown()) return msg("The answer is hidden");
    return asksSomethingElse && player.holdsShapes() ? msg("Work it out first") : kHitOrMiss;
}

std::array<Message, 3> paneNames(const Ui& ui, const Player& player, const Bench& bench) {
    const std::optional<Task>& task = player.page().task;
    if (task && task->kind == TaskKind::Code) return {msg("Lesson"), msg("Editor"), msg("Result")};
    if (player.visit().game) return {msg("Lesson"), msg("Game"), msg("Working")};
    return {msg("Lesson"), bench.scene().shapes.empty() ? Message() : msg("Canvas"),
            Workbench::hasWorking(ui, bench) ? msg("Working") : Message()};
}

}  // namespace

CourseView::CourseView(Shell& shell, Host& host, const Course& course)
    : player(course, shell.work().progress, shell.work().presentation.running),
      shell_(shell),
      host_(host),
      workbench_(shell, &player.visit().world),
      stage_(shell),
      lab_(shell) {
    if (const std::optional<Plan> plan = PlanShelf(shell.work().plans, course).followed()) player.resumePlan(*plan);
}

void CourseView::startPlan(const Plan& plan, bool presenting) {
    player.setPresenting(presenting);
    player.startPlan(plan);
    PlanShelf(shell_.work().plans, player.course()).setFollowed(player.plan());
}

void CourseView::leavePlan() {
    player.leavePlan();
    PlanShelf(shell_.work().plans, player.course()).setFollowed(nullptr);
}

ViewSummary CourseView::summary() const {
    const Visit& visit = player.visit();
    if (hasCodeTask()) return {.codeLab = &lab_};
    if (visit.game) return {.game = &*visit.game};
    return {.scene = &visit.scene.now(), .workbench = &workbench_, .hiddenShapes = visit.staging.rights.hidden};
}

std::string CourseView::place() const {
    const Visit& visit = player.visit();
    // The judgement of a class's puzzle comes a moment after the reveal, and is part of it.
    return fmt::format("{}/{}/{}", player.pageIndex(), visit.turnsShown, visit.solved && !visit.puzzle.byTheClass);
}

CodeLab* CourseView::codeLab() {
    followPage();
    return hasCodeTask() ? &lab_ : nullptr;
}

void CourseView::putQuestion() {
    // Until its question is answered, such a page has no verdict to reveal.
    if (player.holdsShapes()) player.revealAll();
}

bool CourseView::revealAnswer() {
    putQuestion();
    const bool wasOpen = player.taskOpen();
    player.revealAnswer();
    return wasOpen && (!player.taskOpen() || player.visit().puzzle.submitted);
}

void CourseView::takeBackAnswer() {
    player.takeBackAnswer();
}

void CourseView::followPage() {
    player.setLanguage(codeLanguage(shell_.work().preferences, host_));
    if (std::exchange(visit_, player.visitNumber()) == player.visitNumber()) return;
    const Page& page = player.page();
    lesson_.reset();
    fittedEvidence_ = 0;
    workbench_.reset();
    if (const std::optional<Bounds> room = roomFor(page)) workbench_.canvas.leaveRoomFor(*room);
    turn_ = 0;
    stage_.reset(page.game && page.game->pauseOnContact);
    if (!hasCodeTask()) return;
    player.setCopiedCodeAside(shell_.work());
    lab_.start(page.task->starter, &page);
    countedSource_ = lab_.source();
    const Visit& visit = player.visit();
    if (visit.shown || (visit.solved && visit.codeBeforeSolution)) lab_.lend(page.task->solvedSource);
    // A presenter's own draft is the answer.
    const bool rehearsed = player.presenting() && player.outcomeOfOwn(page.id) >= TaskOutcome::Shown;
    if (rehearsed && !visit.solved) lab_.lend(lab_.starter());
}

bool CourseView::moving() const {
    const bool turnIsNew = turn_ != player.visit().turnsShown || visit_ != player.visitNumber();
    return turnIsNew || demonstration_.moving() || workbench_.canvas.gliding() || stage_.gliding() ||
           workbench_.world.replaying();
}

void CourseView::followTurn() {
    if (std::exchange(turn_, player.visit().turnsShown) == player.visit().turnsShown) return;
    keyedWord_.reset();
    if (!player.page().directions.empty()) workbench_.canvas.reframe();
}

void CourseView::followWords(Ui& ui) {
    LinkedWords& words = ui.words;
    if (ui.shortcut(Key::N)) keyedWord_ = keyedWord_ ? *keyedWord_ + 1 : 0;
    if (!words.pointed.empty() || keyedWord_ >= words.inSight.size()) keyedWord_.reset();
    words.lit = keyedWord_ ? words.inSight[words.inSight.size() - 1 - *keyedWord_] : words.pointed;
    if (std::exchange(litWord_, words.lit) != words.lit) ui.animating = true;
}

void CourseView::drawGame(Ui& ui, const PaneAreas& areas) {
    Game& game = *player.visit().game;
    const Staging& staging = player.visit().staging;
    if (stage_.run(ui, game, [&] { return !ui.askingClass && player.goalMet(); })) player.solve();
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
    drawWatch(panel, game, stage_.cues());
    panel.gap(0.4);
    if (staging.shows(Part::Code)) return stage_.drawLiveCode(panel, game);
    if (!stage_.playing() && game.testedPair().hasPair() &&
        button(panel, "game.sandbox", tr("Open this test in the sandbox")))
        shell_.openInSandbox(game.testedPair());
}

void CourseView::directWorld(const Ui& ui) {
    WorldStage& stage = workbench_.world;
    Visit& visit = player.visit();
    const bool learnersTurn = player.taskShown() || (!player.page().task && !player.moreToReveal());
    stage.lesson = {&player.page().controls, learnersTurn, player.taskOpen(),
                    [this] { return player.stepsToRewind(); }};
    stage.stopWhen = [this](const WorldPlayer&) { return player.goalMet() || player.stepsToRewind() > 0; };
    if (const std::optional<int> step = std::exchange(visit.replayFrom, std::nullopt)) {
        workbench_.canvas.selected.reset();
        stage.replayFrom(ui.reducesMotion || visit.replayed ? visit.world.step() : *step);
    }
}

void CourseView::drawExhibit(Ui& ui, const PaneAreas& areas, const Bench& bench) {
    if (hasCodeTask()) return lab_.draw(ui, areas);
    if (player.visit().game) return drawGame(ui, areas);
    workbench_.draw(ui, areas, bench);
}

TaskControls CourseView::controlsOfTask(const PaneAreas& areas, const Bench& bench) {
    if (!areas.rightIsBehindTab || !player.taskOpen()) return nullptr;
    const TaskKind kind = player.page().task->kind;
    if (kind != TaskKind::Arrange && kind != TaskKind::Play) return nullptr;
    if (!player.visit().game) return [this, &bench](Column& card) { workbench_.drawSwitches(card, bench); };
    return [this](Column& card) { stage_.drawSettings(card, *player.visit().game, player.page().game->controls); };
}

void CourseView::followPuzzle(Ui& ui) {
    PuzzleWork& work = player.visit().puzzle;
    if (ui.askingClass) work.submitted = false;
    // The arrows are for the line that has the focus, not for a shape that Tab passed on the way.
    if (player.hasPuzzle() && ui.focusedRole() == ControlRole::Choice) workbench_.canvas.selected.reset();
    puzzles_.update(host_, player);
    const size_t evidence = work.sceneBeforeEvidence ? player.visit().tried.size() : 0;
    if (std::exchange(fittedEvidence_, evidence) == evidence) return;
    // Where only A has moved, the view stays as it was.
    const Scene& scene = player.visit().scene.now();
    const bool familiar = scene.hasPair() && scene.shapeB() == player.page().scene.shapeB();
    workbench_.canvas.leaveRoomFor(extent(familiar ? player.page().scene : scene));
    workbench_.canvas.fit();
}

void CourseView::noticeSuccess(Ui& ui) {
    if (!ui.pointerDown() && !ui.askingClass) player.replyToAttempt();
    // A drag that merely passes through the answer does not count.
    const bool achieved = hasCodeTask() ? player.taskOpen() && lab_.passed() : !ui.pointerDown() && player.goalMet();
    if (!achieved || ui.askingClass) return;
    player.solve();
    ui.animating = true;
    if (hasCodeTask()) return;
    // A held arrow stops at the answer. Whoever is using the arrows on a shape keeps it, or they would turn the page.
    ui.ignoreHeldKey();
    if (ui.input().keys.empty()) workbench_.canvas.selected.reset();
}

void CourseView::showSolution(bool presenting) {
    if (hasCodeTask()) {
        Visit& visit = player.visit();
        if (!visit.codeBeforeSolution) visit.codeBeforeSolution = lab_.source();
        if (lab_.source() != lab_.starter() && !presenting)
            shell_.notify(tr("Your own code is kept. Choose Back to my code, under the editor."));
        player.showMe();
        lab_.lend(player.page().task->solvedSource);
        // A clicker's next press may come before the checker has had its say.
        if (presenting) player.solve();
        return;
    }
    player.showMe();
    stage_.reset(player.page().game && player.page().game->pauseOnContact);
    workbench_.canvas.keepInSight(player.visit().scene.now());
}

void CourseView::stepBack() {
    const bool wasSolved = player.visit().solved;
    player.previous();
    if (visit_ != player.visitNumber() || !wasSolved || player.visit().solved) return;
    // An answer has been taken back. Code that passes cannot stay, or it would give the answer again.
    if (hasCodeTask())
        return lab_.lend(std::exchange(player.visit().codeBeforeSolution, std::nullopt).value_or(lab_.starter()));
    stage_.reset(player.page().game && player.page().game->pauseOnContact);
    workbench_.canvas.keepInSight(player.visit().scene.now());
}

void CourseView::carryOut(Ui& ui, LessonRequest request) {
    switch (request) {
        case LessonRequest::None:
        case LessonRequest::ShowWorking: return;
        case LessonRequest::Next:
            // What follows an answer is hidden while the class is being asked.
            if (player.visit().solved && std::exchange(ui.askingClass, false)) return;
            if (!player.taskOpen()) return player.next();
            if (player.page().scene.world)
                return shell_.notify(tr("It is your turn. P plays, H gives a hint, and Skip passes over the task."));
            return shell_.notify(
                tr("It is your turn. S selects a shape, H gives a hint, and Skip passes over the task."));
        case LessonRequest::Skip: return player.next();
        case LessonRequest::ShowMe: return showSolution(ui.presenting);
        case LessonRequest::Reset:
            if (hasCodeTask()) lab_.returnToOwn();
            if (player.taskShown() && player.secondGoIsReady()) return player.tryAgain(player.pageIndex());
            return player.resetPage();
    }
}

void CourseView::readKeys(Ui& ui) {
    if (workbench_.canvas.dragging()) return;
    // Space and the arrows never skip a task: they are pressed in a rhythm, or meant for a shape.
    if (ui.shortcut(Key::Space) || ui.shortcut(Key::Enter) || ui.shortcut(Key::Down) || ui.shortcut(Key::Right))
        carryOut(ui, LessonRequest::Next);
    if (ui.takeKey(Key::PageDown))
        carryOut(ui, ui.presenting && player.taskOpen() ? LessonRequest::ShowMe : LessonRequest::Skip);
    if (ui.takeKey(Key::PageUp) || ui.shortcut(Key::Left)) ui.presenting ? stepBack() : player.back();
    if (ui.shortcut(Key::H)) player.hint();
    if (ui.shortcut(Key::R)) carryOut(ui, LessonRequest::Reset);
    if (ui.shortcut(Key::M)) ui.openDialog("map");
    if (player.plan() && ui.shortcut(Key::I)) ui.openDialog("plan.notes");
}

void CourseView::announceTurn(const FactWriter& facts, bool askingClass) {
    const Page& page = player.page();
    host_.announce("page", tr("Page {}: {}", page.number, page.title));
    host_.setLanguageOfChannel("dialogue", languageOfPage(page, player.course()));
    const std::string line = LessonPanel::latestLine(player, facts, askingClass);
    // A second wrong answer may get the same reply as the first, and silence would not say so.
    const Visit& visit = player.visit();
    const bool corrects = player.taskOpen() && !askingClass && !visit.remarks.empty();
    corrects ? host_.announceAgain("dialogue", line) : host_.announce("dialogue", line);
}

void CourseView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    followPage();
    if (std::exchange(drawnVisit_, visit_) != visit_) ui.leaveEditing();
    followTurn();
    demonstration_.follow(ui, player, workbench_.canvas);
    followPuzzle(ui);
    if (player.page().scene.world) directWorld(ui);
    const int finishes = player.finishes();
    Visit& visit = player.visit();
    const bool concealed = ui.askingClass || player.holdsShapes();
    const FactWriter facts = writerFor(player.page(), visit.scene.now(), visit.game, concealed, &visit.world);
    const Bench bench{.history = demonstration_.scene(player),
                      .staging = visit.staging,
                      .concealed = concealed,
                      .frozen = player.holdsShapes(),
                      .riddle = riddleOf(player, ui.askingClass),
                      .asked = askedOn(player.page()),
                      .spotlight = spotlightOn(litWord_.empty() ? visit.pointed : std::vector{litWord_},
                                               facts.glossary(), visit.staging),
                      .standIns = demonstration_.standIns()};
    if (visit.game)
        stage_.direct(
            {bench.spotlight, visit.staging.drawings, visit.staging.frame, bench.secrets(), ui.scale().compact});
    const bool bareGame = visit.game && !visit.staging.shows(Part::Code) && !visit.staging.shows(Part::Replay);
    Bounds below = area;
    if (player.plan()) drawPlanBar(ui, below, player);
    const PaneAreas areas = panes.arrange(ui, below,
                                          {.names = paneNames(ui, player, bench),
                                           .narrowRight = bareGame,
                                           .tallPicture = visit.game || visit.scene.now().world || hasCodeTask(),
                                           .storyHeight = LessonPanel::neededHeight(ui),
                                           .taskHeight = lesson_.taskHeight(),
                                           .footerId = LessonPanel::kFooterId});
    const double pictureHeight = areas.middle ? areas.middle->height() : 0;
    if (std::exchange(pictureHeight_, pictureHeight) != pictureHeight && ui.scale().form == Form::Stacked)
        workbench_.canvas.reframe();
    if (areas.left) TaskCard::claimTypedNumber(ui, player);

    const std::array<size_t, 4> moment{
        static_cast<size_t>(visit_), visit.turnsShown,
        visit.remarks.size() + visit.tried.size() + lesson_.answersChecked() + (visit.solved ? 1 : 0), ui.askingClass};
    const bool reported = hasCodeTask() && lab_.takeNewReport();
    if (reported && !lab_.passed() && player.taskShown()) panes.chooseRightTab();
    // Code that does not run yet is most often a pause in typing.
    const bool failed = reported && lab_.report() && lab_.report()->verdict == CodeReport::Verdict::Fails;
    if (failed && std::exchange(countedSource_, lab_.source()) != lab_.source()) player.countFailure();
    if (const auto before = std::exchange(announced_, moment); moment != before) {
        // A reply that goes as a shape moves on is no reason to hear the task again.
        const bool replyHasGone =
            workbench_.canvas.selected && moment == decltype(moment){before[0], before[1], before[2] - 1, before[3]};
        // Nor is each letter that its author types beside a preview.
        const bool isBeingWritten = ui.focusedRole() == ControlRole::Editor && !hasCodeTask();
        replyHasGone || isBeingWritten ? host_.announce("dialogue", "") : announceTurn(facts, ui.askingClass);
        // What has just been said must not be behind another tab.
        panes.chooseLeftTab();
    }

    drawExhibit(ui, areas, bench);
    // A link in the checker's report may have turned the page.
    if (visit_ != player.visitNumber()) return;
    demonstration_.remember(player);
    noticeSuccess(ui);
    const bool wasOpen = player.taskOpen();
    const LessonRequest request = lesson_.draw(ui, areas, player, facts, controlsOfTask(areas, bench));
    if (request == LessonRequest::ShowWorking) panes.chooseRightTab();
    carryOut(ui, request);
    followWords(ui);
    readKeys(ui);
    if (wasOpen && !player.taskOpen() && ui.focusedRole() == ControlRole::NumberField) ui.leaveEditing();
    if (player.finishes() > finishes) ui.openDialog("map");
    map_.draw(ui, shell_, player);
    if (player.plan() && drawPlanDialogs(ui, player)) leavePlan();
}

}  // namespace hitbox
