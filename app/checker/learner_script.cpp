#include "checker/learner_script.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "checker/languages.h"
#include "checker/pair_encoding.h"
#include "checker/refusal.h"

namespace hitbox {

namespace {

constexpr double kSecondsPerRequest = 2;

/// The harness answers a batch in parts of half a second; a function that needs more of them than this is too slow.
constexpr size_t kMostParts = 20;

std::string jsonText(const nlohmann::json& request) {
    return request.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

nlohmann::json shapesOf(const CodeTask& task, std::optional<Convention> convention) {
    nlohmann::json shapes = nlohmann::json::array();
    if (task.numbers != nullptr) {
        for (const GivenArgument& argument : task.numbers->arguments({task.example})) {
            nlohmann::json fields = nlohmann::json::array();
            for (const auto& field : argument.fields) fields.push_back(field.first);
            shapes.push_back({{"kind", argument.kind}, {"fields", fields}});
        }
        return shapes;
    }
    for (const Shape* shape : {&task.example.a, &task.example.b}) {
        nlohmann::json fields = nlohmann::json::array();
        for (const GivenNumber& number : givenNumbers(*shape, task, convention)) fields.push_back(number.key);
        if (takesCorners(*shape)) fields.clear();
        shapes.push_back({{"kind", givenKind(*shape)}, {"fields", fields}});
    }
    return shapes;
}

std::string headerFor(const Call& call, nlohmann::json request) {
    request["shapes"] = shapesOf(*call.task, call.reading.convention);
    request["function"] = call.function;
    request["way"] = call.way;
    return jsonText(request);
}

std::string encodedCases(const CaseSet& cases, const CodeTask& task, const Reading& reading) {
    return reading.convention ? encodePairs(cases.pairs, task, reading) : cases.encoded;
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

ThrownError thrownErrorOf(const nlohmann::json& thrown) {
    return {describeThrown(thrownValueIn(thrown)), thrown.value("line", 0), oneLine(thrown.value("field", "")),
            oneLine(thrown.value("missing", "")), oneLine(thrown.value("from", ""))};
}

std::optional<ThrownError> thrownIn(const nlohmann::json& owner, const char* key) {
    return owner.contains(key) ? std::optional(thrownErrorOf(owner[key])) : std::nullopt;
}

ScriptFailure failureIn(const nlohmann::json& details) {
    const Refusal refusal{.reason = details.value("reason", ""),
                          .function = oneLine(details.value("name", "")),
                          .text = oneLine(details.value("text", "")),
                          .cause = thrownValueIn(details)};
    return {.message = describeRefusal(refusal), .line = details.value("line", 0)};
}

void addOutcomes(std::vector<Outcome>& outcomes, const nlohmann::json& owner) {
    for (const char letter : owner.value("answers", "")) outcomes.push_back(static_cast<Outcome>(letter));
}

void addValues(std::vector<double>& values, const nlohmann::json& owner) {
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    for (const std::string& text : owner.value("values", std::vector<std::string>())) {
        const double endless = text.starts_with('-') ? -kInfinity : kInfinity;
        values.push_back(parseNumber(text).value_or(text.ends_with("Infinity") ? endless : std::nan("")));
    }
}

Trial trialIn(const nlohmann::json& way) {
    Trial trial{.takesNumbers = way.value("numbers", false),
                .guessed = way.value("guessed", false),
                .order = printableLines(way, "order"),
                .spare = way.value("spare", false),
                .indirect = way.value("indirect", false),
                .gives = printableLines(way, "gives"),
                .reads = way.value("reads", std::vector<std::vector<std::string>>()),
                .absentFields = printableLines(way, "absent"),
                .hasEffects = way.value("effects", false),
                .thrown = thrownIn(way, "thrown")};
    addOutcomes(trial.outcomes, way);
    addValues(trial.values, way);
    trial.reads.resize(2);
    return trial;
}

SurveyedFunction functionIn(const nlohmann::json& listed) {
    SurveyedFunction function{.name = oneLine(listed.value("name", "")),
                              .aliases = listed.value("aliases", std::vector<std::string>()),
                              .line = listed.value("line", 0),
                              .parameters = listed.value("parameters", size_t{0}),
                              .exported = listed.value("exported", false),
                              .returns = listed.value("returns", false),
                              .compares = listed.value("compares", false),
                              .loops = listed.value("loops", false),
                              .calls = listed.value("calls", std::vector<size_t>())};
    for (const nlohmann::json& way : listed.value("ways", nlohmann::json::array()))
        function.ways.push_back(trialIn(way));
    return function;
}

Recording recordingIn(const nlohmann::json& given) {
    constexpr std::array<std::string_view, 8> kKinds{"call", "turn", "value",  "skipped",
                                                     "test", "loop", "return", "reach"};
    Recording recording{.isCut = given.value("cut", false), .isEndless = given.value("endless", false)};
    for (const nlohmann::json& function : given.at("functions"))
        recording.functions.push_back({function.at("first"), function.at("last"), function.at("spans")});
    for (const nlohmann::json& step : given.at("steps")) {
        const auto kind = std::find(kKinds.begin(), kKinds.end() - 1, step.value("kind", "")) - kKinds.begin();
        const size_t function = step.value("function", size_t{0});
        if (function >= recording.functions.size()) continue;
        recording.steps.push_back({.kind = static_cast<RecordedStep::Kind>(kind),
                                   .function = function,
                                   .line = step.value("line", 0),
                                   .column = step.value("column", 0),
                                   .name = oneLine(step.value("name", "")),
                                   .stages = printableLines(step, "stages"),
                                   .holds = step.value("holds", false)});
    }
    return recording;
}

void addFindings(ScriptResult& result, const nlohmann::json& reply) {
    for (const nlohmann::json& listed : reply.value("functions", nlohmann::json::array()))
        result.functions.push_back(functionIn(listed));
    result.absentFields = printableLines(reply, "absent");
    result.borrowed = printableLines(reply, "borrowed");
    addOutcomes(result.outcomes, reply);
    addValues(result.values, reply);
    if (result.truthyResult.empty()) result.truthyResult = oneLine(reply.value("truthy", ""));
    if (!result.thrown) result.thrown = thrownIn(reply, "thrown");
    for (const nlohmann::json& thrown : reply.value("passedOver", nlohmann::json::array()))
        result.passedOver.push_back(thrownErrorOf(thrown));
    result.stopped = thrownIn(reply, "stopped");
    if (reply.contains("quirk")) result.quirk = {reply["quirk"].value("name", ""), reply["quirk"].value("line", 0)};
    if (reply.contains("recording")) result.recording = recordingIn(reply["recording"]);
    if (reply.contains("decimalComma")) {
        const nlohmann::json& comma = reply["decimalComma"];
        result.suspicion = describeDecimalComma(comma.value("line", 0), oneLine(comma.value("text", "")));
    }
}

ScriptFailure garbledReply() {
    return {tr("The worker gave an answer that Hitbox cannot read.")};
}

}  // namespace

void LearnerScript::reset(Language language) {
    language_ = language;
    traced_ = false;
    then_ = nullptr;
    log_.clear();
    restart();
}

void LearnerScript::restart() {
    worker_->restartIn(language_ == Language::Python ? ScriptLanguage::Python : ScriptLanguage::JavaScript,
                       harnessOf(language_));
}

void LearnerScript::load(const Submission& submission, Then then) {
    nlohmann::json files = nlohmann::json::array();
    files.push_back({{"name", submission.fileName}, {"text", submission.source}});
    for (const NamedFile& sibling : submission.siblings)
        files.push_back({{"name", sibling.name}, {"text", sibling.bytes}});
    files_ = jsonText(files);
    start({.isLoad = true}, std::move(then));
}

void LearnerScript::loadForTracing(const Submission& submission, Then then) {
    traced_ = true;
    load(submission, std::move(then));
}

void LearnerScript::trace(const Call& call, const MovingPair& moving, Then then) {
    const NumberTask* numbers = call.task->numbers;
    start({headerFor(call, {{"do", "trace"}, {"numbers", numbers != nullptr ? numbers->count() : 0}}),
           numbers != nullptr ? encodeMovingPairs({&moving, 1}, *numbers)
                              : encodePairs({&moving.pair, 1}, *call.task, call.reading),
           1, call.function},
          std::move(then));
}

void LearnerScript::startAfresh(const Call& call, Then then) {
    start({headerFor(call, {{"do", "run"}, {"fresh", true}}), encodePairs({}, *call.task), 0, call.function},
          std::move(then));
}

void LearnerScript::postLoad(bool quiet) {
    // Reading a long file on a busy machine is no fault of its author's.
    constexpr double kSecondsToReadAByte = 1e-4;
    constexpr double kMostSecondsToRead = 8;
    const double reading = std::min(kMostSecondsToRead, kSecondsToReadAByte * static_cast<double>(files_.size()));
    worker_->post(fmt::format(R"({{"do":"load","files":{},"quiet":{},"recorded":{},"assertionFailed":{}}})", files_,
                              quiet, traced_, jsonText(tr("Assertion failed:"))),
                  kSecondsPerRequest + reading);
}

void LearnerScript::survey(const CodeTask& task, std::optional<Convention> convention, const std::string& only,
                           Then then) {
    start({.header = jsonText({{"do", "survey"}, {"shapes", shapesOf(task, convention)}, {"only", only}}),
           .pairs = encodedCases(samplesFor(task, convention), task, {convention})},
          std::move(then));
}

void LearnerScript::check(const Call& call, Logging logging, Then then) {
    const CaseSet& cases = casesFor(*call.task, call.reading.convention);
    start({headerFor(call, {{"do", "run"}, {"fresh", true}, {"stopAtThrow", true}, {"log", logging == Logging::On}}),
           encodedCases(cases, *call.task, call.reading), cases.pairs.size(), call.function},
          std::move(then));
}

void LearnerScript::run(const Call& call, std::span<const ShapePair> pairs, Then then) {
    start({headerFor(call, {{"do", "run"}}), encodePairs(pairs, *call.task, call.reading), pairs.size(), call.function},
          std::move(then));
}

void LearnerScript::replay(const Call& call, const ShapePair& pair, Then then) {
    start({headerFor(call, {{"do", "run"}, {"fresh", true}, {"log", true}}),
           encodePairs({&pair, 1}, *call.task, call.reading), 1, call.function},
          std::move(then));
}

void LearnerScript::surveyNumbers(const CodeTask& task, Then then) {
    start({.header = jsonText(
               {{"do", "survey"}, {"shapes", shapesOf(task, std::nullopt)}, {"numbers", task.numbers->count()}}),
           .pairs = encodeMovingPairs(movingSamplesFor(task), *task.numbers)},
          std::move(then));
}

void LearnerScript::runNumbers(const Call& call, std::span<const MovingPair> cases, Logging logging, Then then) {
    const NumberTask& task = *call.task->numbers;
    const bool logs = logging == Logging::On;
    start({headerFor(call,
                     {{"do", "run"}, {"numbers", task.count()}, {"fresh", logs}, {"log", logs}, {"stopAtThrow", true}}),
           encodeMovingPairs(cases, task), cases.size(), call.function},
          std::move(then));
}

void LearnerScript::blame(const Call& call, const std::vector<std::string>& absentFields, Then then) {
    constexpr size_t kPairs = 600;
    const CaseSet& cases = casesFor(*call.task, call.reading.convention);
    std::vector<ShapePair> pairs;
    for (size_t index = 0; index < cases.pairs.size(); index += cases.pairs.size() / kPairs + 1) {
        if (cases.contacts[index] != Contact::Touching) pairs.push_back(cases.pairs[index]);
    }
    start({headerFor(call, {{"do", "blame"}, {"fields", absentFields}}), encodePairs(pairs, *call.task, call.reading)},
          std::move(then));
}

void LearnerScript::start(Request request, Then then) {
    request_ = std::move(request);
    then_ = std::move(then);
    reloading_ = false;
    parts_ = 0;
    result_ = {};
    failure_.reset();
    if (request_.isLoad) return postLoad(/*quiet=*/false);
    worker_->post(request_.header + '\n' + request_.pairs, kSecondsPerRequest);
}

std::optional<ScriptFailure> LearnerScript::poll() {
    if (!busy()) return std::nullopt;
    const std::optional<WorkerReply> reply = worker_->poll();
    if (!reply) return std::nullopt;
    try {
        if (reply->status != WorkerReply::Status::Answered) {
            failure_ = describe(*reply);
        } else if (takeReply(reply->text)) {
            return std::nullopt;
        }
    } catch (const nlohmann::json::exception&) {
        failure_ = garbledReply();
    }
    const Then then = std::exchange(then_, nullptr);
    if (failure_) return failure_;
    then(std::exchange(result_, {}));
    return std::nullopt;
}

bool LearnerScript::takeReply(const std::string& text) {
    const nlohmann::json reply = nlohmann::json::parse(text);
    for (std::string& line : printableLines(reply, "log")) log_.push_back(std::move(line));
    if (reply.contains("refusal")) {
        failure_ = failureIn(reply["refusal"]);
        return false;
    }
    if (std::exchange(reloading_, false)) {
        nlohmann::json header = nlohmann::json::parse(request_.header);
        header.erase("fresh");
        worker_->post(jsonText(header) + '\n' + request_.pairs, kSecondsPerRequest);
        return true;
    }
    if (reply.value("restart", false) && parts_++ == 0) {
        // The file has changed the engine, so it cannot be run in this one again.
        restart();
        postLoad(/*quiet=*/true);
        reloading_ = true;
        return true;
    }
    addFindings(result_, reply);
    if (reply.value("more", false)) return askForMore();
    const size_t answered = result_.outcomes.size();
    const bool stoppedEarly = result_.thrown && answered > 0 && answered < request_.answers;
    if (answered != request_.answers && !stoppedEarly) failure_ = garbledReply();
    return false;
}

bool LearnerScript::askForMore() {
    ++parts_;
    // The first part may have been slowed by the engine's start, so the pace is judged from the second.
    if (parts_ < 2 || (parts_ < kMostParts && result_.outcomes.size() * kMostParts >= request_.answers * parts_)) {
        worker_->post(jsonText({{"do", "more"}}), kSecondsPerRequest);
        return true;
    }
    if (request_.function.empty()) {
        failure_ = {tr("Trying the code's functions took over 10 seconds. Keep only the test and its helpers.")};
        return false;
    }
    failure_ = {
        trn("{1} is too slow to check: it would need over 10 seconds for {0} case. A collision test needs no loops.",
            "{1} is too slow to check: it would need over 10 seconds for {0} cases. A collision test needs no loops.",
            request_.answers, request_.function)};
    return false;
}

ScriptFailure LearnerScript::describe(const WorkerReply& reply) const {
    if (reply.status == WorkerReply::Status::TimedOut) {
        return {request_.isLoad
                    ? tr("The code outside the functions ran past the time limit of 2 seconds. Is there a loop "
                         "that never ends, or one that visits every pixel?")
                    : tr("The function ran past the time limit of 2 seconds. Is there a loop that never ends, or "
                         "one that visits every pixel?")};
    }
    if (reply.status == WorkerReply::Status::OutOfMemory) {
        return {request_.isLoad
                    ? tr("The code outside the functions used more than 512 MB of memory. Is there a loop that "
                         "keeps adding to something?")
                    : tr("The function used more than 512 MB of memory. Is there a loop that keeps adding to "
                         "something?")};
    }
    if (reply.status != WorkerReply::Status::Died) return {reply.text};
    if (reply.text.empty()) return {tr("The worker failed: it stopped.")};
    return {tr("The worker failed: {}.", oneLine(reply.text))};
}

}  // namespace hitbox
