#pragma once

#include "base/input_error.h"

namespace hitbox {

/// A JavaScript file as UTF-8. Like decodeText(), but a file in a legacy encoding is read as Windows-1252: such bytes
/// are nearly always a name in a comment, and no reason to leave a learner's work unchecked.
std::string decodeSource(const NamedFile& file);

/// A file's name as valid UTF-8. One that is not, as from an old zip file, is read in the same way.
std::string decodeFileName(std::string_view name);

}  // namespace hitbox
