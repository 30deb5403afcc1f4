#pragma once

#include <functional>

#include "course/facts.h"
#include "course/player.h"
#include "ui/toolkit/text_field.h"
#include "ui/views/puzzle_card.h"

namespace hitbox {

/// What the learner asks for that involves more than the lesson's own pane.
enum class LessonRequest { None, Next, Skip, ShowMe, Reset, ShowWorking };

/// For a task that has only been shown: the button for a second go, or when there will be one.
LessonRequest drawSecondGoOffer(Column& column, const Player& player, const std::string& id);

/// Draws the switches that a task is done with, where their own pane is out of sight. May be empty.
using TaskControls = std::function<void(Column&)>;

/// A page's task: its prompt, and the ways to answer it. While the class is being asked, it judges nothing.
class TaskCard {
public:
    LessonRequest draw(Column& column, Player& player, const FactWriter& facts, const TaskControls& controls);

    /// Typing a number is enough; its field need not be clicked first. Call this before anything reads its shortcuts.
    static void claimTypedNumber(Ui& ui, const Player& player);

    size_t answersChecked() const { return answersChecked_; }

private:
    void drawAnswerField(Column& column, Player& player);

    PuzzleCard puzzle_;
    TextFields fields_;
    std::string typed_;
    std::string refusal_;
    size_t answersChecked_ = 0;
};

}  // namespace hitbox
