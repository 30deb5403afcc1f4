#pragma once

#include "platform/input.h"

namespace hitbox {

/// The arguments are those of GLFW's key callback, with lock modifiers turned on.
InputEvent keyEventFromGlfw(int key, int scancode, int action, int mods);

Modifiers modifiersFromGlfw(int mods);

}  // namespace hitbox
