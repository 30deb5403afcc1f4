#pragma once

#include "ui/toolkit/ui.h"

namespace hitbox {

enum class Icon { Menu, More, Play, Pause, Left, UpLeft, Up, UpRight, Right, Down };

/// In the middle of `box`, at a size that suits it.
void drawIcon(const Ui& ui, Icon icon, const Bounds& box, Ink ink);

}  // namespace hitbox
