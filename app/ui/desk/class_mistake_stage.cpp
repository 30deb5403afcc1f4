#include "checker/advice.h"
#include "classroom/evidence.h"
#include "ui/desk/class_stage.h"
#include "ui/desk/scratch_shell.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/workbench.h"

namespace hitbox {
namespace {

class MistakeStage final : public ClassStage {
public:
    MistakeStage(Shell& outer, const ClassOnDesk& open, const HomeworkGroup& group, size_t outOf)
        : shell_(outer, open.course),
          workbench_(shell_),
          evidence_(evidenceOf(*group.clearest()->report, *group.clearest()->submission.task)),
          history_(evidence_.scene),
          caption_(trn("{2}: {0} of {1} went wrong like this", "{2}: {0} of {1} went wrong like this",
                       group.pieces.size(), outOf, tr(group.clearest()->submission.task->title))),
          title_(group.title()),
          fault_(group.fault()),
          advice_(mistakeAdvice(group.mistake)) {
        if (group.kind != HomeworkGroup::Kind::Mistake)
            caption_ = tr("One learner's counterexample: {}", tr(group.clearest()->submission.task->title));
        staging_.drawings = evidence_.drawings;
        stage();
        // The shading lies wherever A can meet B.
        const Vec2 reach = evidence_.scene.compared() ? bounds(evidence_.scene.shapeA()).size() / 2 : Vec2{};
        workbench_.canvas.leaveRoomFor(
            evidence_.room().joined(bounds(evidence_.scene.shapeB()).grown(reach.x, reach.y)));
    }

    std::string caption() const override { return caption_; }
    ViewSummary summary() const override { return {.scene = &history_.now(), .workbench = &workbench_}; }

    void draw(Ui& ui, Panes& panes, const Bounds& area) override {
        const Bench bench{
            .history = history_, .staging = staging_, .concealed = ui.askingClass, .frozen = evidence_.isOfNumbers};
        const Message working = Workbench::hasWorking(ui, bench) ? msg("Working") : Message();
        const PaneAreas areas = panes.arrange(ui, area,
                                              {.names = {msg("Mistake"), msg("Canvas"), working},
                                               .storyHeight = Panel::neededHeight(ui, "class.mistake")});
        if (areas.left) drawStory(ui, *areas.left);
        workbench_.draw(ui, areas, bench);
    }

private:
    /// The working has the right code in it, so it waits until the teacher asks.
    void stage() {
        staging_.overlays = showsWorking_ ? Overlays::usual() : Overlays();
        staging_.overlays.set(Overlay::Origins, evidence_.origins);
        staging_.parts.reset();
        staging_.show(Part::Code, showsWorking_);
    }

    void drawAnswers(Column& column) {
        const Scene& scene = history_.now();
        if (scene == evidence_.scene) {
            column.text(tr("Right answer: {}", evidence_.rightAnswer), FontRole::Bold, kRightInk);
            return column.text(tr("The code said: {}", evidence_.givenAnswer), FontRole::Bold, Ink::Warning);
        }
        if (!scene.hasPair()) return;
        const auto word = [](bool hit) { return hit ? tr("hit") : tr("miss"); };
        column.text(tr("Right answer: {}", word(scene.trace().hit)), FontRole::Bold, kRightInk);
        if (!scene.compared()) return;
        const bool mistaken = mistakenVerdict(*scene.compared(), scene.shapeA(), scene.shapeB(), scene.rule());
        column.text(tr("This mistake says: {}", word(mistaken)), FontRole::Bold,
                    mistaken == scene.trace().hit ? Ink::Muted : Ink::Warning);
    }

    void drawTools(Column& column) {
        // The answers of a task on numbers are for this one pair, and the question is not whether it hits.
        if (evidence_.isOfNumbers) return;
        column.gap(0.5);
        if (checkBox(column, "class.working", tr("Show the right test"), showsWorking_)) stage();
        if (history_.now() == evidence_.scene || !button(column, "class.example", tr("Back to the counterexample")))
            return;
        history_.now() = evidence_.scene;
        history_.commit();
    }

    void drawStory(Ui& ui, const Bounds& area) {
        Panel panel(ui, "class.mistake", area);
        if (ui.askingClass) return panel.text(tr("What should the function say here?"), FontRole::Title);
        panel.text(title_, FontRole::Title);
        panel.gap(0.3);
        drawAnswers(panel);
        panel.gap(0.3);
        if (!fault_.empty()) panel.text(fault_);
        panel.gap(0.3);
        if (!advice_.empty())
            panel.rich(
                {{shell_.course().cast.mentor + "  ", FontRole::SmallBold, Ink::Accent}, {advice_, FontRole::Small}});
        drawTools(panel);
    }

    ScratchShell shell_;
    Workbench workbench_;
    Evidence evidence_;
    History<Scene> history_;
    Staging staging_;
    std::string caption_;
    std::string title_;
    std::string fault_;
    std::string advice_;
    bool showsWorking_ = false;
};

}  // namespace

std::unique_ptr<ClassStage> makeMistakeStage(Shell& shell, const ClassOnDesk& open, const HomeworkGroup& group,
                                             size_t outOf) {
    return std::make_unique<MistakeStage>(shell, open, group, outOf);
}

}  // namespace hitbox
