#include "records/progress.h"

#include "base/text.h"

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

Progress withImported(const Progress& own, Progress imported) {
    // Reset counts from two machines have nothing to do with each other.
    for (auto& course : imported.courses) {
        const auto existing = own.courses.find(course.first);
        course.second.resets = existing == own.courses.end() ? 0 : existing->second.resets;
    }
    // A draft that would be replaced is kept below the imported one.
    for (auto& [task, draft] : imported.drafts) {
        const auto existing = own.drafts.find(task);
        if (existing == own.drafts.end() || draft.find(existing->second) != std::string::npos) continue;
        if (existing->second.starts_with(draft)) {
            draft = existing->second;
        } else {
            draft.append("\n// Before the import:\n// ").append(replaced(existing->second, "\n", "\n// "));
        }
    }
    return merged({}, imported, own);
}

}  // namespace hitbox
