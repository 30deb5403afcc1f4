#pragma once

#include "ui/views/course_map.h"
#include "ui/views/demonstration.h"
#include "ui/views/lesson_panel.h"
#include "ui/views/puzzle_runner.h"
#include "ui/views/view.h"
#include "ui/workbench/code_lab.h"
#include "ui/workbench/game_stage.h"
#include "ui/workbench/workbench.h"

namespace hitbox {

/// The lesson beside whatever its page brings: shapes, a game or an editor.
class CourseView final : public View {
public:
    /// The course must outlive the view.
    CourseView(Shell& shell, Host& host, const Course& course);

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override;
    std::optional<double> tickInterval() const override {
        return visit_ == player.visitNumber() && hasCodeTask() ? lab_.tickInterval()
                                                               : PuzzleRunner::tickInterval(player);
    }
    bool tick() override {
        return tickInterval() && (hasCodeTask() ? lab_.update(host_) : puzzles_.update(host_, player));
    }

    std::string place() const override;
    void putQuestion() override;
    bool revealAnswer() override;
    void takeBackAnswer() override;

    /// Whether a shape or the view is on its way somewhere, or a new turn has yet to be drawn.
    bool moving() const;

    /// The plan is kept, so that it is still followed after a restart.
    void startPlan(const Plan& plan, bool presenting);

    /// For a view that stands beside something that is being typed in: its first frame leaves the focus there.
    void spareFocus() { drawnVisit_ = player.visitNumber(); }

    /// The editor, if the page has one.
    CodeLab* codeLab();

    Player player;

private:
    bool hasCodeTask() const { return player.page().task && player.page().task->kind == TaskKind::Code; }
    void followPage();
    void followTurn();
    void followWords(Ui& ui);
    void drawGame(Ui& ui, const PaneAreas& areas);
    void directWorld(const Ui& ui);
    void drawExhibit(Ui& ui, const PaneAreas& areas, const Bench& bench);
    TaskControls controlsOfTask(const PaneAreas& areas, const Bench& bench);
    void followPuzzle(Ui& ui);
    void noticeSuccess(Ui& ui);
    void showSolution(bool presenting);
    void stepBack();
    void carryOut(Ui& ui, LessonRequest request);
    void announceTurn(const FactWriter& facts, bool askingClass);
    void readKeys(Ui& ui);
    void leavePlan();

    Shell& shell_;
    Host& host_;
    int visit_ = -1;
    int drawnVisit_ = -1;
    LessonPanel lesson_;
    CourseMap map_;
    Workbench workbench_;
    GameStage stage_;
    CodeLab lab_;
    Demonstration demonstration_;
    size_t turn_ = 0;
    double pictureHeight_ = 0;
    std::optional<size_t> keyedWord_;  ///< Counted back from the last word in sight.
    std::string litWord_;
    std::string
        countedSource_;  ///< The code whose failure was last counted as an attempt, or that the page opened with.
    PuzzleRunner puzzles_;
    size_t fittedEvidence_ = 0;  ///< The attempt whose evidence the canvas was last fitted to; 0 for none.
    std::array<size_t, 4> announced_{};
};

}  // namespace hitbox
