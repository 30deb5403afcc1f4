#include "platform/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <tuple>

#include "platform/descriptor.h"

namespace hitbox {
namespace {

namespace fs = std::filesystem;

void writeAll(const Descriptor& file, std::string_view bytes, const std::string& path) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) throw systemError(path, msg("cannot write the file: {}"));
        if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
    }
}

/// Opening a named pipe waits for its other end, which may never come. Only the transfer itself should wait.
Descriptor openWithoutWaiting(const std::string& path, int mode, Message failure) {
    Descriptor file(::open(path.c_str(), mode | O_NONBLOCK | O_CLOEXEC));
    if (!file) throw systemError(path, failure);
    ::fcntl(file.get(), F_SETFL, mode);
    return file;
}

/// Renaming over a symbolic link would replace the link and leave the file that it names as it was.
fs::path linkTarget(const std::string& path) {
    std::error_code error;
    fs::path target = fs::canonical(path, error);
    return error ? fs::path(path) : target;
}

/// Makes a rename in the folder survive a power cut. Some file systems cannot, and the file is whole either way.
void syncFolder(const fs::path& folder) {
    const Descriptor handle(::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (handle) ::fsync(handle.get());
}

}  // namespace

NamedFile readFile(const std::string& path, size_t limit) {
    const Descriptor file = openWithoutWaiting(path, O_RDONLY, msg("cannot open the file: {}"));
    constexpr size_t kChunkBytes = 16384;
    std::string bytes;
    while (bytes.size() <= limit) {
        const size_t had = bytes.size();
        bytes.resize(std::min(had + kChunkBytes, limit + 1));
        const ssize_t count = ::read(file.get(), bytes.data() + had, bytes.size() - had);
        if (count < 0 && errno != EINTR) throw systemError(path, msg("cannot read the file: {}"));
        bytes.resize(had + static_cast<size_t>(std::max<ssize_t>(count, 0)));
        if (count == 0) break;
    }
    return {path, std::move(bytes)};
}

void writeFile(const std::string& path, std::string_view bytes, Durability durability) {
    constexpr Message kFailure = msg("cannot write the file: {}");
    const bool sync = durability == Durability::OnDisk;
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        // A device or a pipe, such as /dev/stdout, is written to and never replaced.
        writeAll(openWithoutWaiting(path, O_WRONLY, kFailure), bytes, path);
        return;
    }
    if (exists && ::access(path.c_str(), W_OK) != 0) throw systemError(path, kFailure);

    const fs::path target = linkTarget(path);
    const fs::path draft = target.parent_path() / (std::string(kDraftPrefix) + std::to_string(::getpid()));
    ::unlink(draft.c_str());
    const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file) throw systemError(path, kFailure);
    try {
        if (exists) ::fchmod(file.get(), old.st_mode & 0777);
        writeAll(file, bytes, path);
        if (sync && ::fsync(file.get()) != 0 && errno != EINVAL) throw systemError(path, kFailure);
        if (::rename(draft.c_str(), target.c_str()) != 0) throw systemError(path, kFailure);
    } catch (const InputError&) {
        ::unlink(draft.c_str());
        throw;
    }
    if (sync) syncFolder(target.parent_path());
}

void makeFolders(const std::string& path, FolderAccess access) {
    const mode_t mode = access == FolderAccess::Private ? 0700 : 0777;
    fs::path folder;
    for (const fs::path& part : fs::path(path)) {
        folder /= part;
        if (::mkdir(folder.c_str(), mode) == 0) continue;
        // A folder that exists may be refused for any reason, such as a read-only disk.
        const int reason = errno == EEXIST ? ENOTDIR : errno;
        if (pathKind(folder) != PathKind::Folder) throw systemError(path, msg("cannot make the folder: {}"), reason);
    }
}

PathKind pathKind(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) return PathKind::Missing;
    return S_ISDIR(status.st_mode) ? PathKind::Folder : PathKind::File;
}

std::vector<FolderEntry> listFolder(const std::string& path) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator at(path, error); !error && at != fs::directory_iterator(); at.increment(error)) {
        std::string name = at->path().filename();
        if (!name.starts_with('.')) entries.push_back({std::move(name), pathKind(at->path()) == PathKind::Folder});
    }
    if (error) throw systemError(path, msg("cannot list the folder: {}"), error.value());
    std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
        return std::tie(b.isFolder, a.name) < std::tie(a.isFolder, b.name);
    });
    return entries;
}

uint64_t fileStamp(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) return 0;
    uint64_t stamp = 1;
    const auto mix = [&stamp](auto part) { stamp = (stamp ^ static_cast<uint64_t>(part)) * 0x100000001B3; };
    mix(status.st_ino);
    mix(status.st_size);
    mix(status.st_mtim.tv_sec);
    mix(status.st_mtim.tv_nsec);
    return stamp;
}

bool liesWithin(const std::string& path, const std::string& folder) {
    const fs::path inside = linkTarget(path).lexically_relative(linkTarget(folder));
    return !inside.empty() && *inside.begin() != "..";
}

std::string programFolder() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path().string();
}

std::string absolutePath(const std::string& path) {
    std::string expanded = path.empty() ? "." : path;
    const char* home = std::getenv("HOME");
    if (home != nullptr && (path == "~" || path.starts_with("~/"))) expanded.replace(0, 1, home);
    std::error_code error;
    const fs::path whole = fs::absolute(expanded, error);
    std::string result = (error ? fs::path(expanded) : whole).lexically_normal();
    if (result.size() > 1 && result.back() == '/') result.pop_back();
    return result;
}

}  // namespace hitbox
