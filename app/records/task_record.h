#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace hitbox {

/// From the worst to the best.
enum class TaskOutcome {
    Open,        ///< Not begun, or still being tried.
    Skipped,     ///< The learner went on without it.
    Shown,       ///< By Show me, and not done since.
    Unrecorded,  ///< Done, but how is not known: the page has no task, or it was done under format 1.
    Hinted,      ///< Solved with hints, or after it had been shown.
    Solved
};
inline constexpr std::array<std::string_view, 6> kTaskOutcomeNames{"open",       "skipped", "shown",
                                                                   "unrecorded", "hinted",  "solved"};

inline constexpr size_t kMostWrongAnswers = 8;

/// How a learner has fared at one page's task. It holds no words, so it serves every translation of the page.
struct TaskRecord {
    TaskOutcome outcome = TaskOutcome::Open;  ///< The best so far.
    int attempts = 0;                         ///< Answers given until it was done, the right one included.
    int hints = 0;                            ///< The most that were read at one go.
    int showings = 0;                         ///< How often Show me was used.

    // Each answer once, in the order given; only the first few are kept.
    std::vector<int> wrongOptions;     ///< From 0, in the file's order. A foreseen wrong number is one too.
    std::vector<double> wrongNumbers;  ///< As typed, foreseen or not, and only on the page's own numbers.

    /// Never makes the outcome worse.
    void reach(TaskOutcome reached);
    void addWrongOption(int option);
    void addWrongNumber(double number);

    friend bool operator==(const TaskRecord&, const TaskRecord&) = default;
};

/// What happened between `base` and `now`, as a record of its own.
TaskRecord gainedSince(const TaskRecord& base, const TaskRecord& now);

/// For records of different goes at the task: the counts add up.
TaskRecord added(const TaskRecord& first, const TaskRecord& second);

/// For records that may tell of the same goes, as a backup and its original do: nothing is counted twice.
TaskRecord overlaid(TaskRecord first, const TaskRecord& second);

}  // namespace hitbox
