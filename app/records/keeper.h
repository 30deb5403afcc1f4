#pragma once

#include <utility>

#include "base/storage.h"
#include "records/kept_images.h"
#include "records/work.h"

namespace hitbox {

/// Keeps a learner's work in storage, which other windows may be using too. It never throws: trouble becomes a message,
/// what could not be saved stays in memory for the next try, a damaged file is kept aside, and a newer one is left
/// alone.
class Keeper {
public:
    /// Without storage, nothing is read or written.
    Keeper(Storage* storage, const std::string& profile);

    /// Saves whatever has changed. What another window has saved in its place becomes an earlier version.
    /// False if something is still unsaved.
    bool save();

    /// Takes in what other windows have saved, wherever this one has no changes of its own.
    void refresh();

    bool hasChanges() const { return work != saved_; }

    /// Pages and badges, which should not wait for a pause in typing or dragging.
    bool hasEarnings() const { return work.progress.courses != saved_.progress.courses; }

    std::vector<std::string> takeMessages() { return std::exchange(messages_, {}); }

    Work work;
    KeptImages images;

private:
    struct Document {
        StorageArea area;
        std::string name;
        bool newer = false;
        std::optional<std::string> known;  ///< The bytes that this window last took in or wrote.
    };

    /// The last two give nothing for a document whose bytes are known, which saves parsing it again.
    enum class Loading { Always, IfChanged, ToTakeIn };

    template <class Parse>
    std::optional<std::invoke_result_t<Parse, NamedFile>> load(Document& document, Parse parse,
                                                               Loading loading = Loading::Always);
    std::optional<Scene> loadSandbox(Loading loading);
    void store(Document& document, const std::string& text);
    void tellOnce(const std::string& message);
    void takeProgress(Progress all);
    void keepOtherDrafts(const Progress& theirs);
    void saveImages();
    void saveVersions();
    void saveProgress();
    void saveSandbox();
    void savePreferences();
    void savePlans();

    Storage* storage_;
    Document progressDocument_;
    Document preferencesDocument_;
    Document sandboxDocument_;
    Document versionsDocument_;
    Document plansDocument_;
    Work saved_;
    bool failing_ = false;
    std::set<std::string> told_;
    std::vector<std::string> messages_;
};

/// Throws InputError for a name that cannot be a profile's.
void checkProfileName(const std::string& name);

}  // namespace hitbox
