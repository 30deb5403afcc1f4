#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/input_error.h"

// Finds the other files of a submission.

namespace hitbox {

/// Gives a file by its path, as it is on the disk or in an archive; none if it cannot.
using FileFinder = std::function<std::optional<NamedFile>(const std::string& path)>;

/// Those of the paths that a file names in an import or a script tag.
std::vector<std::string> thoseNamedIn(const NamedFile& file, std::vector<std::string> paths);

/// The code that a file names in an import or a script tag, and the code that this names in turn, as UTF-8. Then, while
/// there is room, those of the `neighbours` (paths) that are in its language.
std::vector<NamedFile> siblingsOf(const NamedFile& source, const FileFinder& find,
                                  const std::vector<std::string>& neighbours = {});

}  // namespace hitbox
