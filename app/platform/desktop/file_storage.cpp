#include "platform/desktop/file_storage.h"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "base/message.h"
#include "platform/descriptor.h"
#include "platform/document_name.h"
#include "platform/files.h"

namespace hitbox {
namespace {

/// The XDG specification says to ignore a variable that is empty or relative.
std::optional<std::filesystem::path> absoluteVariable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || value[0] != '/') return std::nullopt;
    return value;
}

std::filesystem::path homeFolder() {
    if (const auto home = absoluteVariable("HOME")) return *home;
    const passwd* account = ::getpwuid(::getuid());
    if (account == nullptr) throw InputError(tr("there is no home folder to save in; set HOME"));
    return account->pw_dir;
}

std::filesystem::path areaFolder(StorageArea area) {
    const bool config = area == StorageArea::Config;
    const auto base = absoluteVariable(config ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    return (base ? *base : homeFolder() / (config ? ".config" : ".local/share")) / "hitbox";
}

std::filesystem::path documentPath(StorageArea area, const std::string& name) {
    checkDocumentName(name);
    return areaFolder(area) / name;
}

/// A process killed in the middle of a write leaves its draft. An old one is nobody's any more.
void removeOldDrafts(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error)) {
        const bool isDraft = at->path().filename().string().starts_with(kDraftPrefix);
        if (isDraft && at->last_write_time(error) < longAgo && !error) fs::remove(at->path(), error);
    }
}

/// The lock lasts as long as the descriptor, and the system drops it if the process dies.
Descriptor lockFolder(const std::filesystem::path& folder, std::chrono::milliseconds patience) {
    makeFolders(folder, FolderAccess::Private);
    // NFS locks only what is open for writing. On a read-only disk the folder itself must do.
    const int lockFile = ::open((folder / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    Descriptor lock(lockFile >= 0 ? lockFile : ::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
    if (!lock) throw systemError(folder, msg("cannot open the folder: {}"));

    const auto deadline = std::chrono::steady_clock::now() + patience;
    // Any other failure means a file system without locks, where saving unlocked is better than not saving.
    while (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && (errno == EWOULDBLOCK || errno == EINTR)) {
        if (std::chrono::steady_clock::now() >= deadline) {
            throw InputError({folder, 0, tr("another Hitbox is saving here and has not finished")});
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return lock;
}

class FileStorage final : public Storage {
public:
    explicit FileStorage(std::chrono::milliseconds lockPatience) : lockPatience_(lockPatience) {}

    std::optional<std::string> read(StorageArea area, const std::string& name) override {
        const std::string path = documentPath(area, name);
        if (::access(path.c_str(), F_OK) != 0 && errno == ENOENT) return std::nullopt;
        return readFile(path, kMaxDocumentBytes).bytes;
    }

    void write(StorageArea area, const std::string& name, const std::string& bytes) override {
        const std::filesystem::path path = documentPath(area, name);
        makeFolders(path.parent_path(), FolderAccess::Private);
        removeOldDrafts(path.parent_path());
        writeFile(path, bytes);
    }

    std::vector<std::string> list(StorageArea area, const std::string& folder) override {
        const std::string path = documentPath(area, folder);
        std::vector<std::string> names;
        if (pathKind(path) != PathKind::Folder) return names;
        for (const FolderEntry& entry : listFolder(path)) {
            if (!entry.isFolder) names.push_back(entry.name);
        }
        return names;
    }

    void remove(StorageArea area, const std::string& name) override {
        const std::string path = documentPath(area, name);
        if (::unlink(path.c_str()) != 0 && errno != ENOENT) throw systemError(path, msg("cannot remove the file: {}"));
    }

    /// Fifty earlier sandboxes, each with the largest picture, would fit.
    size_t spareBytes() const override { return 50 * kMaxDocumentBytes; }

    std::string keepAside(StorageArea area, const std::string& name) override {
        const std::string path = documentPath(area, name);
        std::string aside;
        exclusively(area, [&] {
            aside = asideName(path, [](const std::string& other) { return pathKind(other) != PathKind::Missing; });
            if (::rename(path.c_str(), aside.c_str()) != 0)
                throw systemError(path, msg("cannot move the file aside: {}"));
        });
        return aside;
    }

    void exclusively(StorageArea area, const std::function<void()>& work) override {
        // A nested call shares the lock, where it would otherwise wait for itself.
        std::weak_ptr<Descriptor>& held = locks_[static_cast<size_t>(area)];
        std::shared_ptr<Descriptor> lock = held.lock();
        if (!lock) held = lock = std::make_shared<Descriptor>(lockFolder(areaFolder(area), lockPatience_));
        work();
    }

private:
    std::chrono::milliseconds lockPatience_;
    std::array<std::weak_ptr<Descriptor>, 2> locks_;
};

}  // namespace

std::unique_ptr<Storage> makeFileStorage(std::chrono::milliseconds lockPatience) {
    return std::make_unique<FileStorage>(lockPatience);
}

}  // namespace hitbox
