#include "ui/workbench/code_lab.h"

#include <fmt/core.h>

#include "base/text.h"
#include "checker/advice.h"
#include "checker/source_file.h"
#include "geometry/collide.h"
#include "platform/files.h"
#include "ui/toolkit/clock.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/verdict_card.h"

namespace hitbox {
namespace {

constexpr double kTypingPauseSeconds = 0.8;

Scene examplePair(const CodeTask& task) {
    const double offset = task.origins ? 1 : 0;
    const bool point = task.test == TestKind::PointRect || task.test == TestKind::PointCircle;
    const bool round = task.test == TestKind::CircleCircle || task.test == TestKind::PointCircle;
    return pairScene(task.test == TestKind::RectRect ? makeRect(1, 1, 5, 3, 2 * offset, 3 * offset)
                     : point                         ? makePoint(2, 2)
                                                     : makeCircle(2, 2, 3),
                     round ? makeCircle(10, 8, 5) : makeRect(7, 5, 7, 5, offset, 2 * offset));
}

}  // namespace

void CodeLab::start(const std::string& draftKey, const Submission& starter) {
    draftKey_ = draftKey;
    submission_ = starter;
    starter_ = starter.source;
    const auto draft = shell_.progress().drafts.find(draftKey);
    editor_ = {};
    editor_.buffer.load(draft == shell_.progress().drafts.end() ? starter_ : draft->second);
    watchedPath_.clear();
    report_.reset();
    checker_.reset();
    checking_ = false;
    // An untouched starter is not checked unasked: its report would name the bug that the learner is to find.
    checkDue_ = source() == starter_ ? std::nullopt : std::optional(secondsNow());
    answers_.clear();
    history_ = History<Scene>(examplePair(*starter.task));
    staging_.overlays = {};
    staging_.overlays.set(Overlay::Origins, starter.task->origins);
    canvas_ = {};
}

void CodeLab::edited(double delaySeconds) {
    shell_.progress().drafts[draftKey_] = source();
    checkDue_ = secondsNow() + delaySeconds;
}

void CodeLab::setSource(std::string_view source, const std::string& path) {
    editor_.buffer.replaceAll(source);
    submission_.function.clear();
    watchedPath_ = path;
    watchedStamp_ = path.empty() ? 0 : fileStamp(path);
    edited(0);
}

void CodeLab::showSolution(std::string_view source) {
    if (this->source() != starter_) shell_.notify("Your own code is kept: Reset brings it back.");
    editor_.buffer.replaceAll(source);
    checkDue_ = secondsNow();
}

void CodeLab::require(std::optional<Touching> rule) {
    submission_.touching = rule;
    checkDue_ = secondsNow();
}

bool CodeLab::watchFile() {
    if (watchedPath_.empty() || fileStamp(watchedPath_) == watchedStamp_) return false;
    watchedStamp_ = fileStamp(watchedPath_);
    // An editor that saves by renaming leaves no file for a moment.
    if (pathKind(watchedPath_) != PathKind::File) return false;
    try {
        const std::string before = source();
        editor_.buffer.replaceAll(decodeSource(readFile(watchedPath_)));
        if (source() != before)
            shell_.notify("The file was saved and has been read again. Ctrl+Z in the editor undoes that.");
        edited(0);
    } catch (const InputError& error) {
        shell_.complain(error.what());
    }
    return true;
}

void CodeLab::takeReport() {
    report_ = checker_->report();
    answers_.clear();
    Scene& scene = history_.now();
    if (const auto& example = report_->counterexample) {
        scene = pairScene(example->pair.a, example->pair.b);
        canvas_.fit();
    }
    scene.touching = submission_.touching;
    if (!scene.touching && report_->touching == CodeReport::Rule::Hit) scene.touching = Touching::Hit;
    if (!scene.touching && report_->touching == CodeReport::Rule::Miss) scene.touching = Touching::Miss;
    // A function that mixes the rules is shown under the one that its counterexample breaks.
    if (report_->counterexample && scene.trace().exactlyTouching)
        scene.touching = report_->counterexample->expected ? Touching::Hit : Touching::Miss;
    history_.commit();
}

bool CodeLab::update(Host& host) {
    bool changed = watchFile();
    if (checkDue_ && secondsNow() >= *checkDue_) {
        if (!checker_) checker_ = std::make_unique<CodeChecker>(host.makeScriptWorker());
        submission_.source = source();
        if (submission_.source.find(submission_.function) == std::string::npos) submission_.function.clear();
        checker_->check(submission_);
        checkDue_.reset();
        checking_ = changed = true;
    }
    if (!checker_) return changed;
    checker_->poll();
    const auto& latest = checker_->report();
    // A function that passed its check can still hang on a position that the canvas asks about.
    if (latest && (checking_ || latest->verdict != report_->verdict)) {
        checking_ = false;
        takeReport();
        return true;
    }
    return (!checking_ && answers_.update(*checker_, history_.now(), canvas_.view())) || changed;
}

std::optional<double> CodeLab::tickInterval() const {
    constexpr double kPollSeconds = 0.004;
    constexpr double kWatchSeconds = 0.4;
    if (checker_ && checker_->busy()) return kPollSeconds;
    if (checkDue_) return std::max(kPollSeconds, *checkDue_ - secondsNow());
    return watchedPath_.empty() ? std::nullopt : std::optional(kWatchSeconds);
}

void CodeLab::drawEditor(Ui& ui, Bounds area, bool besideResults) {
    const Bounds strip = cutBottom(ui, area, "editor.tools");
    if (editor_.draw(ui, area, report_ && !checkDue_ ? report_->errorLine : 0)) edited(kTypingPauseSeconds);
    ui.fill(strip, Ink::Panel);
    ui.fill({strip.left, strip.top, strip.right, strip.top + ui.pen()}, Ink::Border);
    Panel panel(ui, "editor.tools", strip, {0.7, 0.4});
    const std::string watchedName = watchedPath_.substr(watchedPath_.rfind('/') + 1);
    if (button(panel, "code.check", "Check", {.primary = true}) || ui.takeKey(Key::Enter, kCtrl))
        checkDue_ = secondsNow();
    if (button(panel, "code.open", "Open…", {.quiet = true})) shell_.chooseFile(".js");
    if (button(panel, "code.save", "Save…", {.quiet = true}) || ui.takeKey(Key::S, kCtrl))
        shell_.saveFile({watchedName.empty() ? fmt::format("{}.js", submission_.task->id) : watchedName, source()});
    if (button(panel, "code.restart", "Start again", {.quiet = true, .enabled = source() != starter_}))
        setSource(starter_);
    if (checking_) panel.caption("Checking…");
    if (!watchedName.empty()) panel.caption("Watching " + oneLine(watchedName));
    if (!besideResults && report_) panel.text(report_->message, FontRole::Small, passed() ? Ink::Miss : Ink::Warning);
}

void CodeLab::draw(Ui& ui, const PaneAreas& areas) {
    if (areas.middle) drawEditor(ui, *areas.middle, areas.right.has_value());
    if (areas.right) drawResults(ui, *areas.right);
    if (update(ui.host)) ui.animating = true;
}

void CodeLab::drawReport(Column& column) {
    if (!report_)
        return column.note(
            "When you pause in typing, or choose Check, Hitbox tries the function on thousands of cases and puts the "
            "simplest failure on the canvas.");
    const CodeReport& report = *report_;
    const auto verdict = static_cast<size_t>(report.verdict);
    constexpr std::array<std::string_view, 3> kHeadlines{"✓ Passes", "✗ Fails", "✗ Error"};
    constexpr std::array kInks{Ink::Miss, Ink::Warning, Ink::Hit};
    {
        Card card(column, {kInks[verdict], kTint}, {kInks[verdict], 0.5F});
        card.text(kHeadlines[verdict], FontRole::Title, kInks[verdict]);
        card.rich({{report.errorLine > 0 ? fmt::format("Line {}: ", report.errorLine) : "", FontRole::SmallBold},
                   {oneLine(report.message), FontRole::Small}});
        if (!report.candidates.empty()) card.gap(0.3);
        for (size_t index = 0; index < report.candidates.size(); ++index) {
            if (!button(card, fmt::format("code.function.{}", index), "Use " + report.candidates[index])) continue;
            submission_.function = report.candidates[index];
            checkDue_ = secondsNow();
        }
    }
    if (const std::string_view advice = mistakeAdvice(report.mistake); !advice.empty()) {
        const Course& course = shell_.course();
        column.gap(0.5);
        column.rich(
            {{course.cast.mentor + "  ", FontRole::SmallBold, Ink::Accent}, {std::string(advice), FontRole::Small}});
        const auto page = std::find_if(course.pages.begin(), course.pages.end(), [&](const Page& candidate) {
            return std::find(candidate.explains.begin(), candidate.explains.end(), report.mistake) !=
                   candidate.explains.end();
        });
        column.gap(0.3);
        if (page != course.pages.end() && pageDraftKey(course, *page) != draftKey_ &&
            button(column, "code.page", fmt::format("Page {}: {}", page->number, page->title))) {
            shell_.showPage(static_cast<size_t>(page - course.pages.begin()));
        }
    }
    if (!report.log.empty()) column.heading("console.log");
    for (const std::string& line : report.log) column.text(oneLine(line), FontRole::Code, Ink::Muted);
}

void CodeLab::drawResults(Ui& ui, Bounds area) {
    {
        Panel panel(ui, "report", cutTop(ui, area, "report", 0.5), {0.9, 0.8});
        panel.scrollWithPageKeys(kAlt);
        drawReport(panel);
    }
    const Bounds strip = cutBottom(ui, area, "answers");
    ui.fill(area, Ink::Canvas);
    for (const double y : {area.top, area.bottom - ui.pen()})
        ui.fill({area.left, y, area.right, y + ui.pen()}, Ink::Border);
    canvas_.draw(ui, area, {history_, staging_, ui.askingClass, false, false, &answers_.shading(canvas_.view())},
                 Focus::None, {});

    Panel panel(ui, "answers", strip, {0.9, 0.5});
    const auto said = [&](std::optional<Answer> answer) -> TextRun {
        if (!answer || ui.askingClass) return {"?", FontRole::Bold, Ink::Muted};
        return {answer == Answer::Hit    ? "hit"
                : answer == Answer::Miss ? "miss"
                                         : "error",
                FontRole::Bold,
                answer == Answer::Hit    ? Ink::Hit
                : answer == Answer::Miss ? Ink::Miss
                                         : Ink::Warning};
    };
    // Both answers are for one pair, even while the learner's lags a frame behind a drag.
    const Scene& scene = history_.now();
    const ShapePair pair = answers_.answer() ? answers_.answeredPair() : ShapePair{scene.shapeA(), scene.shapeB()};
    const Answer right = collides(pair.a, pair.b, scene.touching) ? Answer::Hit : Answer::Miss;
    panel.rich({{"Right answer: "}, said(right), {"    Your\u00A0code: "}, said(answers_.answer())});
    panel.rich(shadingLegend());
}

}  // namespace hitbox
