#pragma once

#include "course/course.h"
#include "course/course_parts.h"
#include "course/plan.h"
#include "course/puzzle_judge.h"
#include "course/route.h"
#include "records/progress.h"
#include "scene/history.h"

namespace hitbox {

struct Work;

/// Something said in answer to the learner: a hint, or a reply to an attempt.
struct Remark {
    enum class Tone { Hint, Wrong, Right };

    Tone tone = Tone::Hint;
    Prose text;
};

/// How a fill, order or write task stands.
struct PuzzleWork {
    Filling filling;
    std::optional<Scene> sceneBeforeEvidence;  ///< While the canvas shows where an attempt was wrong.
    std::optional<size_t> faultyRow;
    bool submitted = false;   ///< It waits for its judgement.
    bool byTheClass = false;  ///< It was submitted by a reveal.
};

/// What a task is done on.
struct Exhibit {
    History<Scene> scene;
    Staging staging;
    std::optional<Game> game;
    Scene scripted;  ///< Where the directions have put things. Whatever differs in `scene` is the learner's doing.
    PuzzleWork puzzle;
    WorldPlayer world;
    std::optional<size_t> cuedBy;   ///< The turn that last set the world. Since then it is the learner's.
    std::optional<int> replayFrom;  ///< Set with it, for the window to take: the step to be shown first.
};

/// An answer from the class, which is not judged until it is revealed.
struct Vote {
    std::optional<size_t> option;
    std::optional<double> number;
};

/// One visit to a page.
struct Visit : Exhibit {
    size_t turnsShown = 0;  ///< Counting the task as a turn of its own, and those after it.
    size_t turnsAtArrival = 1;
    std::vector<std::string> pointed;  ///< By the latest turn, as are the moves.
    std::vector<Move> moves;
    bool solved = false;
    size_t hintsShown = 0;
    std::set<size_t> tried;         ///< The options chosen so far.
    std::optional<size_t> attempt;  ///< Which of the task's replies to an attempt stands among the remarks.
    std::vector<Remark> remarks;
    Vote vote;
    bool replayed = false;  ///< It opened as it had ended, because the page was done or shown before.
    bool shown = false;     ///< Its answer came from Show me.

    // A go at a task whose answer was shown before. No other go at it counts.
    bool secondGo = false;
    const Page* freshPage = nullptr;  ///< It stands in for the page, where the task can be put on other numbers.
    std::vector<size_t> optionOrder;  ///< Empty for the file's own.
    std::optional<double> lastWrongNumber;

    // How things stood when the solution was shown, so that it can be taken back.
    std::optional<Exhibit> beforeSolution;
    std::optional<std::string> codeBeforeSolution;
};

/// What a learner is offered at a task whose answer they have been shown.
enum class SecondGo {
    NotOwed,
    Fresh,  ///< On other numbers.
    Same,
    Later  ///< It would have the answer that has just been seen, so another page comes first.
};

/// Takes a learner through a course, and writes what they earn into their progress. It knows nothing of the window.
class Player {
public:
    /// Resumes where the progress left off. Both must outlive the player.
    Player(const Course& course, Progress& progress, bool presenting = false);

    const Course& course() const { return *course_; }

    /// While presenting, one that begins blank and is never saved.
    const CourseProgress& record() const { return presenting_ ? presented_ : progress_->courses[course_->id]; }
    TaskOutcome outcomeOfOwn(const std::string& pageId) const;
    size_t pageIndex() const { return index_; }
    const Page& page() const { return visit_.freshPage ? *visit_.freshPage : course_->pages[index_].in(language_); }
    Visit& visit() { return visit_; }
    const Visit& visit() const { return visit_; }
    Facts facts() const;

    /// How many pages come before this one on the route.
    size_t placeInRoute(size_t index) const {
        return static_cast<size_t>(std::find(route_.begin(), route_.end(), index) - route_.begin());
    }

    /// The course's parts, and the one that the open page is in. A plan stands in for the latter.
    const std::vector<CoursePart>& parts() const { return parts_; }
    const CoursePart& part() const {
        if (plan_) return planned_;
        return *std::find_if(parts_.begin(), parts_.end(), [&](const CoursePart& part) { return part.has(index_); });
    }

    /// The lesson plan that is followed in place of the GOTOs, if any.
    const Plan* plan() const { return plan_ ? &*plan_ : nullptr; }

    /// From its first page, unless a learner is already on their way through it.
    void startPlan(const Plan& plan);

    /// From the open page if the plan has it, and otherwise from the first that is still to do.
    void resumePlan(const Plan& plan);
    void leavePlan();

    /// Changes whenever a page is opened or reset.
    int visitNumber() const { return visitNumber_; }

    /// How often the last GOTO has been taken on this visit.
    int finishes() const { return finishes_; }
    bool finished() const { return finishes_ > 0; }

    bool taskShown() const { return page().task && visit_.turnsShown > page().dialogue.beforeTask.size(); }
    bool taskOpen() const { return taskShown() && !visit_.solved; }
    bool moreToReveal() const;
    bool guessedWrong() const;

    /// The badge that the route to a page demands, if the learner lacks it.
    const Prerequisite* lacking(size_t index) const;

    /// The page whose task was only shown, if that is why the learner lacks a badge. GOTOs take it as held.
    const Page* pageAwaitedBy(const std::string& badge) const;

    SecondGo secondGoAt(size_t index) const;
    bool secondGoIsReady() const { return secondGoIsReadyAt(index_); }
    bool secondGoIsReadyAt(size_t index) const {
        const SecondGo offer = secondGoAt(index);
        return offer == SecondGo::Fresh || offer == SecondGo::Same;
    }

    /// Goes straight to a page's task, as a second go if one is ready.
    void tryAgain(size_t index);

    /// The page that was left to try this one again, so that a learner need not find their place in the map.
    const Page* pageToReturnTo() const { return leftToTryAgain_ ? &course_->pages[*leftToTryAgain_] : nullptr; }
    void returnFromTryingAgain();

    /// At a second go, a draft that is the shown solution becomes an earlier version, or it would pass by itself.
    void setCopiedCodeAside(Work& work) const;

    /// Until a question is answered its shapes stay put, and a concealing one hides the working.
    bool holdsShapes() const {
        // A world's dialogue needs its contacts on show, and its task starts afresh.
        if (page().scene.world && !taskShown()) return false;
        return page().task && page().task->isQuestion() && page().task->conceals && !visit_.solved;
    }

    /// One GOTO to follow, or several labelled ones to choose from.
    std::vector<Exit> exits() const;

    /// Reveals the next turn; with none left, leaves the page, skipping any open task.
    void next();
    void revealAll();
    void take(const Exit& exit);
    bool canGoBack() const;

    /// Takes back a turn that was revealed on a page with directions. Failing that, returns to the page before.
    void back();

    /// Takes back the last step, whether that was a turn, an answer or a new page.
    void previous();
    void jumpTo(size_t index);
    void resetPage();
    void resetProgress();

    /// A presentation records nothing and takes no notice of one's own progress: pages that are done open unanswered,
    /// and every branch is new. Stopping returns to one's own place; starting again from there carries on.
    void setPresenting(bool presenting);
    bool presenting() const { return presenting_; }

    /// Stays at the same turn. Says whether the page has changed with it.
    bool setLanguage(Language language);

    /// Takes over, at its very turn, from a player of the same course in other words.
    void carryOnFrom(const Player& other);

    /// Whether the shapes or the game satisfy an open task right now.
    bool goalMet() const;

    /// How far a world goes back before it plays on. 0 unless it has been lost.
    int stepsToRewind() const;

    /// Keeps the task's reply to the shapes or the game as they stand, if it has one, as the last remark.
    void replyToAttempt();
    void solve();
    void choose(size_t option);
    void answerNumber(double value);

    /// An attempt that was judged elsewhere, and has failed.
    void countFailure();
    bool hasHintsLeft() const { return taskOpen() && visit_.hintsShown < page().task->hints.size(); }
    void hint();

    bool hasPuzzle() const { return page().task && page().task->isPuzzle(); }
    void fill(Filling filling);

    /// Asks for a full puzzle to be judged. Whoever sees that it is submitted runs a PuzzleJudge, and reports back.
    void submit();
    void takeJudgement(const Judgement& judgement);

    /// Applies the stored solution, which earns nothing. A code task's must then go through the editor and the checker.
    void showMe();

    /// Judges the class's vote on an open question, and shows the right answer.
    void revealAnswer();
    void takeBackAnswer();

private:
    using Trail = std::deque<std::pair<size_t, Visit>>;
    struct Place {
        size_t index = 0;
        Visit visit;
        Trail trail;
        bool unstarted = false;
    };

    CourseProgress& earned() { return presenting_ ? presented_ : progress_->courses[course_->id]; }
    void resume();
    Exhibit freshExhibit() const;
    void open(size_t index, const Page* fresh = nullptr);
    void showTurns(size_t count);
    void cueWorld(const Tableau& tableau);
    bool atTask() const { return page().task && visit_.turnsShown == turnOfTask(page()); }
    bool backTakesATurn() const;

    /// A page that has been done or shown opens as it ended.
    void reopen(size_t index);
    void leaveBackwards();
    bool isNew(const Exit& exit) const;
    void awardIfComplete();
    void applySolution();
    void replyToOption(size_t option);

    // In player_record.cpp.
    TaskRecord* openRecord();
    bool counts() const;
    bool passesFor(const std::string& badge) const;
    void noteMiss();
    void noteWrongAnswer(std::optional<size_t> option, std::optional<double> number);
    void noteSolving();
    void noteLeaving(bool atTheEnd);
    void noteShowing();
    int showingsAt(size_t index) const;
    const std::vector<Page>& freshPagesAt(size_t index) const;
    const Page* nextFreshPage(size_t index) const;
    void openSecondGo(size_t index);

    // In player_presenting.cpp.
    Place place() const;
    void returnTo(Place left);

    // In player_plan.cpp.
    bool adoptPlan(const Plan& plan);
    void openAfresh(size_t index);
    size_t latestPlannedPage() const;
    Exit plannedExit() const;

    /// In the plan, or on the route. The first page is before itself.
    size_t pageBefore() const;

    /// A puzzle's fillings are saved among the drafts.
    enum class Kept { Latest, Accepted };
    std::string fillingKey(Kept which) const;
    std::optional<Filling> keptFilling(Kept which) const;
    void keepFilling(Kept which);
    void withdrawEvidence();
    void showPuzzleSolution();
    void revealPuzzle();

    const Course* course_;
    Progress* progress_;
    std::map<size_t, Prerequisite> prerequisites_;
    std::vector<size_t> route_;
    std::vector<CoursePart> parts_;
    std::optional<Plan> plan_;
    CoursePart planned_;
    size_t index_ = 0;
    int visitNumber_ = 0;
    int finishes_ = 0;
    bool unstarted_ = false;  ///< The first page is open only by default, so it is not yet part of the path.
    bool presenting_ = false;
    Language language_ = Language::JavaScript;
    Visit visit_;
    Trail trail_;  ///< The end of the path: each page as it was left.

    /// By the page that they vary. They are made when first needed and never dropped, since visits point at them.
    mutable std::map<const Page*, std::shared_ptr<const std::vector<Page>>> freshPages_;

    /// By page index, what was shown since another page was gone through: fresh pages, and null for the page itself.
    std::map<size_t, std::set<const Page*>> answersInMind_;
    std::optional<size_t> leftToTryAgain_;

    CourseProgress presented_;
    std::optional<Place> otherPlace_;  ///< One's own while presenting, and otherwise the presentation's.
    std::pair<int, size_t> pausedAt_;  ///< The visit and the turn to which stopping it returned.
};

}  // namespace hitbox
