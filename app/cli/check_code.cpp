#include "cli/check_code.h"

#include <chrono>
#include <cstdio>
#include <thread>

#include "base/message.h"
#include "base/text.h"
#include "checker/class_report.h"
#include "checker/code_checker.h"
#include "checker/source_file.h"
#include "cli/typing_fault.h"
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

}  // namespace

int checkCode(const CheckCodeOptions& options) {
    using Format = CheckCodeOptions::Format;
    const CodeTask& task = requireCodeTask(options.task);
    CodeChecker checker(makeProcessWorker());
    CheckProgress progress(options.files.size());
    std::vector<FileReport> entries;
    bool anyOpened = false;
    bool allPass = true;

    if (options.format == Format::Csv) printOut((options.byteOrderMark ? "\uFEFF" : "") + csvHeader());
    for (const std::string& path : options.files) {
        FileReport entry{decodeFileName(path), {}};
        try {
            const NamedFile file = readFile(path);
            anyOpened = true;
            checker.check({&task, decodeSource(file), options.touching, options.function});
            for (checker.poll(); checker.busy(); checker.poll()) {
                progress.show(entries.size());
                std::this_thread::sleep_for(std::chrono::microseconds(500));
            }
            entry.report = checker.report().value_or(CodeReport{});
            if (entry.report.functionMissing) addTypingFault(entry.report, options.function);
        } catch (const InputError& error) {
            entry.report.message = Problem{entry.file, error.problem().line, error.problem().cause}.text();
            addTypingFault(entry.report, path);
        }
        progress.clear();
        if (options.format == Format::Json) printOut(jsonLine(entry));
        if (options.format == Format::Csv) printOut(csvRow(entry));
        allPass = allPass && entry.report.verdict == CodeReport::Verdict::Passes;
        entries.push_back(std::move(entry));
    }
    if (options.format == Format::Table) printOut(classTable(entries));

    // With nothing to check, the fault is in the command and not in anyone's code.
    if (!anyOpened) return kExitBadInput;
    return allPass ? 0 : kExitFaults;
}

}  // namespace hitbox
