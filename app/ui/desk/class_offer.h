#pragma once

#include "classroom/work_files.h"
#include "ui/toolkit/column.h"
#include "ui/workbench/shell.h"

// How a class comes to the desk.

namespace hitbox {

/// What was dropped or chosen. Throws InputError.
std::vector<WorkFile> workOffered(const OfferedFiles& offered);

/// For a browser, which reads files before it offers them.
std::string endingsWorthReading();

/// By their names: a course, a scene, a plan or a catalogue, which mean the same at the desk as anywhere.
bool isForTheApplication(const std::vector<WorkFile>& files);

/// By their names: a platform's export or several hand-ins, which must not be imported as the teacher's own progress.
/// At the desk, one is enough.
bool isPlainlyAClass(const OfferedFiles& offered, bool atDesk);

/// The buttons that ask for it, side by side or as rows of a menu.
void drawOpeningButtons(Column& column, Shell& shell, bool inMenu);

/// What the desk shows until there is a class.
void drawClassWelcome(Ui& ui, const Bounds& area, Shell& shell);

}  // namespace hitbox
