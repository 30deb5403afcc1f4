#include "cli/handed_in.h"

#include <map>

#include "base/message.h"
#include "base/text.h"
#include "checker/gathering.h"
#include "checker/languages.h"
#include "platform/file_if_there.h"
#include "platform/files.h"

namespace hitbox {
namespace {

constexpr size_t kMostFilesInFolder = 5000;
constexpr int kDeepestFolder = 8;

bool isSomeoneElses(const FolderEntry& entry) {
    const std::string& name = entry.name;
    if (entry.isFolder) return name == "node_modules" || name == "__pycache__" || name == "__MACOSX" || name == "venv";
    return name.ends_with(".min.js") || name.ends_with(".d.ts") || name == "p5.js" || name == "p5.sound.js";
}

std::string pathIn(const std::string& folder, const FolderEntry& entry) {
    return folder + (folder.ends_with('/') ? "" : "/") + entry.name;
}

void addCodeIn(const std::string& folder, int depth, std::vector<std::string>& paths) {
    for (const FolderEntry& entry : listFolder(folder)) {
        if (isSomeoneElses(entry)) continue;
        if (entry.isFolder && depth < kDeepestFolder) addCodeIn(pathIn(folder, entry), depth + 1, paths);
        if (!entry.isFolder && languageOfFile(entry.name) != nullptr) paths.push_back(pathIn(folder, entry));
        if (paths.size() > kMostFilesInFolder)
            throw InputError({folder, 0, tr("the folder has over 5,000 files of code")});
    }
}

/// For each script that a page loads, the page and all its scripts, which share their names.
std::map<std::string, std::vector<std::string>> filesLoadedTogether(const std::vector<std::string>& paths) {
    std::map<std::string, std::vector<std::string>> together;
    for (const std::string& path : paths) {
        const std::string name = lowerCase(path);
        const std::optional<NamedFile> page =
            name.ends_with(".html") || name.ends_with(".htm") ? fileIfThere(path) : std::nullopt;
        if (!page) continue;
        std::vector<std::string> loaded = thoseNamedIn({path, page->bytes}, paths);
        loaded.push_back(path);
        for (const std::string& script : loaded) together.emplace(script, loaded);
    }
    return together;
}

void addFolder(const std::string& folder, std::vector<HandedInFile>& files) {
    std::vector<std::string> paths;
    addCodeIn(folder, 0, paths);
    if (paths.empty()) throw InputError({folder, 0, tr("the folder has no code in it")});

    const size_t nameStart = pathIn(folder, {}).size();
    const auto subfolderOf = [&](const std::string& path) {
        return std::string_view(path).substr(0, std::max(nameStart, path.find('/', nameStart) + 1));
    };
    constexpr size_t kMostNeighbours = 200;
    auto loadedWith = filesLoadedTogether(paths);
    for (auto first = paths.begin(); first != paths.end();) {
        const std::string_view subfolder = subfolderOf(*first);
        const auto end =
            std::find_if(first, paths.end(), [&](const std::string& path) { return subfolderOf(path) != subfolder; });
        const std::vector<std::string> neighbours(first, first + std::min<ptrdiff_t>(end - first, kMostNeighbours));
        const size_t sharedWork = files.size();
        for (; first != end; ++first) {
            // Loose files are different learners', unless one page loads them.
            if (subfolder.size() > nameStart) {
                files.push_back({.path = *first, .neighbours = neighbours, .work = sharedWork});
            } else {
                files.push_back({.path = *first, .neighbours = loadedWith[*first], .work = files.size()});
            }
        }
    }
}

}  // namespace

std::vector<HandedInFile> filesHandedIn(const std::vector<std::string>& paths) {
    std::vector<HandedInFile> files;
    for (const std::string& path : paths) {
        if (pathKind(path) == PathKind::Folder) {
            addFolder(path, files);
        } else {
            files.push_back({.path = path, .work = files.size()});
        }
    }
    return files;
}

}  // namespace hitbox
