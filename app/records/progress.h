#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/input_error.h"
#include "records/task_record.h"
#include "records/versions.h"

namespace hitbox {

inline constexpr int kProgressFormat = 2;
inline constexpr size_t kLongestLearnerName = 80;  ///< In characters.

/// Pages are named by id. Ids that the course no longer has are kept, in case they come back.
struct CourseProgress {
    int resets = 0;  ///< So that a reset in one window is not undone by the memory of another.
    std::set<std::string> seen;
    std::set<std::string> done;  ///< By the learner. A page that was only shown is not among them.
    std::set<std::string> badges;
    std::vector<std::string> path;            ///< The way taken; the last is the current page.
    std::map<std::string, int> guesses;       ///< The option that was chosen at each page's prediction, from 0.
    std::map<std::string, TaskRecord> tasks;  ///< Of the pages at whose task something has happened.

    /// Ask this, not `tasks`: it answers for every page, and always agrees with `done`.
    TaskOutcome outcomeOf(const std::string& page) const;

    /// The pages that the learner did themselves, and those that were only shown. No page is in both.
    const std::set<std::string>& pagesDone() const { return done; }
    std::set<std::string> pagesOnlyShown() const;

    void reset() { *this = {resets + 1}; }
    friend bool operator==(const CourseProgress&, const CourseProgress&) = default;
};

/// One learner's record.
struct Progress {
    std::map<std::string, CourseProgress> courses;
    std::map<std::string, std::string> drafts;  ///< The learner's code, by task.
    std::map<std::string, int> weakSpots;       ///< Practice topics, by how often they are still owed a right answer.
    std::string learner;                        ///< The name that they last handed in under.

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// On one line, without spare spaces, and cut to kLongestLearnerName.
std::string tidyLearnerName(std::string_view typed);

/// Brings what changed from `base` to `mine` into `theirs`. Nothing earned on either side is lost, short of a reset.
Progress merged(const Progress& base, const Progress& mine, Progress theirs);

/// Adds an exported record to one's own. The place in a course and the drafts stay one's own where there are any;
/// the other drafts become earlier versions.
Progress withImported(const Progress& own, Progress imported, Versions& versions);

}  // namespace hitbox
