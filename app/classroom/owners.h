#pragma once

#include <optional>
#include <span>

#include "classroom/work_files.h"
#include "records/hand_in.h"

// Tells from folders and names whose each file is.

namespace hitbox {

/// A file, and what has been found out about it.
struct FoundFile {
    enum class Use { Code, Progress, Unreadable, None };

    WorkFile file;
    Use use = Use::None;
    std::optional<HandIn> handIn;  ///< For Progress.
    Problem problem;               ///< For Unreadable.

    std::string ownPath;     ///< Within the learner's work, without a platform's prefix or the number of a copy.
    std::string sourcePath;  ///< As the learner's other files would import it.
    uint64_t attempt = 0;    ///< Higher for a later one.
    bool alone = false;      ///< Only a guess ties it to the learner's other files, so it borrows nothing from them.
};

/// The files of one folder, one prefix or one loose file. Several may be one learner's.
struct FileOwner {
    enum class Kind { Platform, Folder, Zip, LooseFile };

    Kind kind = Kind::LooseFile;
    std::string name;
    std::string key;    ///< The same for owners who may be one learner; empty if the name says nothing.
    std::string id;     ///< A platform's number for them.
    std::string place;  ///< The folder or zip in which they were found.
    bool runTogether = false;
    bool late = false;
    std::vector<FoundFile*> files;
};

/// Fills in each file's paths and attempt. A loose file of no use has no owner.
std::vector<FileOwner> ownersOf(std::span<FoundFile> files);

/// For the loose files of one folder, where only their names and what they hold can tell.
std::vector<FileOwner> ownersOfLooseFiles(const std::vector<FoundFile*>& files, const std::string& place);

/// Whether such files' names alone show them to be several people's, as "Ann - game.js" and "Ben - game.js" do.
bool areNamedForSeveral(const std::vector<FoundFile*>& files);

/// Sets the paths and the attempt of a file that the learner called `ownSteps`.
void placeInWork(FoundFile& found, const std::vector<std::string>& ownSteps, const std::string& learner);

}  // namespace hitbox
