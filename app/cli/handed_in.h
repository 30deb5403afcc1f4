#pragma once

#include <string>
#include <vector>

namespace hitbox {

/// A file that `check-code` is to check.
struct HandedInFile {
    std::string path;

    /// Where a helper that it lacks is looked for, nearest first.
    std::vector<std::string> neighbours;

    /// Files with the same number are one learner's work, of which only those that hold a test get a row.
    size_t work = 0;
};

/// The named files, and the code in the named folders. In a folder, each file and each subfolder is one learner's work.
/// Throws InputError for a folder with no code in it, or with too many files.
std::vector<HandedInFile> filesHandedIn(const std::vector<std::string>& paths);

}  // namespace hitbox
