#pragma once

#include "authoring/writing.h"
#include "ui/toolkit/ui.h"

namespace hitbox {

/// What can be written in the open file, and the values that its page can quote.
void drawWritingHelp(Ui& ui, const Bounds& area, const Writing& writing);

}  // namespace hitbox
