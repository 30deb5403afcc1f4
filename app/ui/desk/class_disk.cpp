#include "ui/desk/class_disk.h"

#include <map>

#include "archive/paths.h"
#include "base/message.h"
#include "checker/source_file.h"
#include "classroom/names.h"
#include "platform/files.h"

namespace hitbox {
namespace {

constexpr size_t kDeepestWorkFolder = 8;

/// The name at the end of a path, and the name before it.
std::pair<std::string, std::string> lastNamesOf(const std::string& path) {
    const std::string whole = absolutePath(path);
    const size_t slash = whole.rfind('/');
    const std::string above = whole.substr(0, slash);
    return {tidyPath(decodeFileName(whole.substr(slash + 1))),
            tidyPath(decodeFileName(above.substr(above.rfind('/') + 1)))};
}

void addFromDisk(const std::string& path, std::vector<std::string> steps, bool isFolder, std::vector<WorkFile>& files) {
    if (files.size() == kMostWorkFiles)
        throw InputError({steps.front(), 0, tr("the class is over the limit of 50,000 files")});
    WorkFile file{.path = path, .steps = std::move(steps), .read = [path](size_t mostBytes) {
                      return readFile(path, mostBytes).bytes;
                  }};
    std::vector<FolderEntry> entries;
    try {
        if (isFolder && file.steps.size() <= kDeepestWorkFolder + 1) entries = listFolder(path);
    } catch (const InputError& error) {
        file.fault = error.problem().cause;
    }
    if (!isFolder || !file.fault.empty()) return files.push_back(std::move(file));
    for (const FolderEntry& entry : entries) {
        if (isNobodysWork(entry.name, entry.isFolder)) continue;
        std::vector<std::string> below = file.steps;
        below.push_back(tidyPath(decodeFileName(entry.name)));
        addFromDisk(path + (path.ends_with('/') ? "" : "/") + entry.name, std::move(below), entry.isFolder, files);
    }
}

}  // namespace

std::vector<WorkFile> workOnDisk(const std::vector<std::string>& paths) {
    std::map<std::string, size_t> uses;
    for (const std::string& path : paths) ++uses[lastNamesOf(path).first];
    std::vector<WorkFile> files;
    for (const std::string& path : paths) {
        const auto [name, folder] = lastNamesOf(path);
        // In "*/progress.json", it is the folders that name the learners.
        const bool needsFolder = uses[name] > 1 || platformName(folder);
        addFromDisk(path, needsFolder ? std::vector{folder, name} : std::vector{name},
                    pathKind(path) == PathKind::Folder, files);
    }
    return files;
}

}  // namespace hitbox
