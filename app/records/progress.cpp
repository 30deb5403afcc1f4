#include "records/progress.h"

#include <algorithm>

namespace hitbox {
namespace {

template <class Value>
void mergeChanged(const std::map<std::string, Value>& base, const std::map<std::string, Value>& mine,
                  std::map<std::string, Value>& theirs) {
    for (const auto& [key, value] : mine) {
        const auto before = base.find(key);
        if (before == base.end() || before->second != value || theirs.count(key) == 0) theirs[key] = value;
    }
}

void mergeCourse(const CourseProgress& base, const CourseProgress& mine, CourseProgress& theirs) {
    if (mine.resets > theirs.resets) {
        theirs = mine;
        return;
    }
    // After their reset, only what has been earned here since the last save is carried over.
    const bool theyReset = theirs.resets > mine.resets;
    for (const auto earned : {&CourseProgress::seen, &CourseProgress::done, &CourseProgress::badges}) {
        for (const std::string& id : mine.*earned) {
            if (!theyReset || (base.*earned).count(id) == 0) (theirs.*earned).insert(id);
        }
    }
    if (!theyReset) mergeChanged(base.guesses, mine.guesses, theirs.guesses);
    if (mine.path != base.path || theirs.path.empty()) theirs.path = mine.path;
}

}  // namespace

Progress merged(const Progress& base, const Progress& mine, Progress theirs) {
    for (const auto& [id, course] : mine.courses) {
        const auto before = base.courses.find(id);
        mergeCourse(before == base.courses.end() ? CourseProgress{} : before->second, course, theirs.courses[id]);
    }
    mergeChanged(base.drafts, mine.drafts, theirs.drafts);
    mergeChanged(base.weakSpots, mine.weakSpots, theirs.weakSpots);
    return theirs;
}

Progress withImported(const Progress& own, Progress imported, Versions& versions) {
    for (auto& [id, course] : imported.courses) {
        const auto existing = own.courses.find(id);
        // Reset counts from two machines have nothing to do with each other.
        course.resets = existing == own.courses.end() ? 0 : existing->second.resets;
        if (existing == own.courses.end()) continue;
        if (!existing->second.path.empty()) course.path = existing->second.path;
        for (const auto& [page, guess] : existing->second.guesses) course.guesses[page] = guess;
    }
    for (const auto& [key, draft] : own.drafts) {
        const auto other = imported.drafts.find(key);
        if (other == imported.drafts.end() || other->second == draft) continue;
        keepVersion(versions, key, other->second, Version::Source::Imported);
        imported.drafts.erase(other);
    }
    for (const auto& [topic, owed] : own.weakSpots)
        imported.weakSpots[topic] = std::max(imported.weakSpots[topic], owed);
    return merged({}, imported, own);
}

}  // namespace hitbox
