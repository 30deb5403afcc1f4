#include "ui/desk/class_stage.h"
#include "ui/desk/scratch_shell.h"
#include "ui/views/course_view.h"

namespace hitbox {
namespace {

class PageStage final : public ClassStage {
public:
    PageStage(Shell& outer, Host& host, const ClassOnDesk& open, size_t page, const MisjudgedQuestion* question)
        : shell_(outer, open.course), view_(shell_, host, open.course), page_(page), question_(question) {
        view_.player.setPresenting(true);
        view_.player.jumpTo(page);
        if (question == nullptr) return;
        view_.player.revealAll();
        view_.player.visit().vote.option = commonest().option;
    }

    std::string caption() const override {
        if (!isOnItsQuestion()) return {};
        return trn("{} of {} answered: {}", "{} of {} answered: {}", commonest().learners,
                   question_->standing->reached(), question_->answers.front());
    }

    void draw(Ui& ui, Panes& panes, const Bounds& area) override {
        view_.draw(ui, panes, area);
        if (const std::optional<size_t> page = std::exchange(shell_.wantedPage, std::nullopt))
            view_.player.jumpTo(*page);
    }

    bool revealAnswer() override {
        Vote& vote = view_.player.visit().vote;
        if (isOnItsQuestion() && !vote.option && !vote.number) {
            vote.option = commonest().option;
            if (!vote.option) vote.number = commonest().number;
        }
        return view_.revealAnswer();
    }

    ViewSummary summary() const override { return view_.summary(); }
    std::string place() const override { return view_.place(); }
    void putQuestion() override { view_.putQuestion(); }
    void takeBackAnswer() override { view_.takeBackAnswer(); }
    std::optional<double> tickInterval() const override { return view_.tickInterval(); }
    bool tick() override { return view_.tick(); }

private:
    bool isOnItsQuestion() const { return question_ != nullptr && view_.player.pageIndex() == page_; }
    const WrongAnswer& commonest() const { return question_->standing->wrongAnswers.front(); }

    ScratchShell shell_;
    CourseView view_;
    size_t page_;
    const MisjudgedQuestion* question_;
};

}  // namespace

std::unique_ptr<ClassStage> makePageStage(Shell& shell, Host& host, const ClassOnDesk& open, size_t page) {
    return std::make_unique<PageStage>(shell, host, open, page, nullptr);
}

std::unique_ptr<ClassStage> makeQuestionStage(Shell& shell, Host& host, const ClassOnDesk& open,
                                              const MisjudgedQuestion& question) {
    return std::make_unique<PageStage>(shell, host, open, question.standing->page, &question);
}

}  // namespace hitbox
