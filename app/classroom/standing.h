#pragma once

#include "classroom/class_work.h"
#include "course/course.h"

// How the class stands on each page of a course.

namespace hitbox {

enum class Standing : char {
    Unseen,
    Begun,  ///< Opened, and left or still being tried.
    Skipped,
    Shown,
    Done,  ///< The page has no task, or how it was solved was not recorded.
    Hinted,
    Solved
};
inline constexpr std::array kStandingWords{msg("not opened"), msg("begun"),      msg("skipped"), msg("shown"),
                                           msg("done"),       msg("with hints"), msg("solved")};

inline std::string wordFor(Standing standing) {
    return tr(kStandingWords[static_cast<size_t>(standing)]);
}

Standing standingOn(const Page& page, const CourseProgress& record);

/// They were shown the page's task, skipped it, or gave it up. Having only just arrived is not being stuck.
bool isStuckOn(const Page& page, const CourseProgress& record);

/// How many pages one learner has of each kind. Those that are solved or hinted are also done.
struct PageTally {
    size_t done = 0;
    size_t solved = 0;
    size_t hinted = 0;
    size_t shown = 0;
    size_t skipped = 0;
};
PageTally tallyOf(const CourseProgress& record);

/// An option of a choice or a prediction, or a number that was typed.
struct WrongAnswer {
    std::optional<size_t> option;
    double number = 0;
    size_t learners = 0;
};

/// Those that one learner gave to the page's question, each once.
std::vector<WrongAnswer> wrongAnswersOf(const Page& page, const CourseProgress& record);

/// As plain words, with the page's own numbers filled in.
std::string questionText(const Page& page);
std::string answerText(const Page& page, const WrongAnswer& answer);

struct PageStanding {
    size_t page = 0;                  ///< Its index in the course.
    std::vector<Standing> standings;  ///< One for each learner.
    size_t stuck = 0;
    std::vector<WrongAnswer> wrongAnswers;  ///< The commonest first.

    size_t count(Standing standing) const {
        return static_cast<size_t>(std::count(standings.begin(), standings.end(), standing));
    }
    size_t reached() const { return standings.size() - count(Standing::Unseen); }
};

struct ClassStanding {
    std::vector<PageStanding> pages;  ///< Those that somebody has opened, in the order of the route.

    // Places in `pages`, the worst first.
    std::vector<size_t> hardest;    ///< Where somebody is stuck.
    std::vector<size_t> misjudged;  ///< Whose question somebody answered wrongly.
};

ClassStanding standingOf(const ClassWork& work, const Course& course);

/// All that there is to say about a learner's files, as whole sentences: lateness, the notes, and a course that is not
/// this one. Their problems are apart.
std::vector<std::string> remarksOn(const Learner& learner, const Course& course);

/// "2026-03-01 14:05" in UTC, by the learner's clock; empty if their file does not say.
std::string handInTime(const Learner& learner);

}  // namespace hitbox
