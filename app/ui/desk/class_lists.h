#pragma once

#include "ui/desk/class_on_desk.h"

namespace hitbox {

/// The pages where most are stuck.
void drawHardestPages(Column& column, const ClassOnDesk& open, ClassRequest& request);

/// Each question's commonest wrong answers.
void drawWrongAnswers(Column& column, const ClassOnDesk& open, ClassRequest& request);

/// The files that could not be read, and what was decided about the others.
void drawFileNotes(Column& column, const ClassOnDesk& open);

/// The same for one learner.
void drawRemarks(Column& column, const Learner& learner, const Course& course);

/// A card's heading, with a button beside it if there is room. Returns whether that was pressed.
bool headingWithButton(Column& column, std::string_view heading, Ink ink, const std::string& id, std::string_view label,
                       bool primary);

}  // namespace hitbox
