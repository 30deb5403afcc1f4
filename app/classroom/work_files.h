#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.h"

// The files that a teacher offers, as one list, whether they lie on a disk, in memory or in zips.

namespace hitbox {

/// Counting those of no use, and those in zips.
inline constexpr size_t kMostWorkFiles = 50'000;

struct WorkFile {
    std::string path;  ///< As reports name it. A zip counts as a folder: "class.zip/Ann/game.js".

    /// The tidied names from the thing that was offered down to this file.
    std::vector<std::string> steps;

    /// Gives at most one byte over `mostBytes`, or throws InputError. Nothing is read or unpacked until it is called.
    std::function<std::string(size_t mostBytes)> read;

    std::string fault;  ///< Why a zip or a folder could not be opened. It then stands for all that was in it.

    /// It is code whatever its ending, and is reported by itself: `check-code` was given its name.
    bool singledOut = false;

    /// A command was told that the folder at the top holds a class, so that is not taken for one learner's.
    bool inClassFolder = false;
};

/// `path` is the name, with its folders if it has any.
WorkFile workFileInMemory(NamedFile file);

/// Hidden things, an operating system's litter, and libraries such as `node_modules` and `p5.js`.
bool isNobodysWork(std::string_view name, bool isFolder);

bool isZipName(std::string_view name);
bool mayBeProgress(std::string_view name);

/// Puts each zip's files in its place, and those of zips within it, and leaves out what is nobody's work.
/// Throws InputError past kMostWorkFiles.
std::vector<WorkFile> withZipsOpened(std::vector<WorkFile> offered);

}  // namespace hitbox
