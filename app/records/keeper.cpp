#include "records/keeper.h"

#include "base/message.h"
#include "base/text.h"
#include "records/saved_files.h"

namespace hitbox {
namespace {

std::string documentName(std::string_view kind, const std::string& profile, std::string_view extension) {
    // Percent-encoding lets a profile have any name without that name becoming a path.
    return fmt::format("{}{}{}{}", kind, profile.empty() ? "" : "-", percentEncoded(lowerCase(trimmed(profile))),
                       extension);
}

/// The storage's complaint, if it fails.
std::optional<std::string> troubleWith(const std::function<void()>& job) {
    try {
        job();
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace

void checkProfileName(const std::string& name) {
    constexpr size_t kLongestBytes = 64;
    if (trimmed(name).empty() || name.size() > kLongestBytes)
        throw InputError(tr("a profile's name takes 1 to {} bytes", kLongestBytes));
}

Keeper::Keeper(Storage* storage, const std::string& profile)
    : images(storage, documentName("pictures", profile, ".d")),
      storage_(storage),
      progressDocument_{StorageArea::Data, documentName("progress", profile, ".json")},
      preferencesDocument_{StorageArea::Config, documentName("settings", profile, ".toml")},
      sandboxDocument_{StorageArea::Data, documentName("sandbox", profile, ".toml")},
      versionsDocument_{StorageArea::Data, documentName("versions", profile, ".json")},
      plansDocument_{StorageArea::Data, documentName("plans", profile, ".json")} {
    refresh();
    // Only now: a teacher's second window should not change its text size when the first one does.
    const auto trouble = troubleWith([&] {
        work.preferences = saved_.preferences = load(preferencesDocument_, readPreferences).value_or(Preferences{});
    });
    if (trouble && told_.empty()) tellOnce(tr("Saved work could not be read: {}", *trouble));
}

template <class Parse>
std::optional<std::invoke_result_t<Parse, NamedFile>> Keeper::load(Document& document, Parse parse, Loading loading) {
    if (!storage_ || document.newer) return std::nullopt;
    const std::optional<std::string> bytes = storage_->read(document.area, document.name);
    if (!bytes || (loading != Loading::Always && bytes == document.known)) return std::nullopt;
    try {
        auto parsed = parse(NamedFile{document.name, *bytes});
        if (loading == Loading::ToTakeIn) document.known = bytes;
        return parsed;
    } catch (const NewerFormat& error) {
        document.newer = true;
        messages_.push_back(
            tr("{}. It is left untouched, so changes made here will not be saved to it.", error.what()));
    } catch (const InputError& error) {
        messages_.push_back(
            tr("{}. The damaged file is kept as {}.", error.what(), storage_->keepAside(document.area, document.name)));
    }
    return std::nullopt;
}

std::optional<Scene> Keeper::loadSandbox(Loading loading) {
    const auto parse = [&](const NamedFile& file) {
        KeptImages::Reading reading = images.read(file);
        for (const std::string& name : reading.lost) tellOnce(lostPictureMessage(name));
        return std::move(reading.scene);
    };
    return load(sandboxDocument_, parse, loading);
}

void Keeper::store(Document& document, const std::string& text) {
    if (document.newer) return;
    storage_->write(document.area, document.name, text);
    document.known = text;
}

void Keeper::tellOnce(const std::string& message) {
    if (told_.insert(message).second) messages_.push_back(message);
}

void Keeper::takeProgress(Progress all) {
    // This window stays on its own page, wherever another has got to.
    for (const auto& [id, course] : work.progress.courses) all.courses[id].path = course.path;
    work.progress = saved_.progress = std::move(all);
}

void Keeper::refresh() {
    const std::array<std::function<void()>, 4> jobs{
        [&] {
            if (work.plans != saved_.plans) return;
            if (auto theirs = load(plansDocument_, readKeptPlans, Loading::ToTakeIn))
                work.plans = saved_.plans = std::move(*theirs);
        },
        [&] {
            if (work.progress != saved_.progress) return;
            if (auto theirs = load(progressDocument_, readProgress, Loading::ToTakeIn))
                takeProgress(merged(saved_.progress, work.progress, std::move(*theirs)));
        },
        [&] {
            if (work.sandbox != saved_.sandbox) return;
            if (auto theirs = loadSandbox(Loading::ToTakeIn)) work.sandbox = saved_.sandbox = std::move(theirs);
        },
        [&] {
            if (work.versions != saved_.versions) return;
            if (auto theirs = load(versionsDocument_, readVersions, Loading::ToTakeIn))
                work.versions = saved_.versions = joined(work.versions, std::move(*theirs));
        }};
    std::optional<std::string> firstTrouble;
    for (const auto& job : jobs) {
        if (auto trouble = troubleWith(job); trouble && !firstTrouble) firstTrouble = std::move(trouble);
    }
    if (firstTrouble) tellOnce(tr("Saved work could not be read: {}", *firstTrouble));
}

void Keeper::saveImages() {
    // In order of their claim to room: this sandbox, another window's, and then the earlier ones.
    std::vector<std::string> scenes{images.write(work.sandbox.value_or(Scene{}))};
    if (!images.inUse()) return;
    if (const std::optional<Scene> theirs = loadSandbox(Loading::IfChanged); theirs && theirs != saved_.sandbox)
        scenes.push_back(images.write(*theirs));
    std::vector<Version> earlier =
        joined(work.versions, load(versionsDocument_, readVersions).value_or(Versions{}))[kSandboxKey];
    // There is no telling which images a later Hitbox's files need.
    if (sandboxDocument_.newer || versionsDocument_.newer) return;
    std::stable_sort(earlier.begin(), earlier.end(),
                     [](const Version& a, const Version& b) { return lessPrecious(b, a); });
    for (Version& version : earlier) scenes.push_back(std::move(version.text));
    for (const std::string& message : images.storeOnly(scenes)) tellOnce(message);
}

void Keeper::saveVersions() {
    if (work.versions == saved_.versions) return;
    Versions all = joined(work.versions, load(versionsDocument_, readVersions).value_or(Versions{}));
    store(versionsDocument_, writeVersions(all));
    work.versions = saved_.versions = std::move(all);
}

void Keeper::keepOtherDrafts(const Progress& theirs) {
    for (const auto& [key, mine] : work.progress.drafts) {
        const auto other = theirs.drafts.find(key);
        if (other == theirs.drafts.end() || other->second == mine) continue;
        const auto base = saved_.progress.drafts.find(key);
        const bool bothChanged =
            base == saved_.progress.drafts.end() || (base->second != mine && base->second != other->second);
        if (!bothChanged) continue;
        keepVersion(work.versions, key, other->second, Version::Source::OtherWindow);
        messages_.push_back(tr("This code was changed in another window too. That version is kept under Earlier."));
    }
}

void Keeper::saveProgress() {
    Progress theirs = load(progressDocument_, readProgress).value_or(Progress{});
    keepOtherDrafts(theirs);
    Progress all = merged(saved_.progress, work.progress, std::move(theirs));
    for (const std::string& key : oversizedDrafts(all))
        tellOnce(tr("The code for {} is too long to be kept here. Save it as a file.", inQuotes(key)));
    // Versions go first, so that a crash cannot leave work replaced and not kept. Their failing need not hold up
    // the progress: save() tries them again, and reports it.
    troubleWith([&] { saveVersions(); });
    store(progressDocument_, writeProgress(all));
    takeProgress(std::move(all));
}

void Keeper::saveSandbox() {
    const std::optional<Scene> theirs = loadSandbox(Loading::IfChanged);
    if (theirs && theirs != saved_.sandbox && theirs != work.sandbox)
        keepVersion(work.versions, kSandboxKey, images.write(*theirs), Version::Source::OtherWindow);
    saveVersions();
    if (const std::string text = images.write(*work.sandbox); text.size() <= kMaxDocumentBytes) {
        store(sandboxDocument_, text);
    } else {
        tellOnce(tr("This sandbox is too large to be kept after the window closes. Save it as a file."));
    }
    saved_.sandbox = work.sandbox;
}

void Keeper::savePreferences() {
    const Preferences theirs = load(preferencesDocument_, readPreferences).value_or(work.preferences);
    store(preferencesDocument_, writePreferences(merged(saved_.preferences, work.preferences, theirs)));
    saved_.preferences = work.preferences;
}

void Keeper::savePlans() {
    KeptPlans all = mergedPlans(saved_.plans, work.plans, load(plansDocument_, readKeptPlans).value_or(saved_.plans));
    const std::string text = writeKeptPlans(all);
    if (text.size() > kMaxFileBytes) throw InputError(tr("the lesson plans are over 1 MB in all; delete one"));
    store(plansDocument_, text);
    work.plans = saved_.plans = std::move(all);
}

bool Keeper::save() {
    if (!storage_) saved_ = work;
    std::optional<std::string> firstTrouble;
    const auto attempt = [&](bool changed, StorageArea area, void (Keeper::*job)()) {
        if (!changed) return;
        auto trouble = troubleWith([&] { storage_->exclusively(area, [&] { (this->*job)(); }); });
        if (!firstTrouble) firstTrouble = std::move(trouble);
    };
    // Before the scenes that name them, and before saving the progress saves the versions too.
    attempt(work.sandbox != saved_.sandbox || work.versions != saved_.versions, StorageArea::Data, &Keeper::saveImages);
    attempt(work.progress != saved_.progress, StorageArea::Data, &Keeper::saveProgress);
    attempt(work.sandbox && work.sandbox != saved_.sandbox, StorageArea::Data, &Keeper::saveSandbox);
    attempt(work.versions != saved_.versions, StorageArea::Data, &Keeper::saveVersions);
    attempt(work.plans != saved_.plans, StorageArea::Data, &Keeper::savePlans);
    attempt(work.preferences != saved_.preferences, StorageArea::Config, &Keeper::savePreferences);

    if (firstTrouble && !failing_)
        messages_.push_back(
            tr("Your work cannot be saved just now, and is kept in memory until it can: {}", *firstTrouble));
    failing_ = firstTrouble.has_value();
    return !failing_;
}

}  // namespace hitbox
