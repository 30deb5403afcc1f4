#include "checker/code_checker.h"

#include <utility>

#include "base/message.h"
#include "checker/failure.h"
#include "checker/inset.h"
#include "checker/languages.h"
#include "checker/learner_script.h"
#include "checker/misspelling.h"
#include "checker/number_judge.h"
#include "checker/python/wording.h"
#include "checker/search.h"
#include "checker/shrink.h"
#include "checker/touching_rule.h"
#include "checker/wording.h"

namespace hitbox {
namespace {

constexpr int kMostShrinkRounds = 40;

Answer answerOf(Outcome outcome) {
    if (outcome == Outcome::Threw) return Answer::Threw;
    return saysHit(outcome) ? Answer::Hit : Answer::Miss;
}

}  // namespace

/// A check is a chain of requests. Each step takes the last one's result, then starts another or finishes:
///
///     loaded -> found -> [twinRun ...] -> casesRun -> [probed] -> [blamed] -> shrunk ... -> replayed
///                     -> numbersRun -> [numbersReplayed]
struct CodeChecker::State {
    explicit State(std::unique_ptr<ScriptWorker> worker) : script(std::move(worker)) {}

    LearnerScript script;
    Submission submission;
    FunctionSearch search{script, submission};
    bool callable = false;
    std::optional<CodeReport> report;
    std::optional<std::vector<Answer>> answers;
    std::optional<Numbers> numbers;

    const CodeTask* task = nullptr;
    Finding finding;
    Call call;
    std::optional<MovingPair> threwFor;
    CodeReport draft;
    size_t topLevelLogLines = 0;
    std::string suspicion;
    std::optional<ThrownError> stopped;  ///< The first statement outside the functions that failed.
    std::string notes;                   ///< Sentences for a pass.
    FailureEvidence evidence;
    std::vector<ShapePair> asked;  ///< The pairs in the running request.
    int shrinkRounds = 0;

    LearnerScript::Then then(void (State::*step)(const ScriptResult&)) {
        return [this, step](const ScriptResult& result) {
            takeLog();
            (this->*step)(result);
        };
    }

    void takeLog() {
        constexpr size_t kMostLines = 50;
        for (std::string& line : script.takeLog()) {
            if (draft.log.size() < topLevelLogLines + kMostLines) draft.log.push_back(std::move(line));
        }
    }

    const CaseSet& cases() const { return casesFor(*task, call.reading.convention); }

    void finish(CodeReport::Verdict verdict) {
        draft.verdict = verdict;
        draft.language = languageOf(submission).id;
        if (call.reading.convention) say(tr("This assumes that {}.", conditionOf(*call.reading.convention)));
        if (hasPart(call.reading.convention, Convention::Inset)) say(describeInsets(*task, call.reading));
        if (const std::optional<Call>& other = finding.rightIf; other && other->reading.convention) {
            draft.rightIf = other->reading.convention;
            say(tr("It is right if {}.", conditionOf(*other->reading.convention)));
            if (hasPart(draft.rightIf, Convention::Inset)) say(describeInsets(*task, other->reading));
        }
        if (const std::optional<Call>& other = finding.rightFor) {
            draft.rightFor = other->task;
            say(tr("{} is right for another task: {} ({}).", other->function, tr(other->task->title), other->task->id));
        }
        draft.hasTest = finding.choice.isTest || finding.rightIf;
        report = draft;
    }

    void giveUp(const ScriptFailure& failure) {
        callable = false;
        draft = {.message = failure.message,
                 .errorLine = failure.line,
                 .log = draft.log,
                 .candidates = failure.candidates,
                 .function = draft.function,
                 .functionMissing = failure.functionMissing};
        finish(CodeReport::Verdict::Error);
    }

    void say(const std::string& sentence) {
        if (!sentence.empty()) draft.message += " " + sentence;
    }

    void loaded(const ScriptResult& result) {
        suspicion = result.suspicion;
        stopped = result.stopped;
        topLevelLogLines = draft.log.size();
        if (task->numbers == nullptr) return search.start([this](const Finding& outcome) { found(outcome); });
        script.surveyNumbers(*task, [this](const ScriptResult& survey) {
            found({chooseNumberFunction(survey.functions, *task, submission.function)});
        });
    }

    void found(const Finding& result) {
        finding = result;
        if (!finding.choice.call) {
            ScriptFailure failure = finding.choice.failure;
            if (stopped && failure.candidates.empty()) {
                failure.message +=
                    " " + tr("On line {}, the code outside the functions stopped ({}).", stopped->line, stopped->cause);
            }
            return giveUp(failure);
        }
        call = *finding.choice.call;
        runNext();
    }

    void runNext() {
        if (finding.choice.twins.empty()) {
            draft.function = call.function;
            draft.functionLine = call.line;
            if (task->numbers != nullptr)
                return script.runNumbers(call, movingCasesFor(*task), LearnerScript::Logging::On,
                                         then(&State::numbersRun));
            return script.check(call, LearnerScript::Logging::On, then(&State::casesRun));
        }
        script.check(finding.choice.twins.back(), LearnerScript::Logging::Off, then(&State::twinRun));
    }

    void twinRun(const ScriptResult& result) {
        const std::string twin = finding.choice.twins.back().function;
        finding.choice.twins.pop_back();
        bool keepsRule = true;
        if (submission.touching && !result.thrown)
            keepsRule = !breachOf(findTouchingHabit(*task, cases(), result.outcomes));
        if (!allRight(result.outcomes, cases().contacts) || !keepsRule)
            return giveUp(severalFunctions({call.function, twin}));
        notes = tr("{} is right too.", twin) + (notes.empty() ? "" : " ") + notes;
        runNext();
    }

    void casesRun(const ScriptResult& result) {
        callable = true;
        draft.cases = result.outcomes.size();
        if (result.thrown) threwFor = MovingPair{cases().pairs[draft.cases - 1]};
        if (result.thrown)
            return reportThrow(*result.thrown, describePair(cases().pairs[draft.cases - 1], *task, call.reading),
                               result.quirk);

        if (const std::optional<Misspelling> slip = findMisspelling(result.passedOver, submission.source)) {
            draft.errorLine = slip->line;
            draft.message = tr("{} uses {}, which is not defined, so it would stop there. Did you mean {}?",
                               draft.function, slip->written, slip->meant);
            return finish(CodeReport::Verdict::Error);
        }

        evidence = {.outcomes = result.outcomes,
                    .absentFields = result.absentFields,
                    .truthyResult = result.truthyResult,
                    .returns = finding.choice.returns};
        for (size_t index = 0; index < draft.cases; ++index) {
            if (contradicts(result.outcomes[index], cases().contacts[index]) && evidence.wrongCases++ == 0) {
                takeWrongCase(index);
            }
        }
        if (evidence.wrongCases == 0) return judgeTouching(result);
        // What was passed over may have been the very thing that makes it right.
        if (!result.passedOver.empty() && evidence.returns && !finding.rightIf && !finding.rightFor)
            return reportThrow(result.passedOver.front(), describePair(evidence.pair, *task, call.reading));
        if (!neverVaries(result.outcomes)) {
            evidence.diagnosis = diagnose(*task->test, cases().pairs, result.outcomes);
        } else if (task->test->isProbedInsideOut()) {
            asked = insideOutPairs(*task);
            return script.run(call, asked, then(&State::probed));
        }
        blameFields();
    }

    void takeWrongCase(size_t index) {
        evidence.pair = cases().pairs[index];
        evidence.outcome = evidence.outcomes[index];
        shrinkRounds = 0;
    }

    void reportThrow(const ThrownError& thrown, const std::string& arguments, const Quirk& quirk = {}) {
        draft.errorLine = thrown.line;
        draft.thrown = thrown.cause;
        draft.message = thrown.missingName.empty()
                            ? tr("{} stopped with an error ({}) for {}.", draft.function, thrown.cause, arguments)
                            : describeMissingName(thrown, draft.function);
        if (!thrown.absentField.empty()) {
            draft.mistake = kUnknownField;
            say((task->numbers != nullptr ? describeAbsentArgumentField : describeAbsentField)(thrown.absentField,
                                                                                               *task));
        }
        explainQuirk(draft, quirk);
        say(suspicion);
        finish(CodeReport::Verdict::Error);
    }

    /// The simplest case that breaks the required touching rule.
    std::optional<size_t> breachOf(const TouchingHabit& habit) const {
        if (!submission.touching) return std::nullopt;
        return submission.touching == Touching::Hit ? habit.firstMiss : habit.firstHit;
    }

    /// For a function that is right wherever the touching rule makes no difference.
    void judgeTouching(const ScriptResult& result) {
        const TouchingHabit habit = findTouchingHabit(*task, cases(), evidence.outcomes);
        draft.touching = habit.rule;
        draft.message = habit.description;
        if (habit.rule == CodeReport::Rule::Mixed && submission.touching != Touching::Miss) {
            if (const auto slip = findTouchingSlip(*task->test, cases(), evidence.outcomes)) {
                draft.mistake = slip->mistake->id;
                draft.message = tr(slip->mistake->fault) + " " + habit.description;
                takeWrongCase(slip->index);
                return shrink();
            }
        }
        if (const std::optional<size_t> breach = breachOf(habit)) {
            takeWrongCase(*breach);
            return shrink();
        }
        draft.message = trn("{1} agreed with Hitbox on {2} case.", "{1} agreed with Hitbox on all {2} cases.",
                            draft.cases, draft.function, withThousands(draft.cases));
        say(habit.description);
        say(notes);
        if (result.quirk.name == "edges")
            say(tr("It is right for a rectangle given as its edges, not as x, y, width, height."));
        if (const std::vector<std::string>& order = finding.choice.guessedOrder; !order.empty())
            say(tr("Its parameters' names do not say which number is which, so they were taken as {}.", allOf(order)));
        if (const std::vector<std::string>& others = finding.choice.setAside; !others.empty()) {
            say(trn("{1} seems to ask something else, and was not checked.",
                    "{1} seem to ask something else, and were not checked.", others.size(), allOf(others)));
        }
        if (!result.borrowed.empty()) say(tr("It uses code from {}.", allOf(result.borrowed)));
        if (!result.passedOver.empty()) {
            say(tr("Line {} was passed over, since it needs the rest of the game ({}).", result.passedOver.front().line,
                   result.passedOver.front().cause));
        }
        finish(CodeReport::Verdict::Passes);
    }

    void probed(const ScriptResult& result) {
        if (!result.thrown && !neverVaries(result.outcomes)) {
            std::vector<Outcome> outcomes = result.outcomes;
            asked.insert(asked.end(), cases().pairs.begin(), cases().pairs.end());
            outcomes.insert(outcomes.end(), evidence.outcomes.begin(), evidence.outcomes.end());
            evidence.diagnosis = {diagnose(*task->test, asked, outcomes).mistake};
        }
        blameFields();
    }

    void blameFields() {
        if (evidence.absentFields.empty()) return shrink();
        script.blame(call, evidence.absentFields, then(&State::blamed));
    }

    void blamed(const ScriptResult& result) {
        evidence.reliedOn = result.absentFields;
        shrink();
    }

    bool onlyTouchingIsWrong() const { return evidence.wrongCases == 0; }

    void shrink() {
        asked = simplerPairs(evidence.pair, *task);
        std::erase_if(asked, [&](const ShapePair& pair) { return admittedBy(call.reading.convention, pair) != pair; });
        if (onlyTouchingIsWrong()) {
            std::erase_if(asked, [&](const ShapePair& pair) {
                return contactOf(pair) != Contact::Touching ||
                       task->test->placeOfContact(pair) != task->test->placeOfContact(evidence.pair);
            });
        }
        if (asked.empty() || ++shrinkRounds > kMostShrinkRounds) return replay();
        script.run(call, asked, then(&State::shrunk));
    }

    void shrunk(const ScriptResult& result) {
        for (size_t index = 0; index < result.outcomes.size(); ++index) {
            const Outcome outcome = result.outcomes[index];
            if (onlyTouchingIsWrong() ? outcome == evidence.outcome : contradicts(outcome, contactOf(asked[index]))) {
                evidence.pair = asked[index];
                evidence.outcome = outcome;
                return shrink();
            }
        }
        replay();
    }

    /// Shows what the function logs for the counterexample, and that the failure does not depend on earlier calls.
    void replay() {
        draft.log.resize(topLevelLogLines);
        script.replay(call, evidence.pair, then(&State::replayed));
    }

    void replayed(const ScriptResult& result) {
        const bool got = saysHit(evidence.outcome);
        draft.counterexample = {evidence.pair, !got, got};
        const std::string touchingHabit =
            std::exchange(draft.message, describeDisagreement(*draft.counterexample, call));
        if (result.outcomes.front() != evidence.outcome) {
            say(
                tr("Asked again, it answers differently: it depends on chance, or on a variable that an earlier call "
                   "changed."));
        } else if (onlyTouchingIsWrong()) {
            say(tr("Otherwise it is right."));
            say(touchingHabit);
        } else {
            explainFailure(draft, evidence, *task, cases());
            explainQuirk(draft, result.quirk);
        }
        say(suspicion);
        finish(CodeReport::Verdict::Fails);
    }

    void numbersRun(const ScriptResult& result) {
        callable = true;
        draft.cases = result.outcomes.size();
        if (result.thrown) {
            threwFor = movingCasesFor(*task)[draft.cases - 1];
            draft.mistake = task->numbers->mistakeBehind(result.thrown->cause);
            return reportThrow(*result.thrown,
                               describeArguments(movingCasesFor(*task)[draft.cases - 1], *task->numbers));
        }
        judgeNumbers(draft, *task, result, languageOf(submission).checkedAs.value_or(Language::JavaScript));
        if (!draft.counterexample || !draft.counterexample->numbers) return finish(draft.verdict);
        // Again by itself, for what it logs.
        const MovingPair failing{draft.counterexample->pair, draft.counterexample->numbers->velocity};
        draft.log.resize(topLevelLogLines);
        script.runNumbers(call, {&failing, 1}, LearnerScript::Logging::On, then(&State::numbersReplayed));
    }

    void numbersReplayed(const ScriptResult& /*result*/) {
        say(suspicion);
        finish(CodeReport::Verdict::Fails);
    }

    void numbersAnswered(const ScriptResult& result) {
        numbers = answersIn(result.outcomes, result.values, *task->numbers).front();
    }

    void answered(const ScriptResult& result) {
        answers.emplace();
        answers->reserve(result.outcomes.size());
        for (const Outcome outcome : result.outcomes) {
            answers->push_back(answerOf(outcome));
        }
    }
};

CodeChecker::CodeChecker(std::unique_ptr<ScriptWorker> worker) : state_(std::make_unique<State>(std::move(worker))) {}

CodeChecker::~CodeChecker() = default;

void CodeChecker::check(Submission submission) {
    State& state = *state_;
    const SourceLanguage& language = languageOf(submission);
    state.script.reset(language.checkedAs.value_or(Language::JavaScript));
    state.callable = false;
    state.report.reset();
    state.answers.reset();
    state.numbers.reset();
    state.draft = {};
    state.finding = {};
    state.call = {};
    state.threwFor.reset();
    state.notes.clear();
    state.topLevelLogLines = 0;
    state.task = submission.task;
    state.submission = std::move(submission);
    if (!language.checkedAs) return state.giveUp({describeUncheckable(language)});
    if (state.submission.source.size() > kMaxSourceBytes) {
        return state.giveUp({tr("The code is over the limit of 1 MB. Keep only the function and its helpers.")});
    }
    state.script.load(state.submission, state.then(&State::loaded));
    // A task's first check makes its cases now, while the engine starts.
    if (state.task->numbers != nullptr) {
        movingCasesFor(*state.task);
    } else {
        casesFor(*state.task);
    }
}

std::optional<CheckedFunction> CodeChecker::checkedFunction() const {
    if (!state_->callable) return std::nullopt;
    return CheckedFunction{state_->submission, state_->call, state_->threwFor};
}

bool CodeChecker::canAsk() const {
    return state_->callable && !busy();
}

void CodeChecker::ask(const std::vector<ShapePair>& pairs) {
    state_->answers.reset();
    state_->script.run(state_->call, pairs, state_->then(&State::answered));
}

void CodeChecker::askNumbers(const MovingPair& moving) {
    state_->numbers.reset();
    state_->script.runNumbers(state_->call, {&moving, 1}, LearnerScript::Logging::Off,
                              state_->then(&State::numbersAnswered));
}

std::optional<Numbers> CodeChecker::takeNumbers() {
    return std::exchange(state_->numbers, std::nullopt);
}

void CodeChecker::poll() {
    if (const std::optional<ScriptFailure> failure = state_->script.poll()) {
        state_->takeLog();
        state_->giveUp(*failure);
    }
}

bool CodeChecker::busy() const {
    return state_->script.busy();
}

const std::optional<CodeReport>& CodeChecker::report() const {
    return state_->report;
}

std::optional<std::vector<Answer>> CodeChecker::takeAnswers() {
    return std::exchange(state_->answers, std::nullopt);
}

}  // namespace hitbox
