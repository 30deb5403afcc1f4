#include "ui/shell/course_folder.h"

#include <queue>

#include "authoring/course_bundle.h"
#include "base/message.h"
#include "course/course_file.h"
#include "platform/files.h"

namespace hitbox {
namespace {

std::string pathIn(const std::string& folder, const std::string& name) {
    return folder + (folder.ends_with('/') ? "" : "/") + name;
}

std::vector<std::string> coursePaths(const std::string& folder) {
    std::vector<std::string> paths;
    for (const FolderEntry& entry : listFolder(folder)) {
        if (!entry.isFolder && isCourseFile(entry.name)) paths.push_back(pathIn(folder, entry.name));
    }
    // One more than the pages, for course.toml.
    if (paths.size() > kMaxPages + 1) throw InputError(tooManyPages(folder));
    return paths;
}

std::vector<FolderEntry> entriesIfReadable(const std::string& folder) {
    try {
        return listFolder(folder);
    } catch (const InputError&) {
        return {};
    }
}

/// The folder may be anyone's home, and is watched several times a second, so the search is shallow and gives up early.
std::vector<std::string> strayPaths(const std::string& course) {
    std::vector<std::string> pictures;
    constexpr int kDeepest = 2;
    constexpr size_t kMostEntriesBelow = 500;
    std::vector<std::string> paths;
    std::queue<std::pair<std::string, int>> folders;
    folders.emplace(course, 0);
    for (size_t entriesBelow = 0; !folders.empty() && entriesBelow < kMostEntriesBelow; folders.pop()) {
        const std::string folder = folders.front().first;
        const int depth = folders.front().second;
        if (depth > 0) ++entriesBelow;
        for (const FolderEntry& entry : entriesIfReadable(folder)) {
            if (depth > 0) ++entriesBelow;
            if (entry.isFolder) {
                if (depth < kDeepest) folders.emplace(pathIn(folder, entry.name), depth + 1);
            } else if (isCoursePicture(entry.name)) {
                pictures.push_back(pathIn(folder, entry.name));
            } else if (isCourseTranslation(entry.name)) {
                if (depth == 0) paths.push_back(pathIn(folder, entry.name));
            } else if (isCourseFile(entry.name) ? depth > 0 : pageLikeness(entry.name) != PageLikeness::None) {
                paths.push_back(pathIn(folder, entry.name));
            }
        }
    }
    paths.resize(std::min(paths.size(), kMostEntriesBelow));
    paths.insert(paths.end(), pictures.begin(), pictures.end());
    return paths;
}

}  // namespace

std::vector<NamedFile> readCourseFolder(const std::string& folder) {
    std::vector<NamedFile> files;
    for (const std::string& path : coursePaths(folder)) files.push_back(readFile(path));
    return files;
}

std::vector<NamedFile> readCourseFolderWithStrays(const std::string& folder) {
    std::vector<NamedFile> files = readCourseFolder(folder);
    for (const std::string& path : strayPaths(folder)) {
        try {
            files.push_back(isCoursePicture(path) ? NamedFile{path} : readFile(path));
        } catch (const InputError&) {
            // The course does not need it, unless it is a translation.
            if (isCourseTranslation(path)) throw;
        }
    }
    return files;
}

PictureOpener pictureOpenerFor(const std::string& folder) {
    return [folder](const NamedFile& file) {
        if (!liesWithin(file.name, folder))
            throw InputError(
                {file.name, 0, tr("this is a link that leads out of the course's folder; copy the picture in")});
        return Image::checked(readFile(file.name, kMaxImageBytes));
    };
}

CourseSource readCourseAt(const std::string& path) {
    if (pathKind(path) == PathKind::File && mayBeBundle(path))
        return unpackCourse(readFile(path, kMaxBundleBytes)).source();
    return {path, sortCourseFiles(readCourseFolderWithStrays(path), path), pictureOpenerFor(path)};
}

uint64_t courseFolderStamp(const std::string& folder) {
    uint64_t stamp = 1;
    const auto mix = [&](const std::string& path) {
        stamp = stamp * 31 + fileStamp(path) + std::hash<std::string>()(path);
    };
    try {
        for (const std::string& path : coursePaths(folder)) mix(path);
        // A reload restarts the page, which saving one's notes must not do.
        for (const std::string& path : strayPaths(folder)) {
            if (isCoursePicture(path) || isCourseTranslation(path) || pageLikeness(path) == PageLikeness::Markdown)
                mix(path);
        }
    } catch (const InputError&) {
        return 0;
    }
    return stamp;
}

}  // namespace hitbox
