#pragma once

#include <map>

#include "checker/code_checker.h"
#include "course/course_languages.h"
#include "course/direction.h"
#include "course/game_setup.h"
#include "course/goal.h"
#include "course/markdown.h"
#include "course/puzzle.h"
#include "course/stage.h"

namespace hitbox {

inline constexpr int kLessonFormat = 3;

/// From this format on, turns direct the picture, words are linked to it, and a question leaves its diagram on show.
inline constexpr int kFirstDirectedFormat = 2;
inline constexpr int kFirstFormatWithParts = 3;
inline constexpr size_t kMaxPages = 2000;

enum class TaskKind { Arrange, Predict, Choice, Number, Code, Play, Fill, Order, Write };
inline constexpr std::array<std::string_view, 9> kTaskKindNames{"arrange", "predict", "choice", "number", "code",
                                                                "play",    "fill",    "order",  "write"};

/// An answer that a question foresees.
struct Option {
    Prose text;
    double value = 0;  ///< For a Number task.
    bool correct = false;
    Prose reply;
};

/// What the mentor says to an attempt at a goal that does not meet it.
struct AttemptReply {
    Goal when;
    Prose text;
    int rewind = 0;  ///< With it, a world stops here, and plays on from this many steps earlier.
};

inline constexpr Message kUsualReplyToNumber = msg("Not quite. Work it through once more.");

struct Task {
    TaskKind kind = TaskKind::Arrange;
    int line = 0;
    Prose prompt;
    std::vector<Prose> hints;
    Prose success;
    Prose wrong;                       ///< For an answer that no option foresees.
    bool conceals = false;             ///< The working stays hidden until the task is done.
    std::vector<std::string> secrets;  ///< The values that it asks for, by name.

    std::vector<Option> options;  ///< Predict, Choice and Number.
    std::string answerName;       ///< Of a Number task whose answer is given as a value's name.

    Goal goal;  ///< Arrange and Play.
    std::vector<AttemptReply> replies;
    Scene solvedScene;
    std::vector<GameMove> solvingMoves;
    std::vector<WorldMove> solvingPlay;

    Submission starter;  ///< Code, and the puzzles.
    std::string solvedSource;
    Puzzle puzzle;

    bool isPuzzle() const { return kind == TaskKind::Fill || kind == TaskKind::Order || kind == TaskKind::Write; }
    bool runsCode() const { return kind == TaskKind::Code || isPuzzle(); }
    bool isQuestion() const {
        return kind == TaskKind::Predict || kind == TaskKind::Choice || kind == TaskKind::Number;
    }
    const Option& rightOption() const {
        return *std::find_if(options.begin(), options.end(), [](const Option& option) { return option.correct; });
    }
};

/// A GOTO.
struct Exit {
    std::optional<int> page;  ///< Nothing ends the course.
    std::string ifBadge;
    std::string unlessBadge;
    std::string label;  ///< Makes it a choice for the learner.
    int line = 0;
};

/// How much of a page is in the language in which its course is shown.
enum class PageWording { AsWanted, PartlyTranslated, Untranslated };

struct Page {
    std::string file;
    int format = 1;
    std::string id;  ///< What progress remembers it by, so that pages can be renumbered.
    int number = 0;
    int numberLine = 0;
    std::string title;
    std::string part;
    std::string chapter;
    std::string badge;
    std::optional<Image> badgePicture;
    std::vector<std::string> explains;  ///< Ids of the mistakes that the code checker links here.

    Scene scene;
    Staging staging;
    std::optional<GameSetup> game;
    WorldControls controls;
    Dialogue dialogue;
    std::optional<Task> task;
    std::vector<Exit> exits;            ///< At least one needs no badge.
    std::vector<Direction> directions;  ///< In order of turn.

    PageWording wording = PageWording::AsWanted;
    std::map<std::string, std::string> badgeTitles;  ///< In a translation: of its own badge, and those of its GOTOs.
    const std::string& titleOfBadge(const std::string& name) const {
        const auto found = badgeTitles.find(name);
        return found == badgeTitles.end() ? name : found->second;
    }

    std::shared_ptr<Page> inPython;  ///< The same turns and task, if they differ for a learner of Python.
    const Page& in(Language language) const { return language == Language::Python && inPython ? *inPython : *this; }
};

struct Course {
    std::string id;
    std::string title;
    int format = 1;               ///< Of the pages that do not give their own.
    std::string language = "en";  ///< The one that it is shown in.
    Cast cast;
    std::vector<Page> pages;  ///< In order of number.
    CourseLanguages languages;

    /// As a learner of that language sees it.
    Course in(Language codeLanguage) const {
        Course seen = *this;
        for (size_t index = 0; index < pages.size(); ++index) seen.pages[index] = pages[index].in(codeLanguage);
        return seen;
    }

    std::optional<size_t> indexOfNumber(int number) const {
        const auto found = std::lower_bound(pages.begin(), pages.end(), number,
                                            [](const Page& page, int wanted) { return page.number < wanted; });
        return found != pages.end() && found->number == number ? std::optional<size_t>(found - pages.begin())
                                                               : std::nullopt;
    }
    std::optional<size_t> indexOfId(std::string_view pageId) const {
        const auto found =
            std::find_if(pages.begin(), pages.end(), [&](const Page& page) { return page.id == pageId; });
        return found != pages.end() ? std::optional<size_t>(found - pages.begin()) : std::nullopt;
    }
};

}  // namespace hitbox
