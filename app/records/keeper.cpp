#include "records/keeper.h"

#include <fmt/core.h>

#include "base/text.h"
#include "records/saved_files.h"
#include "scene/scene_file.h"

namespace hitbox {
namespace {

std::string documentName(std::string_view kind, const std::string& profile, std::string_view extension) {
    // Percent-encoding lets a profile have any name without that name becoming a path.
    return fmt::format("{}{}{}{}", kind, profile.empty() ? "" : "-", percentEncoded(lowerCase(trimmed(profile))),
                       extension);
}

}  // namespace

void checkProfileName(const std::string& name) {
    constexpr size_t kLongestBytes = 64;
    if (trimmed(name).empty() || name.size() > kLongestBytes)
        throw InputError(fmt::format("a profile's name takes 1 to {} bytes", kLongestBytes));
}

Keeper::Keeper(Storage* storage, const std::string& profile)
    : storage_(storage),
      progressDocument_{StorageArea::Data, documentName("progress", profile, ".json")},
      preferencesDocument_{StorageArea::Config, documentName("settings", profile, ".toml")},
      sandboxDocument_{StorageArea::Data, documentName("sandbox", profile, ".toml")} {
    if (!storage_) return;
    constexpr std::string_view kConsequence = "Saved work could not be read";
    attempt(kConsequence,
            [&] { progress = savedProgress_ = load(progressDocument_, readProgress).value_or(Progress{}); });
    attempt(kConsequence, [&] {
        preferences = savedPreferences_ = load(preferencesDocument_, readPreferences).value_or(Preferences{});
    });
    attempt(kConsequence, [&] { sandbox = savedSandbox_ = load(sandboxDocument_, readScene); });
}

template <class Value>
std::optional<Value> Keeper::load(Document& document, Value (*parse)(const NamedFile&)) {
    const std::optional<std::string> bytes = storage_->read(document.area, document.name);
    if (!bytes) return std::nullopt;
    try {
        return parse({document.name, *bytes});
    } catch (const NewerFormat& error) {
        document.newer = true;
        messages_.push_back(
            fmt::format("{}. It is left untouched, so changes made here will not be saved to it.", error.what()));
    } catch (const InputError& error) {
        messages_.push_back(fmt::format("{}. The damaged file is kept as {}.", error.what(),
                                        storage_->keepAside(document.area, document.name)));
    }
    return std::nullopt;
}

bool Keeper::attempt(std::string_view consequence, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        if (told_.emplace(consequence).second) messages_.push_back(fmt::format("{}: {}", consequence, error.what()));
        return false;
    }
}

void Keeper::saveProgress() {
    Progress all = merged(savedProgress_, progress, load(progressDocument_, readProgress).value_or(Progress{}));
    if (progressDocument_.newer) return;
    storage_->write(progressDocument_.area, progressDocument_.name, writeProgress(all));
    // This window stays on its own page, wherever another has got to.
    for (const auto& [id, course] : progress.courses) all.courses[id].path = course.path;
    progress = savedProgress_ = std::move(all);
}

bool Keeper::save() {
    if (!storage_ || progressDocument_.newer) savedProgress_ = progress;
    if (!storage_) {
        savedPreferences_ = preferences;
        savedSandbox_ = sandbox;
        return true;
    }
    constexpr std::string_view kConsequence = "Your work cannot be saved just now, and is kept in memory until it can";
    bool saved = true;
    if (progress != savedProgress_) {
        saved = attempt(kConsequence, [&] { storage_->exclusively(progressDocument_.area, [&] { saveProgress(); }); });
    }
    // Reading first spares a file that has become damaged or newer since the start.
    const auto replace = [&](Document& document, auto parse, const std::string& text) {
        const bool written = document.newer || attempt(kConsequence, [&] {
                                 load(document, parse);
                                 if (!document.newer) storage_->write(document.area, document.name, text);
                             });
        saved = saved && written;
        return written;
    };
    if (preferences != savedPreferences_ &&
        replace(preferencesDocument_, readPreferences, writePreferences(preferences)))
        savedPreferences_ = preferences;
    if (sandbox && sandbox != savedSandbox_ && replace(sandboxDocument_, readScene, writeScene(*sandbox)))
        savedSandbox_ = sandbox;
    if (saved) told_.erase(std::string(kConsequence));
    return saved;
}

}  // namespace hitbox
