#pragma once

#include <fstream>
#include <sstream>

#include "base/input_error.h"

namespace hitbox {

/// A file under tests/fixtures.
inline NamedFile fixture(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(HITBOX_SOURCE_DIR "/tests/fixtures/" + name, std::ios::binary).rdbuf();
    return {name, bytes.str()};
}

}  // namespace hitbox
