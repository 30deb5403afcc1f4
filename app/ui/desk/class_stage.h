#pragma once

#include "ui/desk/class_on_desk.h"
#include "ui/views/view.h"
#include "ui/workbench/shell.h"

// What the class is shown of its own work. None of it has a learner's name in it.

namespace hitbox {

class ClassStage : public View {
public:
    /// The line above it.
    virtual std::string caption() const = 0;
};

/// A page from its beginning. The class must outlive each of these.
std::unique_ptr<ClassStage> makePageStage(Shell& shell, Host& host, const ClassOnDesk& open, size_t page);

/// A page at its question. The reveal replies to the commonest wrong answer, unless the class has voted for another.
std::unique_ptr<ClassStage> makeQuestionStage(Shell& shell, Host& host, const ClassOnDesk& open,
                                              const MisjudgedQuestion& question);

/// The group's clearest counterexample, to be dragged about. It must have one.
std::unique_ptr<ClassStage> makeMistakeStage(Shell& shell, const ClassOnDesk& open, const HomeworkGroup& group,
                                             size_t outOf);

}  // namespace hitbox
