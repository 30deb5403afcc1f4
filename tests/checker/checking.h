#pragma once

#include <ostream>

#include "checker/code_checker.h"

namespace hitbox {

std::unique_ptr<ScriptWorker> makeTestWorker();
WorkerReply awaitReply(ScriptWorker& worker);
void awaitChecker(CodeChecker& checker);

/// A whole check in a real worker.
CodeReport checkSource(std::string_view task, std::string source, std::optional<Touching> touching = std::nullopt,
                       std::string function = "");

std::string readSampleFile(const std::string& name);

/// One entry of a file in samples/.
struct CodeSample {
    std::string task;
    std::string expected;
    std::string title;
    std::string call;
    std::string source;
};

std::vector<CodeSample> readCodeSamples(const std::string& name);

inline void PrintTo(const CodeSample& sample, std::ostream* out) {
    *out << sample.task << ": " << sample.title;
}

inline constexpr const char* kRightRects =
    "function collide(a, b) { return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom; }\n";

}  // namespace hitbox
