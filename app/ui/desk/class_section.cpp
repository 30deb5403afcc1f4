#include "ui/desk/class_section.h"

#include <fmt/core.h>

#include "classroom/class_tables.h"
#include "classroom/feedback.h"
#include "ui/desk/class_grid.h"
#include "ui/desk/class_homework.h"
#include "ui/desk/class_learner.h"
#include "ui/desk/class_lists.h"
#include "ui/desk/class_offer.h"
#include "ui/desk/class_stage.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

enum class ClassTab { Grid, Stuck, Answers, Homework, Files };

class ClassSection final : public DeskSection {
public:
    ClassSection(Shell& shell, Host& host) : shell_(shell), host_(host) {}

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    bool takeFiles(const OfferedFiles& files) override;
    void reword() override { courseSeen_ = nullptr; }
    bool fillsTheDesk() const override { return stage_ != nullptr; }
    std::optional<double> tickInterval() const override;
    bool tick() override;

    ViewSummary summary() const override { return stage_ ? stage_->summary() : ViewSummary{}; }
    std::string place() const override { return stage_ ? fmt::format("{}/{}", stagesShown_, stage_->place()) : ""; }
    void putQuestion() override {
        if (stage_) stage_->putQuestion();
    }
    bool revealAnswer() override { return stage_ && stage_->revealAnswer(); }
    void takeBackAnswer() override {
        if (stage_) stage_->takeBackAnswer();
    }

private:
    void openClass(std::vector<WorkFile> files, const CodeTask* taskOfFiles = nullptr);
    void closeClass();
    void startChecking();
    void followCourse();
    void drawHead(Ui& ui, Bounds& area);
    void drawActions(Column& column);
    void drawNotices(Column& column);
    void drawCheck(Ui& ui, Bounds& area);
    void drawTab(Ui& ui, const Bounds& area, ClassRequest& request);
    void drawStage(Ui& ui, Panes& panes, Bounds area);
    void carryOut(Ui& ui, Panes& panes, const ClassRequest& request);
    void leaveStage(Ui& ui);

    /// What is done only once the frame has been drawn, since it takes the class from under it.
    enum class Later { Nothing, KeepBoth, Close };

    Shell& shell_;
    Host& host_;
    std::unique_ptr<ClassOnDesk> open_;
    const Course* courseSeen_ = nullptr;
    std::vector<WorkFile> replaced_;  ///< The class that was open before this one.
    size_t replacedLearners_ = 0;
    Later later_ = Later::Nothing;

    ClassTab tab_ = ClassTab::Grid;
    ClassGrid grid_;
    HomeworkList homeworkList_;
    const Learner* learner_ = nullptr;
    std::unique_ptr<ClassStage> stage_;
    std::optional<size_t> stagedQuestion_;
    size_t stagesShown_ = 0;
};

void ClassSection::openClass(std::vector<WorkFile> files, const CodeTask* taskOfFiles) {
    const std::string name = files.empty() ? "" : files.front().steps.front();
    auto next = std::make_unique<ClassOnDesk>(std::move(files), shell_.course(), taskOfFiles);
    if (!next->work.hasAnything()) throw InputError({name, 0, tr(kNoClassWork)});
    closeClass();
    open_ = std::move(next);
    courseSeen_ = &shell_.course();
    tab_ = open_->standing.pages.empty() && open_->homework.total() > 0 ? ClassTab::Homework : ClassTab::Grid;
    startChecking();
}

void ClassSection::closeClass() {
    stage_.reset();
    learner_ = nullptr;
    open_.reset();
    replaced_.clear();
    grid_ = {};
}

void ClassSection::startChecking() {
    // In a browser, each worker would load a Python of its own.
    open_->homework.start(host_.hasFileSystem() ? 2 : 1, [this] { return host_.makeScriptWorker(); });
}

bool ClassSection::takeFiles(const OfferedFiles& files) {
    std::vector<WorkFile> offered = withZipsOpened(workOffered(files));
    if (isForTheApplication(offered)) return false;
    std::vector<WorkFile> before = open_ ? open_->files : std::vector<WorkFile>();
    const size_t learners = open_ ? open_->work.learners.size() : 0;
    openClass(std::move(offered));
    replaced_ = std::move(before);
    replacedLearners_ = learners;
    return true;
}

void ClassSection::followCourse() {
    if (!open_ || (courseSeen_ == &shell_.course() && open_->course.id == shell_.course().id)) return;
    try {
        const ClassTab tab = tab_;
        openClass(open_->files, open_->homework.taskWasWorkedOut() ? nullptr : open_->homework.taskOfFiles());
        tab_ = tab;
    } catch (const InputError& error) {
        shell_.complain(error.what());
        closeClass();
    }
}

std::optional<double> ClassSection::tickInterval() const {
    constexpr double kPollSeconds = 0.004;
    if (open_ && open_->homework.running()) return kPollSeconds;
    return stage_ ? stage_->tickInterval() : std::nullopt;
}

bool ClassSection::tick() {
    const bool hasNews = open_ && open_->homework.poll();
    if (hasNews) open_->results = open_->homework.results();
    return (stage_ && stage_->tick()) || hasNews;
}

void ClassSection::drawActions(Column& column) {
    Ui& ui = column.ui;
    menuButton(column, "class.menu", ui.scale().compact ? tr("More") : tr("Save or open"), {.atRight = true});
    Dialog menu(ui, "class.menu", 21);
    if (!menu) return;
    const ClassOnDesk& open = *open_;
    const bool sheets = menuItem(*menu, "class.sheets", tr("Save feedback sheets to print…"));
    const bool commas = menuItem(*menu, "class.csv", tr("Save a spreadsheet (CSV)…"));
    const bool semicolons = menuItem(*menu, "class.semicolons", tr("Save one for Excel with decimal commas…"));
    if (sheets) shell_.saveFile({"feedback.html", feedbackSheets(open.work.learners, open.course, open.homework)});
    if (commas || semicolons) {
        shell_.saveFile({"class.csv", classCsv({open.work, open.course, open.standing, &open.homework},
                                               commas ? CsvSeparator::Comma : CsvSeparator::Semicolon)});
    }
    if (open.homework.checked() < open.homework.total())
        menu->text(tr("Some code has not been checked yet, and they will say so."), FontRole::Small, Ink::Warning);
    menu->gap(0.4);
    drawOpeningButtons(*menu, shell_, true);
    if (menuItem(*menu, "class.close", tr("Close the class"))) later_ = Later::Close;
}

/// At the foot, so that nothing moves under the pointer when the check ends.
void ClassSection::drawCheck(Ui& ui, Bounds& area) {
    Homework& homework = open_->homework;
    if (homework.checked() == homework.total()) return;
    const Bounds strip = cutBottom(ui, area, "class.checking", 0.3);
    ui.fill(strip, {Ink::Accent, kTint});
    Panel panel(ui, "class.checking", strip, {1, 0.2});
    if (homework.running()) {
        if (button(panel, "class.cancel", tr("Cancel"), {.spoken = tr("Cancel the check")})) homework.cancel();
        panel.caption(tr("Checking code: {} of {}", homework.checked(), homework.total()), Ink::Text);
    } else {
        if (button(panel, "class.check", tr("Check the rest"))) startChecking();
        panel.caption(tr("Stopped at {} of {}", homework.checked(), homework.total()), Ink::Text);
    }
    const double share = static_cast<double>(homework.checked()) / static_cast<double>(homework.total());
    ui.fill(Bounds::at(strip.topLeft(), {strip.width() * share, 3 * ui.pen()}), Ink::Accent);
}

void ClassSection::drawNotices(Column& column) {
    column.endRow();
    if (!open_->otherCourse.empty()) {
        column.text(
            tr("This class has worked in another course, {}. Open its lessons from the menu to see their pages.",
               inQuotes(open_->otherCourse)),
            FontRole::Small, Ink::Warning);
    }
    if (replaced_.empty()) return;
    column.note(trn("This has replaced the {} learner who was here.",
                    "This has replaced the {} learners who were here.", replacedLearners_));
    if (button(column, "class.both", tr("Keep both"))) later_ = Later::KeepBoth;
    if (button(column, "class.replace", tr("That is fine"), {.quiet = true})) replaced_.clear();
}

void ClassSection::drawHead(Ui& ui, Bounds& area) {
    const Bounds strip = cutTop(ui, area, "class.head", 0.5);
    ui.fill({strip.left, strip.bottom - ui.pen(), strip.right, strip.bottom}, Ink::Border);
    Panel panel(ui, "class.head", strip, {1, 0.3});
    const size_t notes = open_->remarkedOn.size();
    const std::array<std::string, 5> titles{trn("{} learner", "{} learners", open_->work.learners.size()), tr("Stuck"),
                                            tr("Wrong answers"), tr("Code"),
                                            notes == 0 ? tr("Notes") : tr("Notes ({})", notes)};
    constexpr std::array<std::string_view, 5> kIds{"grid", "stuck", "answers", "code", "notes"};
    for (size_t index = 0; index < titles.size(); ++index) {
        if (button(panel, fmt::format("class.tab.{}", kIds[index]), titles[index],
                   {.selected = index == static_cast<size_t>(tab_), .role = ControlRole::Tab}))
            tab_ = static_cast<ClassTab>(index);
    }
    drawActions(panel);
    drawNotices(panel);
}

void ClassSection::drawTab(Ui& ui, const Bounds& area, ClassRequest& request) {
    if (tab_ == ClassTab::Grid) return grid_.draw(ui, area, *open_, request);
    Panel panel(ui, fmt::format("class.list.{}", static_cast<int>(tab_)), area, {1, 0.8}, 46);
    panel.scrollWithKeys();
    panel.scrollWithPageKeys({});
    if (tab_ == ClassTab::Stuck) drawHardestPages(panel, *open_, request);
    if (tab_ == ClassTab::Answers) drawWrongAnswers(panel, *open_, request);
    if (tab_ == ClassTab::Homework) homeworkList_.draw(panel, *open_, request);
    if (tab_ == ClassTab::Files) drawFileNotes(panel, *open_);
}

void ClassSection::carryOut(Ui& ui, Panes& panes, const ClassRequest& request) {
    if (request.learner != nullptr) {
        learner_ = request.learner;
        ui.openDialog(kLearnerDialog);
    }
    if (request.taskOfFiles != nullptr) {
        open_->homework.chooseTask(*request.taskOfFiles);
        open_->results = open_->homework.results();
        startChecking();
    }
    if (request.pageToPresent) {
        stage_ = makePageStage(shell_, host_, *open_, *request.pageToPresent);
    } else if (request.questionToPresent) {
        stage_ = makeQuestionStage(shell_, host_, *open_, open_->questions[*request.questionToPresent]);
    } else if (request.groupToPresent != nullptr) {
        stage_ = makeMistakeStage(shell_, *open_, *request.groupToPresent, request.groupOutOf);
    } else {
        return;
    }
    ++stagesShown_;
    stagedQuestion_ = request.questionToPresent;
    ui.askingClass = request.questionToPresent.has_value();
    if (!std::exchange(ui.presenting, true)) host_.setFullScreen(true);
    ui.leaveEditing();
    ui.animating = true;
    panes.forgetTab();
}

void ClassSection::leaveStage(Ui& ui) {
    stage_.reset();
    ui.askingClass = ui.takingVotes = false;
    ui.animating = true;
}

void ClassSection::drawStage(Ui& ui, Panes& panes, Bounds area) {
    bool leaves = false;
    ClassRequest request;
    {
        const Bounds strip = cutTop(ui, area, "class.stage", 0.3);
        ui.fill(strip, {Ink::Accent, kTint});
        Panel panel(ui, "class.stage", strip, {0.7, 0.2});
        leaves = button(panel, "class.back", tr("Back"), {.spoken = tr("Back to the class")});
        const size_t next = stagedQuestion_ ? *stagedQuestion_ + 1 : open_->questions.size();
        if (next < open_->questions.size() && button(panel, "class.next", tr("Next question")))
            request.questionToPresent = next;
        const std::string caption = stage_->caption();
        if (ui.widthOf(caption, FontRole::SmallBold) < panel.roomInRow() - ui.em()) {
            panel.caption(caption, Ink::Text, FontRole::SmallBold);
        } else {
            panel.text(caption, FontRole::SmallBold);
        }
    }
    stage_->draw(ui, panes, area);
    if (leaves) return leaveStage(ui);
    carryOut(ui, panes, request);
}

void ClassSection::draw(Ui& ui, Panes& panes, const Bounds& area) {
    followCourse();
    if (!open_) return drawClassWelcome(ui, area, shell_);
    if (stage_ && !ui.presenting) leaveStage(ui);
    if (stage_) return drawStage(ui, panes, area);

    Bounds below = area;
    ClassRequest request;
    drawHead(ui, below);
    drawCheck(ui, below);
    drawTab(ui, below, request);
    carryOut(ui, panes, request);
    if (learner_ != nullptr) drawLearnerDialog(ui, shell_, *open_, *learner_);

    const Later later = std::exchange(later_, Later::Nothing);
    if (later == Later::Close) closeClass();
    if (later != Later::KeepBoth) return;
    std::vector<WorkFile> both = std::exchange(replaced_, {});
    both.insert(both.end(), open_->files.begin(), open_->files.end());
    try {
        openClass(std::move(both));
    } catch (const InputError& error) {
        shell_.complain(error.what());
    }
}

}  // namespace

std::unique_ptr<DeskSection> makeClassSection(Shell& shell, Host& host) {
    return std::make_unique<ClassSection>(shell, host);
}

}  // namespace hitbox
