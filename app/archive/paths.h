#pragma once

#include <string>
#include <string_view>

namespace hitbox {

/// A path from an archive or a disk as one line of composed UTF-8, with single "/" between its parts and none at
/// either end. Bytes that are not UTF-8 are read as DOS's, which is how Windows writes the names in a zip.
std::string tidyPath(std::string_view bytes);

/// What an operating system leaves among people's files: "__MACOSX", "._name", ".DS_Store", "Thumbs.db".
bool isLitter(std::string_view path);

}  // namespace hitbox
