#include "classroom/homework.h"

namespace hitbox {
namespace {

using GroupKind = HomeworkGroup::Kind;

void addToGroup(std::vector<HomeworkGroup>& groups, const CodePiece& piece) {
    const GroupKind kind = groupKindOf(*piece.report);
    const std::string mistake = kind == GroupKind::Mistake ? piece.report->mistake : "";
    const auto same = std::find_if(groups.begin(), groups.end(), [&](const HomeworkGroup& group) {
        return group.kind == kind && group.mistake == mistake;
    });
    (same == groups.end() ? groups.emplace_back(HomeworkGroup{kind, mistake}) : *same).pieces.push_back(&piece);
}

const Mistake* anyMistake(std::string_view id) {
    const Mistake* mistake = findMistake(id);
    return mistake != nullptr ? mistake : findResponseMistake(id);
}

std::string mistakeTitle(std::string_view id) {
    if (id == kUnknownField) return tr("A field that is not there");
    if (id == kNoReturn) return tr("Nothing is returned");
    const Mistake* mistake = anyMistake(id);
    return mistake != nullptr ? tr(mistake->title) : std::string(id);
}

}  // namespace

GroupKind groupKindOf(const CodeReport& report) {
    if (report.verdict == CodeReport::Verdict::Passes) return GroupKind::Passes;
    if (!report.mistake.empty() && report.hasTest) return GroupKind::Mistake;
    if (report.rightIf) return GroupKind::OtherConvention;
    if (report.rightFor != nullptr) return GroupKind::OtherTask;
    if (!report.mistake.empty()) return GroupKind::Mistake;
    return report.verdict == CodeReport::Verdict::Fails ? GroupKind::OtherFailure : GroupKind::Error;
}

std::string groupTitleOf(const CodeReport& report) {
    switch (groupKindOf(report)) {
        case GroupKind::Mistake: return mistakeTitle(report.mistake);
        case GroupKind::OtherFailure: return tr("Fails, by no known mistake");
        case GroupKind::OtherConvention: return tr("Right by another convention");
        case GroupKind::OtherTask: return tr("Right for another task");
        case GroupKind::Error: return tr("Could not be judged");
        case GroupKind::Passes: break;
    }
    return tr("Passes");
}

std::string resultLine(const CodePiece& piece) {
    return fmt::format("{} {}", piece.report->verdict == CodeReport::Verdict::Passes ? "✓" : "✗",
                       tr("{}: {}", tr(piece.submission.task->title), groupTitleOf(*piece.report)));
}

std::string HomeworkGroup::title() const {
    return groupTitleOf(*pieces.front()->report);
}

std::string HomeworkGroup::fault() const {
    const Mistake* named = anyMistake(mistake);
    return named != nullptr ? tr(named->fault) : "";
}

const CodePiece* HomeworkGroup::clearest() const {
    const CodePiece* best = nullptr;
    for (const CodePiece* piece : pieces) {
        const std::optional<Counterexample>& example = piece->report->counterexample;
        if (!example) continue;
        if (best == nullptr || complexityOf(example->pair) < complexityOf(best->report->counterexample->pair))
            best = piece;
    }
    return best;
}

size_t TaskResults::learners() const {
    size_t count = 0;
    for (const HomeworkGroup& group : groups) count += group.pieces.size();
    return count;
}

const CodePiece& pieceThatCounts(std::span<const CodePiece* const> pieces) {
    const auto claim = [](const CodePiece* piece) {
        const NearnessToTest nearness = nearnessOf(*piece->report);
        const bool isFileForTask = piece->file != nullptr && nearness >= NearnessToTest::Attempt;
        const bool isDraft = piece->file == nullptr;
        return std::tuple(isFileForTask, isDraft, nearness, isDraft ? 0 : piece->file->attempt,
                          -static_cast<int>(piece->report->verdict));
    };
    return **std::max_element(pieces.begin(), pieces.end(),
                              [&](const CodePiece* a, const CodePiece* b) { return claim(a) < claim(b); });
}

Homework::Homework(const ClassWork& work, const Course& course, const CodeTask* chosenTask)
    : work_(work), submitter_(work) {
    bool hasFiles = false;
    for (const Learner& learner : work.learners) {
        firstPiece_.push_back(pieces_.size());
        for (CodePiece& piece : filesOf(learner, {})) pieces_.push_back(std::move(piece));
        for (CodePiece& piece : draftsOf(learner, course)) pieces_.push_back(std::move(piece));
        hasFiles = hasFiles || !learner.code.empty();
    }
    firstPiece_.push_back(pieces_.size());
    if (!hasFiles) return;
    workedOut_ = mayThinkAgain_ = chosenTask == nullptr;
    setTaskOfFiles(workedOut_ ? likeliestTask(work) : *chosenTask);
}

void Homework::setTaskOfFiles(const CodeTask& task) {
    taskOfFiles_ = &task;
    next_ = 0;
    for (CodePiece& piece : pieces_) {
        if (piece.file == nullptr) continue;
        piece.submission.task = &task;
        if (piece.report) --checked_;
        piece.report.reset();
    }
}

void Homework::chooseTask(const CodeTask& task) {
    cancel();
    workedOut_ = mayThinkAgain_ = false;
    setTaskOfFiles(task);
}

void Homework::start(size_t workers, const WorkerMaker& makeWorker) {
    if (!running() && checked_ < total()) pool_ = std::make_unique<CheckerPool>(workers, makeWorker);
}

void Homework::cancel() {
    pool_.reset();
    inPool_.clear();
    next_ = 0;
}

/// Words are only a first guess. The checker says when a function is right for some other task, which is evidence.
const CodeTask* Homework::betterTask() const {
    constexpr size_t kVotesToStopEarly = 4;
    std::map<const CodeTask*, size_t> votes;
    for (const CodePiece& piece : pieces_) {
        if (piece.file == nullptr || !piece.report) continue;
        const GroupKind kind = groupKindOf(*piece.report);
        if (kind == GroupKind::OtherTask) ++votes[piece.report->rightFor];
        if (kind == GroupKind::Passes || (kind == GroupKind::Mistake && piece.report->hasTest)) ++votes[taskOfFiles_];
    }
    const size_t own = votes[taskOfFiles_];
    const auto best =
        std::max_element(votes.begin(), votes.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
    const size_t lead = checked_ == total() ? 1 : kVotesToStopEarly;
    return best->second >= own + lead ? best->first : nullptr;
}

bool Homework::poll() {
    if (!running()) return false;
    const size_t before = checked_;
    while (std::optional<CodeReport> report = pool_->poll()) {
        pieces_[inPool_.front()].report = std::move(report);
        inPool_.pop_front();
        ++checked_;
    }
    const bool hasNews = checked_ != before;
    if (const CodeTask* better = hasNews && mayThinkAgain_ ? betterTask() : nullptr) {
        // Those still in the pool are for the wrong task too, so it waits for them.
        if (!inPool_.empty()) return true;
        mayThinkAgain_ = false;
        setTaskOfFiles(*better);
    }
    for (; next_ < total() && pool_->hasRoom(); ++next_) {
        if (pieces_[next_].report) continue;
        submitter_.submit(*pool_, pieces_[next_]);
        inPool_.push_back(next_);
    }
    if (checked_ == total()) cancel();
    return hasNews;
}

std::span<const CodePiece> Homework::piecesOf(const Learner& learner) const {
    const auto index = static_cast<size_t>(&learner - work_.learners.data());
    return std::span(pieces_).subspan(firstPiece_[index], firstPiece_[index + 1] - firstPiece_[index]);
}

bool Homework::isWaiting(const Learner& learner) const {
    const std::span<const CodePiece> own = piecesOf(learner);
    return std::any_of(own.begin(), own.end(), [](const CodePiece& piece) { return !piece.report; });
}

std::vector<const CodePiece*> Homework::resultsOf(const Learner& learner) const {
    if (isWaiting(learner)) return {};
    // The tasks lie in one array, so this is their own order.
    std::map<const CodeTask*, std::vector<const CodePiece*>> byTask;
    for (const CodePiece& piece : piecesOf(learner)) byTask[piece.submission.task].push_back(&piece);
    std::vector<const CodePiece*> counting;
    counting.reserve(byTask.size());
    for (const auto& [task, pieces] : byTask) counting.push_back(&pieceThatCounts(pieces));
    // What was handed in as a file is the homework itself.
    std::stable_partition(counting.begin(), counting.end(),
                          [](const CodePiece* piece) { return piece->file != nullptr; });
    return counting;
}

std::vector<TaskResults> Homework::results() const {
    std::map<const CodeTask*, std::vector<HomeworkGroup>> byTask;
    for (const Learner& learner : work_.learners) {
        for (const CodePiece* piece : resultsOf(learner)) addToGroup(byTask[piece->submission.task], *piece);
    }
    std::vector<TaskResults> all;
    for (auto& [task, groups] : byTask) {
        std::sort(groups.begin(), groups.end(), [](const HomeworkGroup& a, const HomeworkGroup& b) {
            return std::tuple(a.kind, b.pieces.size(), a.mistake) < std::tuple(b.kind, a.pieces.size(), b.mistake);
        });
        all.push_back({task, std::move(groups)});
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const TaskResults& a, const TaskResults& b) { return a.learners() > b.learners(); });
    return all;
}

const Page* pageToRevisit(const CodePiece& piece, const Course& course) {
    for (const Page& page : course.pages) {
        if (std::count(page.explains.begin(), page.explains.end(), piece.report->mistake) > 0) return &page;
    }
    if (piece.page != nullptr) return piece.page;
    for (const Page& page : course.pages) {
        if (page.task && page.task->runsCode() && page.task->starter.task == piece.submission.task) return &page;
    }
    return nullptr;
}

}  // namespace hitbox
