#pragma once

#include <string>

namespace hitbox {

/// The .py files of this folder as one script, which answers the requests of protocol.h.
std::string pythonHarness();

}  // namespace hitbox
