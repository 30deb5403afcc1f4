#include "classroom/owners.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "classroom/names.h"

namespace hitbox {
namespace {

/// A file, a folder or a zip, with every file at or under it.
struct TreeEntry {
    std::string name;
    size_t depth = 0;  ///< Where its name is among its files' steps.
    bool holdsFiles = false;
    std::vector<FoundFile*> files;
};

std::vector<TreeEntry> entriesAt(const std::vector<FoundFile*>& files, size_t depth) {
    std::vector<TreeEntry> entries;
    std::map<std::string, size_t> folders;
    for (FoundFile* found : files) {
        const std::string& name = found->file.steps[depth];
        const bool isDeeper = found->file.steps.size() > depth + 1;
        const size_t place = isDeeper ? folders.emplace(name, entries.size()).first->second : entries.size();
        if (place == entries.size()) entries.push_back({name, depth, isDeeper});
        entries[place].files.push_back(found);
    }
    return entries;
}

std::vector<TreeEntry> entriesIn(const TreeEntry& folder) {
    return entriesAt(folder.files, folder.depth + 1);
}

bool isOfUse(const TreeEntry& entry) {
    return entry.holdsFiles || entry.files.front()->use != FoundFile::Use::None;
}

/// How many people its progress files seem to be from. "week 1" and "week 2" are one person's folders.
size_t peopleIn(const TreeEntry& folder) {
    std::set<std::string> people;
    for (const FoundFile* found : folder.files) {
        if (!found->handIn) continue;
        const std::vector<std::string>& steps = found->file.steps;
        std::string folderName = steps[steps.size() - 2];
        std::erase_if(folderName, [](char letter) { return letter >= '0' && letter <= '9'; });
        people.insert(nameKey(found->handIn->learner.empty() ? folderName : found->handIn->learner));
    }
    return people.size();
}

bool holdsAnExport(const TreeEntry& folder) {
    size_t named = 0;
    size_t others = 0;
    for (const TreeEntry& entry : entriesIn(folder)) {
        if (platformName(entry.name)) {
            ++named;
        } else if (entry.holdsFiles && holdsAnExport(entry)) {
            return true;
        } else if (isOfUse(entry)) {
            ++others;
        }
    }
    return named > others;
}

/// For the only folder in another: whether it just wraps the class, or is the work of a class of one.
bool wrapsTheClass(const TreeEntry& folder, bool packed) {
    size_t folders = 0;
    std::vector<FoundFile*> files;
    size_t ownProgress = 0;
    for (const TreeEntry& entry : entriesIn(folder)) {
        if (lowerCase(entry.name) == "index.html") return false;
        if (entry.holdsFiles) ++folders;
        if (!entry.holdsFiles && isOfUse(entry)) files.push_back(entry.files.front());
        if (!entry.holdsFiles && entry.files.front()->handIn) ++ownProgress;
    }
    if (packed && areNamedForSeveral(files)) return true;
    const auto progress = static_cast<size_t>(
        std::count_if(folder.files.begin(), folder.files.end(), [](const FoundFile* found) { return found->handIn; }));
    if (progress == 1 && ownProgress == 1) return false;
    if (folders == 0 && files.size() <= 1) return false;
    // Zipping a folder wraps it, but people seldom do so themselves.
    return packed || folders > 1 || peopleIn(folder) > 1;
}

class OwnerFinder {
public:
    void sortClass(const std::vector<TreeEntry>& entries, const std::string& place) {
        const auto useful = std::count_if(entries.begin(), entries.end(), isOfUse);
        std::vector<FoundFile*> loose;
        for (const TreeEntry& entry : entries) {
            if (const std::optional<PlatformName> name = platformName(entry.name)) {
                addFromPlatform(entry, *name, place);
            } else if (!entry.holdsFiles) {
                if (isOfUse(entry)) loose.push_back(entry.files.front());
            } else if (isClass(entry, useful == 1, place)) {
                sortClass(entriesIn(entry), place.empty() ? entry.name : place + "/" + entry.name);
            } else {
                addFolder(entry, place);
            }
        }
        for (FileOwner& owner : ownersOfLooseFiles(loose, place)) owners.push_back(std::move(owner));
    }

    std::vector<FileOwner> owners;

private:
    static bool isClass(const TreeEntry& folder, bool isOnly, const std::string& place) {
        if (folder.depth == 0 && (isOnly || folder.files.front()->file.inClassFolder)) return true;
        // Two names may be one learner's, typed in two ways.
        if (holdsAnExport(folder) || peopleIn(folder) > 2) return true;
        return isOnly && wrapsTheClass(folder, isZipName(place) || isZipName(folder.name));
    }

    static std::vector<std::string> stepsBelow(const FoundFile& found, const TreeEntry& entry) {
        return {found.file.steps.begin() + static_cast<ptrdiff_t>(entry.depth) + 1, found.file.steps.end()};
    }

    void addFromPlatform(const TreeEntry& entry, const PlatformName& name, const std::string& place) {
        const auto [slot, isNew] = byPlatformName_.emplace(name.learner + "_" + name.id, owners.size());
        if (isNew) {
            owners.push_back({.kind = FileOwner::Kind::Platform,
                              .name = name.learner,
                              .key = nameKey(name.learner),
                              .id = name.id,
                              .place = place,
                              .runTogether = name.runTogether});
        }
        FileOwner& owner = owners[slot->second];
        owner.late = owner.late || name.late;
        for (FoundFile* found : entry.files) {
            std::vector<std::string> steps = stepsBelow(*found, entry);
            if (!name.rest.empty() || steps.empty()) steps.insert(steps.begin(), name.rest);
            // What was typed into the platform's own box comes as a web page.
            const bool wasTyped =
                steps.size() == 1 && (steps[0] == "onlinetext.html" || (name.runTogether && name.upload == 0));
            if (wasTyped && !found->file.singledOut) found->use = FoundFile::Use::None;
            placeInWork(*found, steps, slot->first);
            if (name.upload != 0) found->attempt = name.upload;
            owner.files.push_back(found);
        }
    }

    void addFolder(const TreeEntry& entry, const std::string& place) {
        const bool isZip = isZipName(entry.name);
        const std::string name(isZip ? stemOf(entry.name) : entry.name);
        const CopyName copy = copyName(name);
        for (FoundFile* found : entry.files) {
            placeInWork(*found, stepsBelow(*found, entry), name);
            found->attempt += copy.number;
        }
        owners.push_back({.kind = isZip ? FileOwner::Kind::Zip : FileOwner::Kind::Folder,
                          .name = name,
                          .key = nameKey(name),
                          .place = place,
                          .files = entry.files});
    }

    std::map<std::string, size_t> byPlatformName_;
};

}  // namespace

void placeInWork(FoundFile& found, const std::vector<std::string>& ownSteps, const std::string& learner) {
    const std::string& path = found.file.path;
    const bool wasRenamed = ownSteps.back() != found.file.steps.back();
    found.sourcePath = wasRenamed ? path.substr(0, path.rfind('/') + 1) + learner + "/" + ownSteps.back() : path;
    for (const std::string& step : ownSteps) {
        const std::string_view stem = &step == &ownSteps.back() || isZipName(step) ? stemOf(step) : step;
        const CopyName copy = copyName(stem);
        found.attempt += copy.number;
        found.ownPath += (found.ownPath.empty() ? "" : "/") + copy.original + step.substr(stem.size());
    }
}

std::vector<FileOwner> ownersOf(std::span<FoundFile> files) {
    std::vector<FoundFile*> all;
    all.reserve(files.size());
    for (FoundFile& found : files) all.push_back(&found);
    OwnerFinder finder;
    finder.sortClass(entriesAt(all, 0), "");
    return std::move(finder.owners);
}

}  // namespace hitbox
