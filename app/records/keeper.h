#pragma once

#include <utility>

#include "base/storage.h"
#include "records/preferences.h"
#include "records/progress.h"
#include "scene/scene.h"

namespace hitbox {

/// Keeps one learner's progress, preferences and sandbox in storage. It never throws: trouble becomes a message, what
/// could not be saved stays in memory for the next try, a damaged file is kept aside, and a newer one is left alone.
class Keeper {
public:
    /// Without storage, nothing is read or written.
    Keeper(Storage* storage, const std::string& profile);

    /// Saves whatever has changed, and takes in progress from other windows. False if something is still unsaved.
    bool save();

    bool hasChanges() const {
        return progress != savedProgress_ || preferences != savedPreferences_ || sandbox != savedSandbox_;
    }

    /// Pages and badges, which should not wait for a pause in typing or dragging.
    bool hasEarnings() const { return progress.courses != savedProgress_.courses; }

    std::vector<std::string> takeMessages() { return std::exchange(messages_, {}); }

    Progress progress;
    Preferences preferences;
    std::optional<Scene> sandbox;

private:
    struct Document {
        StorageArea area;
        std::string name;
        bool newer = false;
    };

    template <class Value>
    std::optional<Value> load(Document& document, Value (*parse)(const NamedFile&));
    bool attempt(std::string_view consequence, const std::function<void()>& work);
    void saveProgress();

    Storage* storage_;
    Document progressDocument_;
    Document preferencesDocument_;
    Document sandboxDocument_;
    Progress savedProgress_;
    Preferences savedPreferences_;
    std::optional<Scene> savedSandbox_;
    std::set<std::string> told_;
    std::vector<std::string> messages_;
};

/// Throws InputError for a name that cannot be a profile's.
void checkProfileName(const std::string& name);

}  // namespace hitbox
