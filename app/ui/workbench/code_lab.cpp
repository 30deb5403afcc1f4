#include "ui/workbench/code_lab.h"

#include <fmt/core.h>

#include "base/text.h"
#include "checker/gathering.h"
#include "checker/source_file.h"
#include "pairs/collide.h"
#include "platform/file_if_there.h"
#include "platform/files.h"
#include "ui/toolkit/clock.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/code_language.h"
#include "ui/workbench/code_report_card.h"
#include "ui/workbench/verdict_card.h"

namespace hitbox {
namespace {

constexpr double kTypingPauseSeconds = 0.8;
constexpr Message kCodeIsKept = msg("The code that was here is kept under Earlier.");

TextRun answerRun(std::optional<Answer> answer) {
    if (!answer) return {"?", FontRole::Bold, Ink::Muted};
    if (answer == Answer::Threw) return {tr("error"), FontRole::Bold, Ink::Warning};
    return {hitOrMiss(answer == Answer::Hit), FontRole::Bold, answer == Answer::Hit ? Ink::Hit : Ink::Miss};
}

}  // namespace

void CodeLab::start(const Submission& starter, const Page* page) {
    page_ = page;
    submission_ = starter;
    // Through the editor, which tidies tabs and line ends, so that an untouched starter is known for one.
    const CodeStyle style = starter.language == Language::Python ? CodeStyle::Python : CodeStyle::Braces;
    editor_.load(starter.source, style);
    const std::string key = page ? shell_.course().id + "/" + page->id : std::string(starter.task->id);
    draft_.emplace(shell_.work(), draftKey(key, starter.language), source());
    editor_.load(draft_->text(), style);
    ownBeforeLending_.reset();
    watchedPath_.clear();
    report_.reset();
    checker_.reset();
    checking_ = false;
    own_.forget();
    wasAskedToCheck_ = checksTyping_ = false;
    // An untouched starter is not checked unasked: its report would name the bug that the learner is to find.
    checkDue_ = source() == draft_->starter() ? std::nullopt : std::optional(secondsNow());
    answers_.clear();
    history_ = History<Scene>(pairScene(starter.task->example.a, starter.task->example.b));
    staging_.overlays = {};
    staging_.overlays.set(Overlay::Origins, starter.task->origins);
    staging_.drawings.clear();
    canvas_.reset();
    numbers_.reset();
    if (const NumberTask* numbers = starter.task->numbers)
        showNumbers({starter.task->example, numbers->exampleVelocity()}, std::nullopt);
}

void CodeLab::showNumbers(const MovingPair& moving, std::optional<Numbers> given) {
    Bounds room = bounds(moving.pair.a);
    for (const Drawing& drawing : numbers_.emplace(*submission_.task->numbers, moving, std::move(given)).drawings())
        room = room.joined(extentOf(drawing, history_.now()));
    canvas_.leaveRoomFor(room);
}

void CodeLab::show(std::string_view source) {
    editor_.replace(source);
    if (numbers_) numbers_->forgetGiven();
    report_.reset();
    answers_.clear();
    checker_.reset();
    checking_ = checksTyping_ = false;
    if (this->source() == starter()) own_.forget();
    checkDue_ = this->source() == starter() ? std::nullopt : std::optional(secondsNow());
}

void CodeLab::replaceDraft(std::string_view source, Version::Source origin) {
    show(source);
    draft_->replace(this->source(), origin);
    ownBeforeLending_.reset();
    watchedPath_.clear();
}

void CodeLab::openFile(const OpenedCode& code) {
    const auto& [name, source, path, siblings] = code;
    submission_.fileName = name;
    submission_.siblings = siblings;
    submission_.assumed.reset();
    wasAskedToCheck_ = true;
    const std::string before = draft_->text();
    replaceDraft(source, Version::Source::Opened);
    if (before != starter() && before != draft_->text()) shell_.notify(tr(kCodeIsKept));
    watchedPath_ = path;
    watchedStamp_ = path.empty() ? 0 : fileStamp(path);
}

OpenedCode CodeLab::code() const {
    return {submission_.fileName, source(), watchedPath_, submission_.siblings};
}

void CodeLab::lend(std::string_view source) {
    if (!ownBeforeLending_) ownBeforeLending_ = draft_->text();
    show(source);
}

void CodeLab::returnToOwn() {
    if (!ownBeforeLending_) return;
    const std::string own = *ownBeforeLending_;
    if (own != draft_->text()) shell_.notify(tr(kCodeIsKept));
    replaceDraft(own, Version::Source::Own);
}

VersionShelf CodeLab::shelf() const {
    return {shell_.work().versions, draft_->key(), source(),
            [this](Ui& ui, const Bounds& box, const std::string& code) { previewCode(ui, box, code, source()); }};
}

void CodeLab::saveAsFile() {
    shell_.saveFile({watchedPath_.empty()
                         ? fmt::format("{}{}", submission_.task->id, fileEndingOf(submission_.language))
                         : watchedName(),
                     source()});
}

void CodeLab::require(std::optional<Touching> rule) {
    submission_.touching = rule;
    checkAtOnce();
}

void CodeLab::checkAtOnce() {
    checksTyping_ = false;
    checkDue_ = secondsNow();
}

bool CodeLab::watchFile() {
    if (watchedPath_.empty() || fileStamp(watchedPath_) == watchedStamp_) return false;
    watchedStamp_ = fileStamp(watchedPath_);
    // An editor that saves by renaming leaves no file for a moment.
    if (pathKind(watchedPath_) != PathKind::File) return false;
    try {
        const std::string path = watchedPath_;
        const std::string before = source();
        replaceDraft(decodeSource(readFile(path)), Version::Source::Opened);
        watchedPath_ = path;
        if (source() != before) shell_.notify(tr("The file was saved, and has been read again."));
    } catch (const InputError& error) {
        shell_.complain(error.what());
    }
    return true;
}

void CodeLab::takeReport() {
    report_ = checker_->report();
    reportIsNew_ = true;
    answers_.clear();
    if (numbers_) numbers_->forgetGiven();
    Scene& scene = history_.now();
    if (const auto& example = report_->counterexample) {
        scene = pairScene(example->pair.a, example->pair.b);
        if (example->numbers) showNumbers({example->pair, example->numbers->velocity}, example->numbers->got);
        canvas_.fit();
    }
    scene.touching = submission_.touching;
    if (!scene.touching && report_->touching == CodeReport::Rule::Hit) scene.touching = Touching::Hit;
    if (!scene.touching && report_->touching == CodeReport::Rule::Miss) scene.touching = Touching::Miss;
    // A function that mixes the rules is shown under the one that its counterexample breaks.
    if (report_->counterexample && !numbers_ && scene.trace().exactlyTouching)
        scene.touching = report_->counterexample->expected ? Touching::Hit : Touching::Miss;
    history_.commit();
}

void CodeLab::followFunction() {
    std::optional<CheckedFunction> function = checker_->checkedFunction();
    if (!function) return;
    Scene& scene = history_.now();
    if (const std::optional<MovingPair>& moving = function->threwFor) {
        scene = pairScene(moving->pair.a, moving->pair.b);
        if (numbers_) showNumbers(*moving, std::nullopt);
        canvas_.fit();
        history_.commit();
    }
    own_.use(std::move(*function), scene.touching);
}

bool CodeLab::update(Host& host) {
    bool changed = watchFile();
    const MovingPair onCanvas{{history_.now().shapeA(), history_.now().shapeB()},
                              numbers_ ? numbers_->velocity() : Vec2{}};
    changed = own_.update(host, linesAreInSight_ ? std::optional(onCanvas) : std::nullopt) || changed;
    if (draft_->takePresentingChange()) show(draft_->text());
    if (draft_->takeOutsideChange()) {
        show(draft_->text());
        ownBeforeLending_.reset();
        shell_.notify(tr("This is now the code as it was last saved elsewhere."));
        changed = true;
    }
    if (checkDue_ && secondsNow() >= *checkDue_) {
        if (!checker_) checker_ = std::make_unique<CodeChecker>(host.makeScriptWorker());
        submission_.source = source();
        Submission whole = submission_;
        // The files that it names are read again each time, since they may have been saved too.
        for (NamedFile& file :
             watchedPath_.empty() ? std::vector<NamedFile>() : siblingsOf({watchedPath_, source()}, fileIfThere))
            whole.siblings.insert(whole.siblings.begin(), std::move(file));
        checker_->check(std::move(whole));
        checkDue_.reset();
        checking_ = changed = true;
    }
    if (!checker_) return (numbers_ && numbers_->update(nullptr, history_.now())) || changed;
    checker_->poll();
    const auto& latest = checker_->report();
    // The function that was picked has since been renamed or deleted.
    if (latest && latest->functionMissing && !submission_.function.empty()) {
        submission_.function.clear();
        checkDue_ = secondsNow();
        return true;
    }
    // A function that passed its check can still hang on a position that the canvas asks about.
    if (latest && (checking_ || !report_ || latest->verdict != report_->verdict)) {
        takeReport();
        if (std::exchange(checking_, false)) followFunction();
        return true;
    }
    if (numbers_) return numbers_->update(checking_ ? nullptr : checker_.get(), history_.now()) || changed;
    return (!checking_ && answers_.update(*checker_, history_.now(), canvas_.view())) || changed;
}

std::optional<double> CodeLab::tickInterval() const {
    constexpr double kPollSeconds = 0.004;
    constexpr double kWatchSeconds = 0.4;
    if ((checker_ && checker_->busy()) || own_.busy()) return kPollSeconds;
    if (checkDue_) return std::max(kPollSeconds, *checkDue_ - secondsNow());
    return watchedPath_.empty() ? std::nullopt : std::optional(kWatchSeconds);
}

std::string CodeLab::spoken() const {
    if (!report_) return "";
    // Falling silent during a check lets the same report be heard again.
    if (checksTyping_ ? report_->verdict != CodeReport::Verdict::Passes : checkDue_ || checking_) return "";
    const std::string place = report_->errorLine > 0 ? tr("Line {}:", report_->errorLine) + " " : "";
    return fmt::format("{}. {}{}", codeHeadline(*report_), place, report_->message);
}

void CodeLab::drawFileTools(Column& column, bool inMenu) {
    const auto tool = [&](const std::string& id, const std::string& label, bool enabled = true) {
        const bool clicked = button(column, id, label, {.quiet = true, .enabled = enabled, .wide = inMenu});
        if (clicked) column.ui.closeDialog();
        return clicked;
    };
    if (tool("code.open", tr("Open…"))) shell_.chooseFile(fileEndingOf(submission_.language));
    if (tool("code.save", tr("Save…"))) saveAsFile();
    if (tool("code.restart", tr("Start again"), source() != starter())) {
        if (draft_->text() != starter()) shell_.notify(tr(kCodeIsKept));
        replaceDraft(starter(), Version::Source::Own);
    }
    earlierButton(column, shelf(), {.quiet = true, .wide = inMenu});
}

void CodeLab::drawEditorTools(Column& column) {
    Ui& ui = column.ui;
    if (button(column, "code.check", tr("Check"), {.primary = true}) || ui.takeKey(Key::Enter, kCtrl)) {
        checkAtOnce();
        wasAskedToCheck_ = true;
    }
    if (ui.takeKey(Key::S, kCtrl)) saveAsFile();
    if (ownBeforeLending_ && *ownBeforeLending_ != starter() && button(column, "code.own", tr("Back to my code")))
        returnToOwn();
    if (ui.scale().compact) {
        iconButton(column, "code.tools", Icon::More,
                   {.role = ControlRole::MenuButton, .spoken = tr("Files and versions")});
        if (Dialog menu{ui, "code.tools", 12}) drawFileTools(*menu, /*inMenu=*/true);
    } else {
        drawFileTools(column, /*inMenu=*/false);
        // Only a page in Python, or one that has a twin in it, can follow.
        if (page_ && (page_->inPython || submission_.language == Language::Python))
            drawCodeLanguageMenu(column, shell_, "editor.language");
    }
    if (const auto earlier = drawEarlierVersions(ui, shelf())) replaceDraft(*earlier, Version::Source::Own);
}

void CodeLab::drawEditor(Ui& ui, const Bounds& area) {
    const bool marksError = report_ && !ui.askingClass && !checkDue_;
    if (const auto before = editor_.draw(ui, area, marksError ? report_->errorLine : 0)) {
        draft_->type(*before, source());
        checkDue_ = secondsNow() + kTypingPauseSeconds;
        checksTyping_ = true;
    }
    if (ownBeforeLending_ == source()) ownBeforeLending_.reset();
}

void CodeLab::drawOwnLines(Ui& ui, const Bounds& area) {
    linesAreInSight_ = true;
    // They look like an editor. Whoever clicks one means to type there, and their keys would be taken as shortcuts.
    if (const std::optional<int> clicked = own_.drawLines(ui, area, !own_.isOf(source()))) {
        canvasInMiddle_ = false;
        editor_.moveToLine(*clicked);
        ui.focusOn(CodeEditor::kId, ControlRole::Editor);
    }
}

void CodeLab::drawOwnTools(Column& column, bool canvasFitsBeside) {
    const bool shown = wantsLines_.value_or(wasAskedToCheck_);
    if (canvasFitsBeside && button(column, "own.show", tr("Line by line"), {.selected = shown})) wantsLines_ = !shown;
    // A lesson's keys and panes are its own.
    const GameKind* kind = page_ == nullptr ? own_.gameKind() : nullptr;
    if (kind != nullptr &&
        button(column, "own.play", tr("Play a game on it"),
               {.enabled = own_.isOf(source()), .spoken = tr("Play {} on your function", tr(kind->title))})) {
        column.ui.leaveEditing();
        own_.startGame();
    }
}

void CodeLab::drawMiddle(Ui& ui, const PaneAreas& areas, bool canvasFitsBeside) {
    Bounds area = *areas.middle;
    const Bounds strip = cutBottom(ui, area, "editor.tools");
    // Nothing is added to a lesson's task until Check has been pressed.
    const bool offersOwn = own_.isThere() && !ui.askingClass && (page_ == nullptr || wasAskedToCheck_);
    const bool fails = report_ && report_->counterexample;
    const bool offersCanvas = !canvasFitsBeside && report_ && (fails || offersOwn) && !ui.askingClass;
    canvasInMiddle_ = canvasInMiddle_ && offersCanvas;
    if (canvasFitsBeside && offersOwn && wantsLines_.value_or(wasAskedToCheck_)) {
        constexpr double kEditorShare = 0.44;
        const double split = std::round(area.top + area.height() * kEditorShare);
        drawOwnLines(ui, {area.left, split, area.right, area.bottom});
        area.bottom = split;
    }
    canvasInMiddle_ ? drawCanvas(ui, area) : drawEditor(ui, area);

    ui.fill(strip, Ink::Panel);
    ui.fill({strip.left, strip.top, strip.right, strip.top + ui.pen()}, Ink::Border);
    Panel panel(ui, "editor.tools", strip, {0.7, ui.scale().compact ? 0.2 : 0.4});
    if (!canvasInMiddle_) drawEditorTools(panel);
    const std::string see = fails ? tr("See it fail") : tr("See it run");
    if (offersCanvas && button(panel, "code.case", canvasInMiddle_ ? tr("Back to the code") : see))
        canvasInMiddle_ = !canvasInMiddle_;
    if (offersOwn && (canvasFitsBeside || canvasInMiddle_)) drawOwnTools(panel, canvasFitsBeside);
    // After the buttons, which would move as these come and go.
    if (checking_ && !ui.scale().compact) panel.caption(tr("Checking…"));
    if (!canvasInMiddle_ && !watchedPath_.empty()) panel.caption(tr("Watching {}", oneLine(watchedName())));
    if (!areas.right && report_ && !(offersCanvas && fails) && !ui.askingClass) {
        panel.caption(codeHeadline(*report_), passed() ? kRightInk : Ink::Warning, FontRole::SmallBold);
    }
}

void CodeLab::draw(Ui& ui, const PaneAreas& areas) {
    // First, so that a key is never typed into code that has been replaced.
    if (update(ui.host)) ui.animating = true;
    linesAreInSight_ = false;
    if (own_.game() != nullptr) {
        own_.drawGame(ui, areas);
        if (update(ui.host)) ui.animating = true;
        return;
    }
    constexpr double kEmsForCanvas = 19;
    const bool canvasFits = areas.right && areas.right->height() >= ui.em(kEmsForCanvas);
    if (areas.middle) drawMiddle(ui, areas, canvasFits);
    if (areas.right && canvasInMiddle_ && own_.isThere() && (page_ == nullptr || wasAskedToCheck_)) {
        drawOwnLines(ui, *areas.right);
    } else if (areas.right) {
        Bounds area = *areas.right;
        {
            Panel panel(ui, "report", canvasFits ? cutTop(ui, area, "report", 0.5) : area,
                        {0.9, ui.brief() ? 0.4 : 0.8});
            panel.scrollWithPageKeys(kAlt);
            drawReport(panel);
        }
        // Even the pair on the canvas would tell the class, since it is the counterexample.
        if (canvasFits && !ui.askingClass) drawCanvas(ui, area);
    }
    // Again, to ask about wherever the canvas now is.
    if (update(ui.host)) ui.animating = true;
}

void CodeLab::drawReport(Column& column) {
    if (column.ui.askingClass) return drawRiddle(column, tr("Does it pass?"));
    if (!report_)
        return column.note(
            tr("When you pause in typing, or choose Check, Hitbox tries the function on thousands of cases and puts "
               "the simplest failure on the canvas."));
    const ReportChoice choice = drawCodeReport(column, shell_, *report_, page_);
    wantedTask_ = choice.task;
    if (choice.function) submission_.function = *choice.function;
    if (choice.convention) submission_.assumed = choice.convention;
    if (choice.function || choice.convention) checkAtOnce();
    if (!submission_.assumed) return;
    column.gap(0.3);
    if (button(column, "code.unassume", tr("Check in the usual way"), {.quiet = true})) {
        submission_.assumed.reset();
        checkAtOnce();
    }
}

void CodeLab::drawCanvas(Ui& ui, Bounds area) {
    const Bounds strip = cutBottom(ui, area, "answers");
    ui.fill(area, Ink::Canvas);
    for (const double y : {area.top, area.bottom - ui.pen()})
        ui.fill({area.left, y, area.right, y + ui.pen()}, Ink::Border);
    if (numbers_) staging_.drawings = numbers_->drawings();
    canvas_.draw(ui, area, {.history = history_, .staging = staging_, .shading = &answers_.shading(canvas_.view())},
                 Focus{}, {});

    Panel panel(ui, "answers", strip, {0.9, 0.5});
    if (numbers_) return panel.rich(numbers_->summary(submission_.language));
    // Both answers are for one pair, even while the learner's lags a frame behind a drag.
    const Scene& scene = history_.now();
    const ShapePair pair = answers_.answer() ? answers_.answeredPair() : ShapePair{scene.shapeA(), scene.shapeB()};
    const Answer right = collides(pair.a, pair.b, scene.touching) ? Answer::Hit : Answer::Miss;
    panel.rich({{tr("Right answer:") + " "},
                answerRun(right),
                {"    " + unbroken(tr("Your code:")) + " "},
                answerRun(answers_.answer())});
    if (!ui.scale().compact) panel.rich(shadingLegend());
}

}  // namespace hitbox
