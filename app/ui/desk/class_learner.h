#pragma once

#include "ui/desk/class_on_desk.h"
#include "ui/workbench/shell.h"

namespace hitbox {

inline constexpr const char* kLearnerDialog = "class.learner";

/// All that is known of one learner, while that dialog is open.
void drawLearnerDialog(Ui& ui, Shell& shell, const ClassOnDesk& open, const Learner& learner);

}  // namespace hitbox
