#pragma once

#include "ui/toolkit/containers.h"
#include "ui/toolkit/panes.h"
#include "ui/views/task_card.h"

namespace hitbox {

/// A page's title, dialogue and task, and the buttons that move through the course.
class LessonPanel {
public:
    /// For a new page.
    void reset() { *this = {}; }

    LessonRequest draw(Ui& ui, const PaneAreas& areas, Player& player, const FactWriter& facts,
                       const TaskControls& controls);

    static constexpr const char* kFooterId = "lesson.footer";

    /// What the title and the dialogue needed in the last frame.
    static double neededHeight(Ui& ui);

    /// What the task needed while it was open; 0 once the dialogue has gone on.
    double taskHeight() const { return taskHeight_; }

    /// The newest thing that is on show, for a screen reader.
    static std::string latestLine(const Player& player, const FactWriter& facts, bool askingClass);

    /// It grows with each answer that is typed and checked, even one that changes nothing on screen.
    size_t answersChecked() const { return task_.answersChecked(); }

private:
    LessonRequest drawTranscript(Panel& panel, Player& player, const FactWriter& facts, const PaneAreas& areas,
                                 const TaskControls& controls);

    TaskCard task_;
    std::array<size_t, 3> shown_{};  ///< When this changes, the transcript scrolls to what is new.
    double taskHeight_ = 0;
    int scrollFrames_ = 0;
};

}  // namespace hitbox
