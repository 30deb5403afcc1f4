#pragma once

#include "ui/ui.h"

namespace hitbox {

/// The dialog "keys".
void drawKeyHelp(Ui& ui);

}  // namespace hitbox
