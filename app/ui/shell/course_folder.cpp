#include "ui/shell/course_folder.h"

#include <fmt/core.h>

#include "course/course_file.h"
#include "platform/files.h"

namespace hitbox {
namespace {

std::vector<std::string> coursePaths(const std::string& folder) {
    std::vector<std::string> paths;
    for (const FolderEntry& entry : listFolder(folder)) {
        if (!entry.isFolder && isCourseFile(entry.name))
            paths.push_back(folder + (folder.ends_with('/') ? "" : "/") + entry.name);
    }
    // One more than the pages, for course.toml.
    if (paths.size() > kMaxPages + 1)
        throw InputError({folder, 0, fmt::format("a course may have {} pages at most", kMaxPages)});
    return paths;
}

}  // namespace

std::vector<NamedFile> readCourseFolder(const std::string& folder) {
    std::vector<NamedFile> files;
    for (const std::string& path : coursePaths(folder)) files.push_back(readFile(path));
    return files;
}

uint64_t courseFolderStamp(const std::string& folder) {
    uint64_t stamp = 1;
    try {
        for (const std::string& path : coursePaths(folder))
            stamp = stamp * 31 + fileStamp(path) + std::hash<std::string>()(path);
    } catch (const InputError&) {
        return 0;
    }
    return stamp;
}

}  // namespace hitbox
