#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.h"

// Calls that fail throw InputError with the path and the system's reason.

namespace hitbox {

/// Reads at most `limit` + 1 bytes, which is enough for the file's reader to refuse it.
NamedFile readFile(const std::string& path, size_t limit = kMaxFileBytes);

/// Starts the name of the hidden file that writeFile() fills and then renames. Only a killed process leaves one.
inline constexpr std::string_view kDraftPrefix = ".hitbox-draft-";

/// Whether a write must have reached the disk when it returns, or only be visible to other programs.
enum class Durability { OnDisk, Cached };

/// Replaces the file whole or not at all.
void writeFile(const std::string& path, std::string_view bytes, Durability durability = Durability::OnDisk);

/// Who may look into a folder that is made: whoever the umask allows, or its owner alone.
enum class FolderAccess { Usual, Private };

/// Makes the folder and any that are missing above it. Those that exist keep their permissions.
void makeFolders(const std::string& path, FolderAccess access = FolderAccess::Usual);

enum class PathKind { Missing, File, Folder };
PathKind pathKind(const std::string& path);

struct FolderEntry {
    std::string name;
    bool isFolder = false;
};

/// Folders first, then by name; hidden entries are left out.
std::vector<FolderEntry> listFolder(const std::string& path);

/// A number that changes when the file is saved, replaced or removed. Never throws.
uint64_t fileStamp(const std::string& path);

/// Whether a path lies in or below a folder, once symbolic links are followed.
bool liesWithin(const std::string& path, const std::string& folder);

/// Where the desktop program lies.
std::string programFolder();

/// Absolute, with "~", "." and ".." resolved. The path need not exist.
std::string absolutePath(const std::string& path);

}  // namespace hitbox
