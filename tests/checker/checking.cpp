#include "checker/checking.h"

#include <unistd.h>

#include <fstream>
#include <sstream>

#include "base/text.h"
#include "platform/worker/process_worker.h"

namespace hitbox {

std::unique_ptr<ScriptWorker> makeTestWorker() {
    return makeProcessWorker(HITBOX_WORKER);
}

WorkerReply awaitReply(ScriptWorker& worker) {
    for (;; usleep(500)) {
        if (std::optional<WorkerReply> reply = worker.poll()) return *reply;
    }
}

void awaitChecker(CodeChecker& checker) {
    for (checker.poll(); checker.busy(); checker.poll()) usleep(500);
}

CodeReport checkSource(std::string_view task, std::string source, std::optional<Touching> touching,
                       std::string function) {
    CodeChecker checker(makeTestWorker());
    checker.check({findCodeTask(task), std::move(source), touching, std::move(function)});
    awaitChecker(checker);
    return checker.report().value_or(CodeReport{.message = "no report"});
}

std::string readSampleFile(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(HITBOX_SOURCE_DIR "/tests/checker/samples/" + name).rdbuf();
    return text.str();
}

std::vector<CodeSample> readCodeSamples(const std::string& name) {
    const std::string text = readSampleFile(name);
    std::vector<CodeSample> samples;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("== ")) {
            const auto parts = split(line, '|');
            const auto heading = words(parts[0]);
            samples.push_back({std::string(heading[1]), std::string(heading[2]), std::string(trimmed(parts[1])),
                               std::string(parts.size() > 2 ? trimmed(parts[2]) : "")});
        } else if (!samples.empty()) {
            samples.back().source.append(line).append("\n");
        }
    }
    return samples;
}

}  // namespace hitbox
