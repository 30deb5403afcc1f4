#include "checker/learner_script.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/embedded_file.h"
#include "base/text.h"
#include "checker/pair_encoding.h"

namespace hitbox {

std::span<const EmbeddedFile> harnessFiles();

namespace {

constexpr double kSecondsPerRequest = 2;

/// The harness answers a batch in parts of half a second; a function that needs more of them than this is too slow.
constexpr size_t kMostParts = 20;

std::string harnessScript() {
    std::string script = "(() => {\n'use strict';\n";
    for (const EmbeddedFile& file : harnessFiles()) script += file.bytes;
    return script + "return handle;\n})()";
}

std::string requestLine(const nlohmann::json& request) {
    return request.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// About `count` cases of every kind, none of which depends on the touching rule.
std::vector<size_t> spreadOfCases(const CaseSet& cases, size_t count) {
    std::vector<size_t> indices;
    for (size_t index = 0; index < cases.pairs.size(); index += cases.pairs.size() / count) {
        if (cases.contacts[index] != Contact::Touching) indices.push_back(index);
    }
    return indices;
}

std::vector<std::string> printableLines(const nlohmann::json& reply, const char* key) {
    std::vector<std::string> lines = reply.value(key, std::vector<std::string>());
    for (std::string& line : lines) line = oneLine(line);
    return lines;
}

/// Adds one reply to the result, and says whether more are to come. Throws if the reply is malformed.
bool addReply(ScriptResult& result, const std::string& text) {
    const nlohmann::json reply = nlohmann::json::parse(text);
    for (std::string& line : printableLines(reply, "log")) result.log.push_back(std::move(line));
    if (reply.contains("error")) {
        result.failure = {oneLine(reply.value("error", "")), reply.value("line", 0),
                          printableLines(reply, "candidates")};
        return false;
    }
    result.function = oneLine(reply.value("function", ""));
    result.absentFields = printableLines(reply, "absent");
    for (const char letter : reply.value("answers", "")) result.outcomes.push_back(static_cast<Outcome>(letter));
    if (result.truthyResult.empty()) result.truthyResult = oneLine(reply.value("truthy", ""));
    if (!result.thrown && reply.contains("thrown")) {
        const nlohmann::json& thrown = reply["thrown"];
        result.thrown = {oneLine(thrown.value("cause", "")), thrown.value("line", 0),
                         oneLine(thrown.value("field", ""))};
    }
    return reply.value("more", false);
}

ScriptFailure garbledReply() {
    return {"The code changes JavaScript's built-in objects in a way that stops it from being checked."};
}

}  // namespace

void LearnerScript::reset() {
    worker_->restart(harnessScript());
}

void LearnerScript::load(const CodeTask& task, std::string source, const std::string& function) {
    task_ = &task;
    const auto kinds = kindsOf(task.test);
    start(requestLine({{"do", "load"},
                       {"source", std::move(source)},
                       {"function", function},
                       {"kinds", nlohmann::json::array({nameOf(kinds[0]), nameOf(kinds[1])})},
                       {"origins", task.origins}}),
          0);
    loading_ = true;
}

void LearnerScript::check(const CaseSet& cases) {
    nlohmann::json samples = nlohmann::json::array();
    for (const size_t index : spreadOfCases(cases, 100)) {
        samples.push_back({index, cases.contacts[index] == Contact::Overlapping});
    }
    start(requestLine({{"do", "check"}, {"samples", samples}}) + '\n' + cases.encoded, cases.pairs.size());
}

void LearnerScript::run(std::span<const ShapePair> pairs) {
    start(requestLine({{"do", "run"}}) + '\n' + encodePairs(pairs, *task_), pairs.size());
}

void LearnerScript::replay(const ShapePair& pair) {
    start(requestLine({{"do", "replay"}}) + '\n' + encodePairs({&pair, 1}, *task_), 1);
}

void LearnerScript::blame(const std::vector<std::string>& absentFields, const CaseSet& cases) {
    std::vector<ShapePair> pairs;
    for (const size_t index : spreadOfCases(cases, 600)) pairs.push_back(cases.pairs[index]);
    start(requestLine({{"do", "blame"}, {"fields", absentFields}}) + '\n' + encodePairs(pairs, *task_), 0);
}

void LearnerScript::start(std::string request, size_t pairs) {
    loading_ = false;
    pairsAsked_ = pairs;
    parts_ = 0;
    result_ = {};
    worker_->post(std::move(request), kSecondsPerRequest);
}

std::optional<ScriptResult> LearnerScript::poll() {
    const std::optional<WorkerReply> reply = worker_->poll();
    if (!reply) return std::nullopt;
    bool more = false;
    if (reply->status != WorkerReply::Status::Answered) {
        result_.failure = describe(*reply);
    } else {
        try {
            more = addReply(result_, reply->text);
        } catch (const nlohmann::json::exception&) {
            result_.failure = garbledReply();
        }
    }

    const size_t answered = result_.outcomes.size();
    if (more) {
        ++parts_;
        // The first part may have been slowed by the engine's start, so the pace is judged from the second.
        if (parts_ < 2 || (parts_ < kMostParts && answered * kMostParts >= pairsAsked_ * parts_)) {
            worker_->post(requestLine({{"do", "more"}}), kSecondsPerRequest);
            return std::nullopt;
        }
        result_.failure = {fmt::format(
            "{} is too slow to check: it would need over 10 seconds for {}. A collision test needs no loops.",
            result_.function, counted(pairsAsked_, "case"))};
    } else if (!result_.failure) {
        const bool stoppedEarly = result_.thrown && answered > 0 && answered < pairsAsked_;
        if (answered != pairsAsked_ && !stoppedEarly) result_.failure = garbledReply();
    }
    return std::move(result_);
}

ScriptFailure LearnerScript::describe(const WorkerReply& reply) const {
    const std::string_view subject = loading_ ? "The code outside the functions" : "The function";
    if (reply.status == WorkerReply::Status::TimedOut) {
        return {
            fmt::format("{} ran past the time limit of {} seconds. Is there a loop that never ends, or one that visits "
                        "every pixel?",
                        subject, kSecondsPerRequest)};
    }
    if (reply.status == WorkerReply::Status::OutOfMemory) {
        return {fmt::format("{} used more than 512 MB of memory. Is there a loop that keeps adding to something?",
                            subject)};
    }
    return {fmt::format("The JavaScript worker failed: {}.", reply.text.empty() ? "it stopped" : oneLine(reply.text))};
}

}  // namespace hitbox
