#pragma once

#include <map>

#include "checker/checker_pool.h"
#include "checker/gathering.h"
#include "classroom/class_work.h"
#include "course/course.h"

// The code in a class's work, and how each piece of it is put to the checker.

namespace hitbox {

/// A file of code, or what a learner left in one of Hitbox's editors. It points into the class and the course.
struct CodePiece {
    const Learner* learner = nullptr;
    const CodeFile* file = nullptr;  ///< Null for a draft.
    const Page* page = nullptr;      ///< For a draft on a lesson's page.
    Submission submission;           ///< A file's source is read only when it is checked.
    std::optional<CodeReport> report;

    /// The file, or the page or the view that it was written in.
    std::string origin() const;

    /// The file that it came in.
    std::string path() const;

    /// The report's message, with its line. Requires a report.
    std::string finding() const;
};

/// Their code for the course's code pages and in the Your code view. An untouched starter is not theirs.
std::vector<CodePiece> draftsOf(const Learner& learner, const Course& course);

/// Their files, to be checked as `common` says.
std::vector<CodePiece> filesOf(const Learner& learner, const Submission& common);

/// The task that most of the files seem to be for, by the words in a sample of them.
const CodeTask& likeliestTask(const ClassWork& work);

/// How near a report comes to being on a test for the task: a file of helpers has None.
enum class NearnessToTest { None, SomeFunction, Attempt, Test };
NearnessToTest nearnessOf(const CodeReport& report);

/// Finds each piece's helpers, and starts its check. The class must outlive it.
class PieceSubmitter {
public:
    /// `elsewhere` finds what a file imports from outside the class.
    explicit PieceSubmitter(const ClassWork& work, FileFinder elsewhere = {});

    /// Requires room in the pool. A file that cannot be read gets a report that says so.
    void submit(CheckerPool& pool, const CodePiece& piece);

    bool anyOpened() const { return anyOpened_; }

private:
    std::optional<NamedFile> find(const std::string& sourcePath) const;
    std::vector<std::string> neighboursOf(const CodePiece& piece) const;

    std::map<std::string, const CodeFile*> bySourcePath_;
    std::map<std::string, std::vector<std::string>> loadedWith_;  ///< For each loose script that a page loads.
    FileFinder elsewhere_;
    bool anyOpened_ = false;
};

}  // namespace hitbox
