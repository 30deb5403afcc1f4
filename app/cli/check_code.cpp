#include "cli/check_code.h"

#include <thread>

#include "checker/class_report.h"
#include "classroom/homework.h"
#include "cli/check_progress.h"
#include "cli/handed_in.h"
#include "cli/typing_fault.h"
#include "course/course_file.h"
#include "platform/file_if_there.h"
#include "platform/worker/process_worker.h"

namespace hitbox {
namespace {

/// Code that is judged together: only what holds a test gets a row.
struct Bundle {
    const Learner* learner = nullptr;
    size_t order = 0;
    std::vector<CodePiece> pieces;
};

void addBundles(std::vector<Bundle>& bundles, const Learner& learner, const Course& course, const Submission& common) {
    Bundle whole{&learner, learner.order};
    bool hasLooseFiles = false;
    for (CodePiece& piece : filesOf(learner, common)) {
        hasLooseFiles = hasLooseFiles || piece.file->alone;
        Bundle& bundle = piece.file->alone ? bundles.emplace_back(Bundle{&learner, piece.file->order}) : whole;
        bundle.pieces.push_back(std::move(piece));
    }
    if (hasLooseFiles && whole.pieces.empty() && learner.problems.empty()) return;
    for (CodePiece& draft : hasLooseFiles ? std::vector<CodePiece>() : draftsOf(learner, course)) {
        if (draft.submission.task != common.task) continue;
        draft.submission.touching = common.touching;
        draft.submission.function = common.function;
        draft.submission.assumed = common.assumed;
        whole.pieces.push_back(std::move(draft));
    }
    // A folder of pictures is nobody, but a learner who left out their code must not go unnoticed.
    if (!whole.pieces.empty() || learner.fromPlatform || learner.handIn || !learner.problems.empty())
        bundles.push_back(std::move(whole));
}

std::vector<Bundle> bundlesOf(const ClassWork& work, const Course& course, const Submission& common) {
    std::vector<Bundle> bundles;
    for (const Learner& learner : work.learners) addBundles(bundles, learner, course, common);
    std::stable_sort(bundles.begin(), bundles.end(),
                     [](const Bundle& a, const Bundle& b) { return a.order < b.order; });
    return bundles;
}

/// A row for each piece that holds a test for the task, or else for the one that comes nearest.
std::vector<FileReport> rowsOf(const Bundle& bundle) {
    const Learner& learner = *bundle.learner;
    std::vector<FileReport> rows;
    std::vector<const CodePiece*> pieces;
    for (const CodePiece& piece : bundle.pieces) {
        pieces.push_back(&piece);
        if (piece.file != nullptr && piece.report->hasTest) rows.push_back({piece.path(), *piece.report, learner.name});
    }
    if (rows.empty() && !pieces.empty()) {
        const CodePiece& nearest = pieceThatCounts(pieces);
        rows.push_back({nearest.path(), *nearest.report, learner.name});
    }
    for (const Problem& problem : learner.problems) {
        if (pieces.empty()) {
            rows.push_back({problem.file, {.message = problem.text()}, learner.name});
        } else {
            printError(problem.warningText());
        }
    }
    if (rows.empty())
        rows.push_back({learner.firstPath, {.message = tr("No code for this task was handed in.")}, learner.name});
    return rows;
}

void addTypingFaults(CodePiece& piece, const std::string& function) {
    CodeReport& report = *piece.report;
    std::string fault = report.functionMissing ? typingFault(function) : "";
    if (piece.file != nullptr && piece.file->file.singledOut && pathKind(piece.file->file.path) == PathKind::Missing)
        fault = typingFault(piece.file->file.path);
    if (!fault.empty()) report.message += " (" + fault + ")";
}

/// Checks the bundles in order, and gives each to `report` as soon as it is done. Returns whether any could be opened.
bool checkBundles(std::vector<Bundle>& bundles, const ClassWork& work, const std::function<void(Bundle&)>& report) {
    std::vector<CodePiece*> pieces;
    for (Bundle& bundle : bundles) {
        for (CodePiece& piece : bundle.pieces) pieces.push_back(&piece);
    }
    CheckerPool pool(checkingWorkers(), [] { return makeProcessWorker(); });
    PieceSubmitter submitter(work, fileIfThere);
    CheckProgress progress(pieces.size());
    size_t started = 0;
    size_t done = 0;
    for (Bundle& bundle : bundles) {
        for (const size_t end = done + bundle.pieces.size(); done < end;) {
            while (started < pieces.size() && pool.hasRoom()) submitter.submit(pool, *pieces[started++]);
            pieces[done]->report = pool.poll();
            if (pieces[done]->report) {
                progress.clear();
                ++done;
            } else {
                progress.show(done);
                std::this_thread::sleep_for(std::chrono::microseconds(500));
            }
        }
        report(bundle);
    }
    return submitter.anyOpened();
}

}  // namespace

int checkCode(const CheckCodeOptions& options) {
    using Format = CheckCodeOptions::Format;
    const Submission common{.task = &requireCodeTask(options.task),
                            .touching = options.touching,
                            .function = options.function,
                            .assumed = options.assumed};
    const ClassWork work = readClass(filesHandedIn(options.files));
    const bool hasDrafts = std::any_of(work.learners.begin(), work.learners.end(),
                                       [](const Learner& learner) { return learner.handIn.has_value(); });
    const Course course = hasDrafts ? builtInCourse() : Course();
    std::vector<Bundle> bundles = bundlesOf(work, course, common);
    if (bundles.empty()) throw InputError({options.files.front(), 0, tr("the folder has no code in it")});

    if (options.format == Format::Csv) printOut((options.byteOrderMark ? "\uFEFF" : "") + csvHeader());
    std::vector<FileReport> entries;
    bool allPass = true;
    const bool anyOpened = checkBundles(bundles, work, [&](Bundle& bundle) {
        for (CodePiece& piece : bundle.pieces) addTypingFaults(piece, options.function);
        for (FileReport& entry : rowsOf(bundle)) {
            if (options.format == Format::Json) printOut(jsonLine(entry));
            if (options.format == Format::Csv) printOut(csvRow(entry));
            allPass = allPass && entry.report.verdict == CodeReport::Verdict::Passes;
            entries.push_back(std::move(entry));
        }
    });
    if (options.format == Format::Table) printOut(classTable(entries));

    // With nothing to check, the fault is in the command and not in anyone's code.
    if (!anyOpened) return kExitBadInput;
    return allPass ? 0 : kExitFaults;
}

}  // namespace hitbox
