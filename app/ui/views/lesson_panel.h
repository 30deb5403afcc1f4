#pragma once

#include "course/facts.h"
#include "course/player.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/text_field.h"

namespace hitbox {

/// A page's title, dialogue and task, and the buttons that move through the course.
class LessonPanel {
public:
    /// Returns whether the learner asked to be shown the solution.
    bool draw(Ui& ui, Bounds area, Player& player, const FactWriter& facts);

    /// The newest thing said, for a screen reader.
    static std::string latestLine(const Player& player, const FactWriter& facts);

private:
    void drawAnswerField(Column& column, Player& player);
    bool drawTask(Column& column, Player& player, const FactWriter& facts);
    bool drawTranscript(Ui& ui, const Bounds& area, Player& player, const FactWriter& facts);

    TextFields fields_;
    std::string typedAnswer_;
    bool answerUnreadable_ = false;
    std::array<size_t, 4> shown_{};  ///< When this changes, the transcript scrolls to what is new.
    int scrollFrames_ = 0;
};

}  // namespace hitbox
