#pragma once

#include "ui/toolkit/ui.h"

namespace hitbox {

/// The dialog "keys".
void drawKeyHelp(Ui& ui);

}  // namespace hitbox
