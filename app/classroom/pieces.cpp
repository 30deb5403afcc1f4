#include "classroom/pieces.h"

#include "base/text.h"
#include "checker/languages.h"
#include "checker/source_file.h"
#include "records/draft.h"

namespace hitbox {
namespace {

/// "circle_hits_rect" and "circleHitsRect" alike.
std::string runTogether(std::string_view code) {
    return replaced(lowerCase(code), "_", "");
}

size_t signsOfTask(const std::string& code, const CodeTask& task) {
    const std::string_view head = task.signature.substr(0, task.signature.find('('));
    const std::string function = runTogether(head.substr(head.rfind(' ') + 1));
    const std::vector<std::string_view> parts = split(task.id, '-');
    const std::set<std::string_view> topics(parts.begin(), parts.end());
    const bool hasTopics = std::all_of(topics.begin(), topics.end(),
                                       [&](std::string_view topic) { return code.find(topic) != std::string::npos; });
    constexpr size_t kWeightOfTheName = 10;
    return (code.find(function) != std::string::npos ? kWeightOfTheName : 0) + (hasTopics ? topics.size() : 0);
}

std::optional<NamedFile> contentsOf(const CodeFile& code) {
    try {
        return NamedFile{code.sourcePath, code.file.read(kMaxFileBytes)};
    } catch (const InputError&) {
        return std::nullopt;  // Its own check says why.
    }
}

}  // namespace

std::string CodePiece::origin() const {
    if (file != nullptr) return file->ownPath;
    return page != nullptr ? tr("Page {}: {}", page->number, page->title) : tr("Written in Hitbox");
}

std::string CodePiece::path() const {
    return file != nullptr ? decodeFileName(file->file.path) : learner->handInPath;
}

std::string CodePiece::finding() const {
    return report->errorLine > 0 ? tr("Line {}: {}", report->errorLine, report->message) : report->message;
}

std::vector<CodePiece> draftsOf(const Learner& learner, const Course& course) {
    if (!learner.handIn) return {};
    const std::map<std::string, std::string>& drafts = learner.handIn->progress.drafts;
    std::vector<CodePiece> pieces;
    const auto add = [&](const std::string& draft, Submission starter, const Page* page) {
        if (trimmed(draft).empty() || trimmed(draft) == trimmed(starter.source)) return;
        starter.source = draft;
        pieces.push_back({.learner = &learner, .page = page, .submission = std::move(starter)});
    };
    for (const Language language : {Language::JavaScript, Language::Python}) {
        for (const Page& page : course.pages) {
            const std::optional<Task>& task = page.in(language).task;
            if (!task || task->kind != TaskKind::Code || task->starter.language != language) continue;
            const auto draft = drafts.find(draftKey(course.id + "/" + page.id, language));
            if (draft != drafts.end()) add(draft->second, task->starter, &page);
        }
        for (const CodeTask& task : allCodeTasks()) {
            const auto draft = drafts.find(draftKey(std::string(task.id), language));
            if (draft != drafts.end())
                add(draft->second, {.task = &task, .source = task.starter(language), .language = language}, nullptr);
        }
    }
    return pieces;
}

std::vector<CodePiece> filesOf(const Learner& learner, const Submission& common) {
    std::vector<CodePiece> pieces;
    pieces.reserve(learner.code.size());
    for (const CodeFile& code : learner.code)
        pieces.push_back({.learner = &learner, .file = &code, .submission = common});
    return pieces;
}

const CodeTask& likeliestTask(const ClassWork& work) {
    constexpr size_t kSampleFiles = 60;
    constexpr size_t kSampleBytes = 50'000;
    const std::span<const CodeTask> tasks = allCodeTasks();
    std::vector<size_t> votes(tasks.size());
    size_t sampled = 0;
    for (const Learner& learner : work.learners) {
        for (const CodeFile& code : learner.code) {
            const std::optional<NamedFile> file = ++sampled <= kSampleFiles ? contentsOf(code) : std::nullopt;
            if (!file) continue;
            const std::string text = runTogether(std::string_view(file->bytes).substr(0, kSampleBytes));
            std::vector<size_t> signs;
            signs.reserve(tasks.size());
            for (const CodeTask& task : tasks) signs.push_back(signsOfTask(text, task));
            const auto best = std::max_element(signs.begin(), signs.end());
            votes[static_cast<size_t>(best - signs.begin())] += *best;
        }
    }
    return tasks[static_cast<size_t>(std::max_element(votes.begin(), votes.end()) - votes.begin())];
}

NearnessToTest nearnessOf(const CodeReport& report) {
    if (report.hasTest) return NearnessToTest::Test;
    if (report.rightFor != nullptr || report.errorLine > 0) return NearnessToTest::Attempt;
    return report.function.empty() ? NearnessToTest::None : NearnessToTest::SomeFunction;
}

PieceSubmitter::PieceSubmitter(const ClassWork& work, FileFinder elsewhere) : elsewhere_(std::move(elsewhere)) {
    std::vector<std::string> loose;
    for (const Learner& learner : work.learners) {
        for (const CodeFile& code : learner.code) {
            bySourcePath_.emplace(code.sourcePath, &code);
            if (code.alone && !code.file.singledOut) loose.push_back(code.sourcePath);
        }
    }
    // A page's scripts share their names.
    for (const std::string& path : loose) {
        const std::string name = lowerCase(path);
        const std::optional<NamedFile> page =
            name.ends_with(".html") || name.ends_with(".htm") ? find(path) : std::nullopt;
        if (!page) continue;
        std::vector<std::string> loaded = thoseNamedIn(*page, loose);
        loaded.push_back(path);
        for (const std::string& script : loaded) loadedWith_.emplace(script, loaded);
    }
}

std::optional<NamedFile> PieceSubmitter::find(const std::string& sourcePath) const {
    const auto found = bySourcePath_.find(sourcePath);
    if (found != bySourcePath_.end()) return contentsOf(*found->second);
    return elsewhere_ ? elsewhere_(sourcePath) : std::nullopt;
}

std::vector<std::string> PieceSubmitter::neighboursOf(const CodePiece& piece) const {
    if (piece.file->alone) {
        const auto found = loadedWith_.find(piece.file->sourcePath);
        return found == loadedWith_.end() ? std::vector<std::string>() : found->second;
    }
    constexpr size_t kMostNeighbours = 200;
    std::vector<std::string> neighbours;
    for (const CodeFile& code : piece.learner->code) {
        if (!code.alone && neighbours.size() < kMostNeighbours) neighbours.push_back(code.sourcePath);
    }
    return neighbours;
}

void PieceSubmitter::submit(CheckerPool& pool, const CodePiece& piece) {
    Submission submission = piece.submission;
    if (piece.file == nullptr) {
        anyOpened_ = true;
        return pool.check(std::move(submission));
    }
    submission.fileName = decodeFileName(piece.file->sourcePath);
    try {
        const NamedFile file{piece.file->sourcePath, piece.file->file.read(kMaxFileBytes)};
        anyOpened_ = true;
        if (languageOf(submission).checkedAs) {
            submission.source = decodeSource(file);
            submission.siblings = siblingsOf(
                {file.name, submission.source}, [this](const std::string& path) { return find(path); },
                neighboursOf(piece));
        }
        pool.check(std::move(submission));
    } catch (const InputError& error) {
        const Problem problem{piece.path(), error.problem().line, error.problem().cause};
        pool.add({.message = problem.text(), .language = std::string(languageOf(submission).id)});
    }
}

}  // namespace hitbox
