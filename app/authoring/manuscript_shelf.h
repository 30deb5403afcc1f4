#pragma once

#include <set>

#include "authoring/manuscript_file.h"
#include "base/message.h"
#include "base/storage.h"

namespace hitbox {

/// Keeps every course that has been written here in storage, which other windows may be using too. One is open.
/// Like a Keeper, it never throws: trouble becomes a message, a damaged file is kept aside, and a newer one is left
/// alone.
class ManuscriptShelf {
public:
    struct Entry {
        std::string key;
        std::string title;
        size_t pages = 0;
        int64_t time = 0;
    };

    struct Opened {
        Manuscript manuscript;
        std::string openPath;
    };

    /// The storage must outlive the shelf.
    explicit ManuscriptShelf(Storage& storage) : storage_(&storage) {}

    /// The latest first.
    std::vector<Entry> list();
    const std::string& openKey() const { return key_; }
    std::optional<Opened> open(const std::string& key);

    /// Makes a place for it beside the others, unless one of them is the same. It has yet to be saved.
    void start(const Manuscript& manuscript);

    /// Takes what another window has saved into `mine`. Where both have changed a file, that window's course is kept
    /// as one of its own. False if `mine` is still only in memory.
    bool save(Manuscript& mine, const std::string& openPath);

    /// The same without saving.
    void refresh(Manuscript& mine);

    void discard(const std::string& key);

    /// Whether some picture of the open course had no room at the last save.
    bool lacksPictures() const { return !unkept_.empty(); }

    std::vector<std::string> takeMessages() { return std::exchange(messages_, {}); }

private:
    std::optional<ManuscriptFile> parse(const std::string& key, const std::string& bytes);
    std::map<std::string, ManuscriptFile> readAll();
    Manuscript withPictures(const ManuscriptFile& kept);
    std::optional<Image> findPicture(const std::string& path, const std::string& id);
    void takeInTheirs(Manuscript& mine);
    std::string store(const std::string& key, const Manuscript& manuscript, const std::string& openPath);
    void storePictures(const Manuscript& manuscript);
    void removeUnusedPictures();
    bool attempt(Message complaint, const std::function<void()>& job);
    void tellOnce(const std::string& message);

    Storage* storage_;
    std::string key_;
    Manuscript base_;                   ///< What this window last took in or wrote.
    std::optional<std::string> known_;  ///< The bytes of that.
    int64_t latestTime_ = 0;
    std::string latestKey_;
    std::map<std::string, Image> images_;  ///< By id.
    std::set<std::string> unkept_;
    std::set<std::string> told_;
    bool failing_ = false;
    std::vector<std::string> messages_;
};

}  // namespace hitbox
