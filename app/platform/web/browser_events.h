#pragma once

#include <emscripten/val.h>

#include "platform/input.h"

namespace hitbox {

/// From an event as pointer.js and keyboard.js make them.
InputEvent inputFromBrowser(const emscripten::val& event);

/// From the name that keys.js gives it.
KeyboardKind keyboardKindFromBrowser(const std::string& name);

/// The value of the CSS property `cursor`.
std::string cssCursor(int imguiCursor);

}  // namespace hitbox
