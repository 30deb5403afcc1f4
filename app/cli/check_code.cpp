#include "cli/check_code.h"

#include <chrono>
#include <cstdio>
#include <thread>

#include "base/message.h"
#include "base/text.h"
#include "checker/checker_pool.h"
#include "checker/class_report.h"
#include "checker/gathering.h"
#include "checker/languages.h"
#include "checker/source_file.h"
#include "cli/handed_in.h"
#include "cli/typing_fault.h"
#include "platform/file_if_there.h"
#include "platform/files.h"
#include "platform/terminal.h"
#include "platform/worker/process_worker.h"

namespace hitbox {
namespace {

/// "Checking 12 of 80" on a terminal's standard error, once a run has gone on long enough to wonder about.
class CheckProgress {
public:
    explicit CheckProgress(size_t total) : total_(total) {}

    void show(size_t done) {
        if (shown_ || !enabled_ || std::chrono::steady_clock::now() < showFrom_) return;
        std::fputs(tr("Checking {} of {}...", done + 1, total_).c_str(), stderr);
        shown_ = true;
    }

    void clear() {
        if (shown_) std::fputs("\r\x1b[K", stderr);
        shown_ = false;
    }

private:
    size_t total_;
    bool enabled_ = errorsGoToTerminal();
    bool shown_ = false;
    std::chrono::steady_clock::time_point showFrom_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
};

const CodeTask& requireCodeTask(const std::string& id) {
    const std::vector<std::string_view> ids = codeTaskIds();
    if (const auto index = indexOfName(id, ids)) return allCodeTasks()[*index];
    throw InputError(withNameAdvice(tr("unknown task {}", inQuotes(id)), id, ids));
}

void addTypingFault(CodeReport& report, const std::string& argument) {
    const std::string fault = typingFault(argument);
    if (!fault.empty()) report.message += " (" + fault + ")";
}

/// Starts its check, and says whether it could be opened.
bool submit(CheckerPool& pool, Submission submission, const HandedInFile& handedIn) {
    submission.fileName = decodeFileName(handedIn.path);
    bool opened = false;
    try {
        const NamedFile file = readFile(handedIn.path);
        opened = true;
        if (languageOf(submission).checkedAs) {
            submission.source = decodeSource(file);
            submission.siblings = siblingsOf({handedIn.path, submission.source}, fileIfThere, handedIn.neighbours);
        }
        pool.check(std::move(submission));
    } catch (const InputError& error) {
        CodeReport report{.message = Problem{submission.fileName, error.problem().line, error.problem().cause}.text(),
                          .language = std::string(languageOf(submission).id)};
        addTypingFault(report, handedIn.path);
        pool.add(std::move(report));
    }
    return opened;
}

/// Of one learner's files, those that hold a test for the task, or else the one that comes nearest.
std::vector<FileReport> worthARow(std::vector<FileReport> work) {
    const auto nearness = [](const FileReport& entry) {
        const CodeReport& report = entry.report;
        if (report.hasTest) return 3;
        if (report.rightFor != nullptr || report.errorLine > 0) return 2;
        return report.function.empty() ? 0 : 1;
    };
    int nearest = 0;
    for (const FileReport& entry : work) nearest = std::max(nearest, nearness(entry));
    std::erase_if(work, [&](const FileReport& entry) { return nearness(entry) < nearest; });
    if (!work.front().report.hasTest) work.resize(1);
    return work;
}

}  // namespace

int checkCode(const CheckCodeOptions& options) {
    using Format = CheckCodeOptions::Format;
    constexpr size_t kMostWorkers = 4;  // Each may take half a gigabyte.
    const Submission common{.task = &requireCodeTask(options.task),
                            .touching = options.touching,
                            .function = options.function,
                            .assumed = options.assumed};
    const std::vector<HandedInFile> files = filesHandedIn(options.files);
    CheckerPool pool(std::min<size_t>(std::thread::hardware_concurrency(), kMostWorkers),
                     [] { return makeProcessWorker(); });
    CheckProgress progress(files.size());
    std::vector<FileReport> entries;
    std::vector<FileReport> work;
    bool anyOpened = false;
    bool allPass = true;

    if (options.format == Format::Csv) printOut((options.byteOrderMark ? "\uFEFF" : "") + csvHeader());
    for (size_t started = 0, done = 0; done < files.size();) {
        while (started < files.size() && pool.hasRoom())
            anyOpened = submit(pool, common, files[started++]) || anyOpened;
        std::optional<CodeReport> report = pool.poll();
        if (!report) {
            progress.show(done);
            std::this_thread::sleep_for(std::chrono::microseconds(500));
            continue;
        }
        progress.clear();
        if (report->functionMissing) addTypingFault(*report, options.function);
        work.push_back({decodeFileName(files[done].path), std::move(*report)});
        ++done;
        if (done < files.size() && files[done].work == files[done - 1].work) continue;
        for (FileReport& entry : worthARow(std::exchange(work, {}))) {
            if (options.format == Format::Json) printOut(jsonLine(entry));
            if (options.format == Format::Csv) printOut(csvRow(entry));
            allPass = allPass && entry.report.verdict == CodeReport::Verdict::Passes;
            entries.push_back(std::move(entry));
        }
    }
    if (options.format == Format::Table) printOut(classTable(entries));

    // With nothing to check, the fault is in the command and not in anyone's code.
    if (!anyOpened) return kExitBadInput;
    return allPass ? 0 : kExitFaults;
}

}  // namespace hitbox
