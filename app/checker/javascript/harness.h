#pragma once

#include <span>
#include <string>

#include "base/embedded_file.h"

namespace hitbox {

/// The scripts of this folder, in the order in which they are joined.
std::span<const EmbeddedFile> harnessFiles();

/// Those and the parser, as one script whose value answers the requests of checker/protocol.h.
std::string javaScriptHarness();

}  // namespace hitbox
