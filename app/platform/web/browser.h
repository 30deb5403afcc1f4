#pragma once

#include <emscripten/val.h>

#include <vector>

#include "base/input_error.h"

namespace hitbox {

/// The page's side of the platform: the object that start.js gives the program.
emscripten::val browser();

/// From an array of {name, bytes}, where the bytes are a Uint8Array or a string.
std::vector<NamedFile> filesFromBrowser(const emscripten::val& files);

}  // namespace hitbox
