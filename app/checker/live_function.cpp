#include "checker/live_function.h"

#include "base/message.h"
#include "checker/languages.h"
#include "checker/number_judge.h"

namespace hitbox {

void LiveFunction::use(CheckedFunction function) {
    function_ = std::move(function);
    isWarm_ = false;
    request_.reset();
    result_.reset();
}

void LiveFunction::record(const ShapePair& pair, Vec2 velocity) {
    start({.pairs = {pair}, .velocity = velocity, .isRecorded = true});
}

void LiveFunction::ask(std::vector<ShapePair> pairs) {
    start({.pairs = std::move(pairs)});
}

void LiveFunction::start(Request request) {
    request_ = request;
    warmUp([this, request = std::move(request)] {
        const auto keep = [this](const ScriptResult& reply) { result_ = resultOf(reply); };
        if (request.isRecorded) return script_.trace(function_.call, {request.pairs.front(), request.velocity}, keep);
        script_.run(function_.call, request.pairs, keep);
    });
}

void LiveFunction::warmUp(const std::function<void()>& then) {
    if (isWarm_) return then();
    const auto ready = [this, then](const ScriptResult&) {
        isWarm_ = true;
        then();
    };
    const auto surveyed = [this, ready](const ScriptResult&) { script_.startAfresh(function_.call, ready); };
    script_.reset(languageOf(function_.submission).checkedAs.value_or(Language::JavaScript));
    // A call names its way by its place in a survey.
    script_.loadForTracing(function_.submission, [this, surveyed](const ScriptResult&) {
        const Call& call = function_.call;
        if (call.task->numbers != nullptr) return script_.surveyNumbers(*call.task, surveyed);
        script_.survey(*call.task, call.reading.convention, call.function, surveyed);
    });
}

LiveResult LiveFunction::resultOf(const ScriptResult& reply) const {
    LiveResult result{.outcomes = reply.outcomes, .recording = reply.recording};
    if (const NumberTask* task = function_.call.task->numbers)
        result.numbers = answersIn(reply.outcomes, reply.values, *task).front();
    const std::string& name = function_.call.function;
    if (reply.recording.isEndless) {
        result.trouble = tr("{} was stopped after 100,000 turns of its loops. Is there one that never ends?", name);
    } else if (reply.thrown) {
        result.trouble = tr("{} stopped with an error ({}).", name, reply.thrown->cause);
        result.troubleLine = reply.thrown->line;
    }
    return result;
}

std::optional<LiveResult> LiveFunction::poll() {
    if (!request_) return std::nullopt;
    Request& request = *request_;
    if (const std::optional<ScriptFailure> failure = script_.poll()) {
        isWarm_ = false;
        result_ = {.trouble = failure->message, .troubleLine = failure->line};
    }
    if (!result_) return std::nullopt;
    result_->pairs = std::move(request.pairs);
    result_->velocity = request.velocity;
    request_.reset();
    return std::exchange(result_, std::nullopt);
}

}  // namespace hitbox
