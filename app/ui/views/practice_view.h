#pragma once

#include "course/practice.h"
#include "ui/views/view.h"
#include "ui/workbench/workbench.h"

namespace hitbox {

/// Endless questions, each followed by its worked answer.
class PracticeView final : public View {
public:
    PracticeView(Shell& shell, uint64_t seed);

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override { return {&history_.now(), &workbench_}; }
    std::string place() const override { return fmt::format("{}/{}", index_, rounds_[index_].revealed); }
    bool revealAnswer() override;
    void takeBackAnswer() override;
    void reword() override;

private:
    struct Round {
        Question question;
        std::optional<size_t> given;
        bool revealed = false;
        bool scored = false;  ///< Only the first reveal counts.
        bool broughtBack = false;
    };

    WeakSpots& weakSpots();
    Round newRound();

    /// Makes a new question, if there is none there yet.
    void goTo(size_t index);
    void advance();
    void drawAnswers(Column& column);
    std::string judgement() const;
    void drawReply(Column& column) const;
    Syllabus syllabus() const;
    void drawSyllabus(Column& column);
    void drawPagesToTryAgain(Column& column);
    void drawQuestion(Ui& ui, const Bounds& area);
    void drawFooter(Ui& ui, const Bounds& area);

    Shell& shell_;
    uint64_t seed_;
    Random random_;
    std::optional<Syllabus> chosenSyllabus_;  ///< Until one is chosen, it follows the course.
    WeakSpots classWeakSpots_;                ///< While presenting. They are never saved.
    std::vector<Round> rounds_;
    size_t index_ = 0;
    std::string drawnPlace_;
    int scrollFrames_ = 0;
    int answered_ = 0;
    int right_ = 0;
    History<Scene> history_;
    Staging staging_;
    Workbench workbench_;
};

}  // namespace hitbox
