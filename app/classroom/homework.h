#pragma once

#include "classroom/pieces.h"

namespace hitbox {

/// Learners whose code for one task came out alike.
struct HomeworkGroup {
    /// In the order in which groups are listed.
    enum class Kind { Mistake, OtherFailure, OtherConvention, OtherTask, Error, Passes };

    Kind kind = Kind::Passes;
    std::string mistake;
    std::vector<const CodePiece*> pieces;  ///< One for each learner.

    std::string title() const;

    /// One sentence on what a named mistake does wrong; otherwise empty.
    std::string fault() const;

    /// The one with the counterexample that is easiest to read; null if none has any.
    const CodePiece* clearest() const;
};

struct TaskResults {
    const CodeTask* task = nullptr;
    std::vector<HomeworkGroup> groups;  ///< Named mistakes first, and the commonest of them at the top.

    size_t learners() const;
};

HomeworkGroup::Kind groupKindOf(const CodeReport& report);
std::string groupTitleOf(const CodeReport& report);

/// A tick or a cross, the task, and the title of the piece's group. Requires a report.
std::string resultLine(const CodePiece& piece);

/// Of one learner's checked pieces for one task, the one that they are marked on: a file before a draft, a later
/// attempt before an earlier, and then the best.
const CodePiece& pieceThatCounts(std::span<const CodePiece* const> pieces);

using WorkerMaker = std::function<std::unique_ptr<ScriptWorker>()>;

/// Checks all of a class's code afresh. No call blocks: start it, and poll it while it is running.
class Homework {
public:
    /// The class and the course must outlive it. With no task for the files, one is worked out.
    Homework(const ClassWork& work, const Course& course, const CodeTask* chosenTask = nullptr);

    /// Checks whatever has no report yet.
    void start(size_t workers, const WorkerMaker& makeWorker);

    /// The reports so far are kept.
    void cancel();

    /// Returns whether a report has come.
    bool poll();

    bool running() const { return pool_ != nullptr; }
    size_t checked() const { return checked_; }
    size_t total() const { return pieces_.size(); }

    /// Null if the class has no files of code.
    const CodeTask* taskOfFiles() const { return taskOfFiles_; }
    bool taskWasWorkedOut() const { return workedOut_; }

    /// Cancels, and forgets the files' reports.
    void chooseTask(const CodeTask& task);

    /// What a learner is marked on for each task, as far as that has been checked. Empty until all their code is.
    std::vector<const CodePiece*> resultsOf(const Learner& learner) const;
    bool isWaiting(const Learner& learner) const;

    /// The task that most learners attempted comes first.
    std::vector<TaskResults> results() const;

private:
    std::span<const CodePiece> piecesOf(const Learner& learner) const;
    void setTaskOfFiles(const CodeTask& task);
    const CodeTask* betterTask() const;

    const ClassWork& work_;
    std::vector<CodePiece> pieces_;   ///< In the order of the learners.
    std::vector<size_t> firstPiece_;  ///< For each learner, and one more for the end.
    PieceSubmitter submitter_;
    const CodeTask* taskOfFiles_ = nullptr;
    bool workedOut_ = false;
    bool mayThinkAgain_ = false;
    std::unique_ptr<CheckerPool> pool_;
    std::deque<size_t> inPool_;
    size_t next_ = 0;
    size_t checked_ = 0;
};

/// The page that explains a piece's mistake, or failing that the page on which its task is set. Null if there is none.
const Page* pageToRevisit(const CodePiece& piece, const Course& course);

}  // namespace hitbox
