#include "checker/learner_script.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/embedded_file.h"
#include "base/message.h"
#include "base/text.h"
#include "checker/pair_encoding.h"
#include "checker/refusal.h"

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

std::string jsonText(const nlohmann::json& request) {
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

ThrownValue thrownValueIn(const nlohmann::json& owner) {
    const nlohmann::json cause = owner.value("cause", nlohmann::json::object());
    ThrownValue thrown{.text = oneLine(cause.value("text", ""))};
    if (cause.value("kind", "") == "recursion") thrown.kind = ThrownValue::Kind::Recursion;
    if (cause.value("kind", "") == "value") thrown.kind = ThrownValue::Kind::Other;
    return thrown;
}

ScriptFailure failureIn(const nlohmann::json& details) {
    const Refusal refusal{.reason = details.value("reason", ""),
                          .function = oneLine(details.value("name", "")),
                          .text = oneLine(details.value("text", "")),
                          .count = details.value("count", size_t{0}),
                          .numbers = details.value("numbers", size_t{0}),
                          .cause = thrownValueIn(details),
                          .candidates = printableLines(details, "candidates")};
    return {.message = describeRefusal(refusal),
            .line = details.value("line", 0),
            .candidates = refusal.candidates,
            .functionMissing = refusal.functionMissing()};
}

void addFindings(ScriptResult& result, const nlohmann::json& reply) {
    result.function = oneLine(reply.value("function", ""));
    result.absentFields = printableLines(reply, "absent");
    for (const char letter : reply.value("answers", "")) result.outcomes.push_back(static_cast<Outcome>(letter));
    if (result.truthyResult.empty()) result.truthyResult = oneLine(reply.value("truthy", ""));
    if (!result.thrown && reply.contains("thrown")) {
        const nlohmann::json& thrown = reply["thrown"];
        result.thrown = {describeThrown(thrownValueIn(thrown)), thrown.value("line", 0),
                         oneLine(thrown.value("field", ""))};
    }
    if (reply.contains("decimalComma")) {
        const nlohmann::json& comma = reply["decimalComma"];
        result.suspicion = describeDecimalComma(comma.value("line", 0), oneLine(comma.value("text", "")));
    }
}

ScriptFailure garbledReply() {
    return {tr("The JavaScript worker gave an answer that Hitbox cannot read.")};
}

}  // namespace

void LearnerScript::reset() {
    worker_->restart(harnessScript());
}

void LearnerScript::load(const CodeTask& task, std::string source, const std::string& function) {
    task_ = &task;
    loaded_ = jsonText({{"source", std::move(source)},
                        {"function", function},
                        {"kinds", nlohmann::json::array({namesOf(task.example.a).id, namesOf(task.example.b).id})},
                        {"origins", task.origins},
                        {"assertionFailed", tr("Assertion failed:")}});
    start(fmt::format(R"({{"do":"load","task":{}}})", loaded_), "", 0);
    loading_ = true;
}

void LearnerScript::check(const CaseSet& cases) {
    nlohmann::json samples = nlohmann::json::array();
    for (const size_t index : spreadOfCases(cases, 100)) {
        samples.push_back({index, cases.contacts[index] == Contact::Overlapping});
    }
    start(jsonText({{"do", "check"}, {"samples", samples}}), cases.encoded, cases.pairs.size());
}

void LearnerScript::run(std::span<const ShapePair> pairs) {
    start(jsonText({{"do", "run"}}), encodePairs(pairs, *task_), pairs.size());
}

void LearnerScript::replay(const ShapePair& pair) {
    start(jsonText({{"do", "replay"}}), encodePairs({&pair, 1}, *task_), 1);
}

void LearnerScript::blame(const std::vector<std::string>& absentFields, const CaseSet& cases) {
    std::vector<ShapePair> pairs;
    for (const size_t index : spreadOfCases(cases, 600)) pairs.push_back(cases.pairs[index]);
    start(jsonText({{"do", "blame"}, {"fields", absentFields}}), encodePairs(pairs, *task_), 0);
}

void LearnerScript::start(const std::string& request, std::string pairs, size_t answers) {
    loading_ = false;
    pairs_ = std::move(pairs);
    pairsAsked_ = answers;
    parts_ = 0;
    result_ = {};
    worker_->post(pairs_.empty() ? request : request + '\n' + pairs_, kSecondsPerRequest);
}

std::optional<ScriptResult> LearnerScript::poll() {
    const std::optional<WorkerReply> reply = worker_->poll();
    if (!reply) return std::nullopt;
    try {
        if (reply->status != WorkerReply::Status::Answered) {
            result_.failure = describe(*reply);
        } else if (takeReply(reply->text)) {
            return std::nullopt;
        }
    } catch (const nlohmann::json::exception&) {
        result_.failure = garbledReply();
    }
    return std::move(result_);
}

bool LearnerScript::takeReply(const std::string& text) {
    const nlohmann::json reply = nlohmann::json::parse(text);
    for (std::string& line : printableLines(reply, "log")) result_.log.push_back(std::move(line));
    if (reply.contains("refusal")) {
        result_.failure = failureIn(reply["refusal"]);
        return false;
    }
    if (reply.contains("resume")) {
        // The file has changed the engine, so it cannot be run in this one again.
        reset();
        worker_->post(fmt::format(R"({{"do":"resume","task":{},"resume":{}}})", loaded_, jsonText(reply["resume"])) +
                          '\n' + pairs_,
                      kSecondsPerRequest);
        return true;
    }
    addFindings(result_, reply);
    if (reply.value("more", false)) return askForMore();
    const size_t answered = result_.outcomes.size();
    const bool stoppedEarly = result_.thrown && answered > 0 && answered < pairsAsked_;
    if (answered != pairsAsked_ && !stoppedEarly) result_.failure = garbledReply();
    return false;
}

bool LearnerScript::askForMore() {
    ++parts_;
    // The first part may have been slowed by the engine's start, so the pace is judged from the second.
    if (parts_ < 2 || (parts_ < kMostParts && result_.outcomes.size() * kMostParts >= pairsAsked_ * parts_)) {
        worker_->post(jsonText({{"do", "more"}}), kSecondsPerRequest);
        return true;
    }
    result_.failure = {
        trn("{1} is too slow to check: it would need over 10 seconds for {0} case. A collision test needs no loops.",
            "{1} is too slow to check: it would need over 10 seconds for {0} cases. A collision test needs no loops.",
            pairsAsked_, result_.function)};
    return false;
}

ScriptFailure LearnerScript::describe(const WorkerReply& reply) const {
    if (reply.status == WorkerReply::Status::TimedOut) {
        return {loading_ ? tr("The code outside the functions ran past the time limit of 2 seconds. Is there a loop "
                              "that never ends, or one that visits every pixel?")
                         : tr("The function ran past the time limit of 2 seconds. Is there a loop that never ends, or "
                              "one that visits every pixel?")};
    }
    if (reply.status == WorkerReply::Status::OutOfMemory) {
        return {loading_ ? tr("The code outside the functions used more than 512 MB of memory. Is there a loop that "
                              "keeps adding to something?")
                         : tr("The function used more than 512 MB of memory. Is there a loop that keeps adding to "
                              "something?")};
    }
    if (reply.status != WorkerReply::Status::Died) return {reply.text};
    if (reply.text.empty()) return {tr("The JavaScript worker failed: it stopped.")};
    return {tr("The JavaScript worker failed: {}.", oneLine(reply.text))};
}

}  // namespace hitbox
