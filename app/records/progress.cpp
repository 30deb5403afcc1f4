#include "records/progress.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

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

void mergeTasks(const CourseProgress& base, const CourseProgress& mine, CourseProgress& theirs) {
    // What was saved before this window's own reset is no part of what it has now.
    const bool sameRun = base.resets == mine.resets;
    for (const auto& [page, task] : mine.tasks) {
        const auto before = base.tasks.find(page);
        const TaskRecord gained = sameRun && before != base.tasks.end() ? gainedSince(before->second, task) : task;
        if (gained != TaskRecord{}) theirs.tasks[page] = added(theirs.tasks[page], gained);
        // Their file may have been lost or put back since the last save.
        if (theirs.resets == mine.resets) theirs.tasks[page] = overlaid(theirs.tasks[page], task);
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
    mergeTasks(base, mine, theirs);
    if (!theyReset) mergeChanged(base.guesses, mine.guesses, theirs.guesses);
    if (mine.path != base.path || theirs.path.empty()) theirs.path = mine.path;
}

}  // namespace

TaskOutcome CourseProgress::outcomeOf(const std::string& page) const {
    const auto task = tasks.find(page);
    const TaskOutcome recorded = task == tasks.end() ? TaskOutcome::Open : task->second.outcome;
    if (done.count(page) != 0) return std::max(recorded, TaskOutcome::Unrecorded);
    return recorded <= TaskOutcome::Shown ? recorded : TaskOutcome::Open;
}

std::set<std::string> CourseProgress::pagesOnlyShown() const {
    std::set<std::string> shown;
    for (const auto& [page, task] : tasks) {
        if (outcomeOf(page) == TaskOutcome::Shown) shown.insert(page);
    }
    return shown;
}

std::string tidyLearnerName(std::string_view typed) {
    const std::string line = oneLine(typed);
    const std::string spaced = fmt::to_string(fmt::join(words(line), " "));
    return std::string(trimmed(firstCodePoints(spaced, kLongestLearnerName)));
}

Progress merged(const Progress& base, const Progress& mine, Progress theirs) {
    for (const auto& [id, course] : mine.courses) {
        const auto before = base.courses.find(id);
        mergeCourse(before == base.courses.end() ? CourseProgress{} : before->second, course, theirs.courses[id]);
    }
    mergeChanged(base.drafts, mine.drafts, theirs.drafts);
    mergeChanged(base.weakSpots, mine.weakSpots, theirs.weakSpots);
    if (mine.learner != base.learner || theirs.learner.empty()) theirs.learner = mine.learner;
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
    if (!own.learner.empty()) imported.learner = own.learner;
    Progress all = merged({}, imported, own);
    // Merging has added up the attempts, but a backup tells of the same ones as its original.
    for (const auto& [id, course] : own.courses) {
        for (const auto& [page, task] : course.tasks)
            all.courses[id].tasks[page] = overlaid(task, imported.courses[id].tasks[page]);
    }
    return all;
}

}  // namespace hitbox
