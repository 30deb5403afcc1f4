#pragma once

#include "base/input_error.h"

namespace hitbox {

/// A JavaScript file as UTF-8. Like decodeText(), but a file in a legacy Windows encoding is read as Latin-1: such
/// bytes are nearly always a name in a comment, and no reason to leave a learner's work unchecked.
std::string decodeSource(const NamedFile& file);

}  // namespace hitbox
