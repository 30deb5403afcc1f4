#include "authoring/manuscript_shelf.h"

#include <ctime>

#include "authoring/page_templates.h"
#include "base/text.h"
#include "image/art.h"
#include "image/base64.h"

namespace hitbox {
namespace {

constexpr const char* kShelfFolder = "writing.d";
constexpr const char* kShelfPicturesFolder = "writing-pictures.d";
constexpr Message kShelfUnreadable = msg("Saved work could not be read: {}");

std::string shelfDocument(const std::string& key) {
    return fmt::format("{}/{}", kShelfFolder, key);
}

std::string freeKey() {
    return fmt::format("{:016x}.json", unguessableBits());
}

std::string pictureDocument(const std::string& id) {
    return fmt::format("{}/{}", kShelfPicturesFolder, id);
}

/// The program has these itself, so they take no room.
std::optional<Image> builtInImageWithId(const std::string& id) {
    for (const EmbeddedFile& file : builtInImageFiles()) {
        if (file.bytes.size() != bytesOfImageId(id)) continue;
        Image image = Image::trusted({std::string(file.name), std::string(file.bytes)});
        if (image.id() == id) return image;
    }
    return std::nullopt;
}

ManuscriptFile fileOfManuscript(const Manuscript& manuscript) {
    ManuscriptFile kept{.name = manuscript.name, .texts = manuscript.texts};
    for (const auto& [path, image] : manuscript.pictures) kept.pictureIds[path] = image.id();
    return kept;
}

/// Brings into `mine` each file that only `theirs` has changed. Returns whether both have changed one.
template <class File>
bool mergeFiles(const std::map<std::string, File>& base, std::map<std::string, File>& mine,
                const std::map<std::string, File>& theirs) {
    const auto in = [](const std::map<std::string, File>& files, const std::string& path) {
        const auto found = files.find(path);
        return found == files.end() ? std::nullopt : std::optional(found->second);
    };
    std::set<std::string> paths;
    for (const auto* files : {&base, &theirs}) {
        for (const auto& file : *files) paths.insert(file.first);
    }
    bool clash = false;
    for (const std::string& path : paths) {
        const std::optional<File> other = in(theirs, path);
        if (other == in(base, path) || other == in(mine, path)) continue;
        if (in(mine, path) != in(base, path)) {
            clash = true;
        } else if (other) {
            mine.insert_or_assign(path, *other);
        } else {
            mine.erase(path);
        }
    }
    return clash;
}

}  // namespace

void ManuscriptShelf::tellOnce(const std::string& message) {
    if (told_.insert(message).second) messages_.push_back(message);
}

bool ManuscriptShelf::attempt(Message complaint, const std::function<void()>& job) {
    try {
        job();
        return true;
    } catch (const InputError& error) {
        tellOnce(tr(complaint, error.what()));
        return false;
    }
}

std::optional<ManuscriptFile> ManuscriptShelf::parse(const std::string& key, const std::string& bytes) {
    try {
        ManuscriptFile kept = readManuscriptFile({shelfDocument(key), bytes});
        latestTime_ = std::max(latestTime_, kept.time);
        return kept;
    } catch (const NewerFormat& error) {
        tellOnce(tr("{}. It is left untouched, so changes made here will not be saved to it.", error.what()));
    } catch (const InputError& error) {
        const std::string aside = storage_->keepAside(StorageArea::Data, shelfDocument(key));
        tellOnce(tr("{}. The damaged file is kept as {}.", error.what(), aside));
    }
    return std::nullopt;
}

std::map<std::string, ManuscriptFile> ManuscriptShelf::readAll() {
    std::map<std::string, ManuscriptFile> all;
    for (const std::string& key : storage_->list(StorageArea::Data, kShelfFolder)) {
        if (!key.ends_with(".json")) continue;
        attempt(kShelfUnreadable, [&] {
            const std::optional<std::string> bytes = storage_->read(StorageArea::Data, shelfDocument(key));
            if (auto kept = bytes ? parse(key, *bytes) : std::nullopt) all.emplace(key, std::move(*kept));
        });
    }
    return all;
}

std::vector<ManuscriptShelf::Entry> ManuscriptShelf::list() {
    std::vector<Entry> entries;
    attempt(kShelfUnreadable, [&] {
        for (const auto& [key, kept] : readAll()) {
            const auto pages = std::count_if(kept.texts.begin(), kept.texts.end(),
                                             [](const auto& file) { return isPagePath(file.first); });
            entries.push_back({key, Manuscript{kept.name, kept.texts}.title(), static_cast<size_t>(pages), kept.time});
        }
    });
    std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.time > b.time; });
    return entries;
}

std::optional<Image> ManuscriptShelf::findPicture(const std::string& path, const std::string& id) {
    if (const auto found = images_.find(id); found != images_.end()) return found->second;
    if (!bytesOfImageId(id)) return std::nullopt;
    if (std::optional<Image> image = builtInImageWithId(id)) return image;
    try {
        const std::string text = storage_->read(StorageArea::Data, pictureDocument(id)).value_or("");
        // The id vouches for every byte.
        const Image image = Image::trusted({path, fromBase64(text).value_or("")});
        if (image.id() == id) return images_.emplace(id, image).first->second;
    } catch (const InputError&) {
        // The texts are not at fault, and must open without it.
    }
    // So that it is stored afresh when it is dropped again.
    attempt(kShelfUnreadable, [&] { storage_->remove(StorageArea::Data, pictureDocument(id)); });
    return std::nullopt;
}

Manuscript ManuscriptShelf::withPictures(const ManuscriptFile& kept) {
    Manuscript manuscript{kept.name, kept.texts};
    for (const auto& [path, id] : kept.pictureIds) {
        if (const std::optional<Image> image = findPicture(path, id)) {
            manuscript.pictures.emplace(path, *image);
        } else {
            tellOnce(tr("The picture {} was not kept, or has been damaged. Drop it here again.", inQuotes(path)));
        }
    }
    return manuscript;
}

std::optional<ManuscriptShelf::Opened> ManuscriptShelf::open(const std::string& key) {
    std::optional<Opened> opened;
    attempt(kShelfUnreadable, [&] {
        const std::optional<std::string> bytes = storage_->read(StorageArea::Data, shelfDocument(key));
        const std::optional<ManuscriptFile> kept = bytes ? parse(key, *bytes) : std::nullopt;
        if (!kept) return;
        opened = {withPictures(*kept), kept->openPath};
        key_ = key;
        base_ = opened->manuscript;
        known_ = bytes;
        unkept_.clear();
    });
    return opened;
}

void ManuscriptShelf::start(const Manuscript& manuscript) {
    key_ = freeKey();
    base_ = manuscript;
    known_.reset();
    unkept_.clear();
    const ManuscriptFile wanted = fileOfManuscript(manuscript);
    for (const auto& [path, image] : manuscript.pictures) images_.emplace(image.id(), image);
    attempt(kShelfUnreadable, [&] {
        for (const auto& [key, kept] : readAll()) {
            if (kept.name == wanted.name && kept.texts == wanted.texts && kept.pictureIds == wanted.pictureIds)
                key_ = key;
        }
    });
}

void ManuscriptShelf::takeInTheirs(Manuscript& mine) {
    const std::optional<std::string> bytes = storage_->read(StorageArea::Data, shelfDocument(key_));
    if (!bytes || bytes == known_) return;
    const std::optional<ManuscriptFile> kept = parse(key_, *bytes);
    if (!kept) {
        key_ = freeKey();
        return;
    }
    const Manuscript theirs = withPictures(*kept);
    Manuscript merged = mine;
    const bool textsClash = mergeFiles(base_.texts, merged.texts, theirs.texts);
    if (mergeFiles(base_.pictures, merged.pictures, theirs.pictures) || textsClash) {
        store(freeKey(), theirs, kept->openPath);
        messages_.push_back(tr(
            "A page was changed in another window too. That version is kept, under Course, as a course of its own."));
    }
    mine = std::move(merged);
    base_ = theirs;
    known_ = bytes;
}

std::string ManuscriptShelf::store(const std::string& key, const Manuscript& manuscript, const std::string& openPath) {
    ManuscriptFile kept = fileOfManuscript(manuscript);
    kept.openPath = openPath;
    // The course that was saved last must come first, even within one second.
    const bool isLatest = key == latestKey_;
    kept.time = latestTime_ = std::max<int64_t>(std::time(nullptr), latestTime_ + (isLatest ? 0 : 1));
    latestKey_ = key;
    std::string bytes = writeManuscriptFile(kept);
    if (bytes.size() > kMaxDocumentBytes) throw InputError(tr("its text is over the limit of 3 MB"));
    storage_->write(StorageArea::Data, shelfDocument(key), bytes);
    return bytes;
}

void ManuscriptShelf::removeUnusedPictures() {
    std::set<std::string> used;
    const std::map<std::string, ManuscriptFile> all = readAll();
    // There is no telling which pictures a damaged file or a later Hitbox's needs.
    if (all.size() != storage_->list(StorageArea::Data, kShelfFolder).size()) return;
    for (const auto& [key, kept] : all) {
        for (const auto& [path, id] : kept.pictureIds) used.insert(id);
    }
    for (const std::string& id : storage_->list(StorageArea::Data, kShelfPicturesFolder)) {
        if (used.count(id) == 0) storage_->remove(StorageArea::Data, pictureDocument(id));
    }
}

void ManuscriptShelf::storePictures(const Manuscript& manuscript) {
    unkept_.clear();
    if (manuscript.pictures.empty()) return;
    const std::vector<std::string> listed = storage_->list(StorageArea::Data, kShelfPicturesFolder);
    std::set<std::string> stored(listed.begin(), listed.end());
    size_t taken = 0;
    for (const std::string& id : stored) taken += base64Length(bytesOfImageId(id).value_or(0));
    // The texts must always have room to grow.
    const size_t room = storage_->spareBytes() / 5 * 4;
    for (const auto& [path, image] : manuscript.pictures) {
        images_.emplace(image.id(), image);
        if (stored.count(image.id()) != 0 || builtInImageWithId(image.id())) continue;
        const size_t size = base64Length(image.bytes().size());
        try {
            if (taken + size <= room) {
                storage_->write(StorageArea::Data, pictureDocument(image.id()), toBase64(image.bytes()));
                stored.insert(image.id());
                taken += size;
                continue;
            }
        } catch (const InputError&) {
            // The same is said as when it was known not to fit.
        }
        unkept_.insert(path);
        tellOnce(tr("There is no room to keep the picture {} after this window closes. Save the course as a zip.",
                    inQuotes(path)));
    }
}

bool ManuscriptShelf::save(Manuscript& mine, const std::string& openPath) {
    try {
        storage_->exclusively(StorageArea::Data, [&] {
            takeInTheirs(mine);
            known_ = store(key_, mine, openPath);
            if (std::exchange(base_, mine).pictures != mine.pictures) removeUnusedPictures();
            storePictures(mine);
        });
        failing_ = false;
    } catch (const InputError& error) {
        if (!std::exchange(failing_, true)) {
            messages_.push_back(
                tr("The course that you are writing cannot be kept just now ({}). Save it as a zip before you close "
                   "this window.",
                   error.what()));
        }
    }
    return !failing_;
}

void ManuscriptShelf::refresh(Manuscript& mine) {
    attempt(kShelfUnreadable, [&] { takeInTheirs(mine); });
}

void ManuscriptShelf::discard(const std::string& key) {
    attempt(msg("The course could not be deleted: {}"), [&] {
        storage_->exclusively(StorageArea::Data, [&] {
            storage_->remove(StorageArea::Data, shelfDocument(key));
            removeUnusedPictures();
        });
    });
}

}  // namespace hitbox
