#include "checker/code_checker.h"

#include <utility>

#include "base/message.h"
#include "checker/failure.h"
#include "checker/learner_script.h"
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
///     loaded -> casesRun -> [probed] -> [blamed] -> shrunk ... -> replayed
struct CodeChecker::State {
    using Step = void (State::*)(const ScriptResult&);

    explicit State(std::unique_ptr<ScriptWorker> worker) : script(std::move(worker)) {}

    LearnerScript script;
    Step next = nullptr;  ///< Waits for the running request.
    bool callable = false;
    std::optional<CodeReport> report;
    std::optional<std::vector<Answer>> answers;

    const CodeTask* task = nullptr;
    std::optional<Touching> requiredRule;
    CodeReport draft;
    size_t topLevelLogLines = 0;
    std::string suspicion;
    FailureEvidence evidence;
    std::vector<ShapePair> asked;  ///< The pairs in the running request.
    int shrinkRounds = 0;

    void finish(CodeReport::Verdict verdict) {
        draft.verdict = verdict;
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
        topLevelLogLines = draft.log.size();
        script.check(casesFor(*task));
        next = &State::casesRun;
    }

    void casesRun(const ScriptResult& result) {
        const CaseSet& cases = casesFor(*task);
        callable = true;
        draft.function = result.function;
        draft.cases = result.outcomes.size();
        if (result.thrown) return reportThrow(*result.thrown, cases.pairs[draft.cases - 1]);

        evidence = {
            .outcomes = result.outcomes, .absentFields = result.absentFields, .truthyResult = result.truthyResult};
        for (size_t index = 0; index < draft.cases; ++index) {
            if (contradicts(result.outcomes[index], cases.contacts[index]) && evidence.wrongCases++ == 0) {
                takeWrongCase(index);
            }
        }
        if (evidence.wrongCases == 0) return judgeTouching();
        if (!neverVaries(result.outcomes)) {
            evidence.diagnosis = diagnose(*task->test, cases.pairs, result.outcomes);
        } else if (task->test->isProbedInsideOut()) {
            asked = insideOutPairs(*task);
            script.run(asked);
            next = &State::probed;
            return;
        }
        blameFields();
    }

    void takeWrongCase(size_t index) {
        evidence.pair = casesFor(*task).pairs[index];
        evidence.outcome = evidence.outcomes[index];
        shrinkRounds = 0;
    }

    void reportThrow(const ThrownError& thrown, const ShapePair& pair) {
        draft.errorLine = thrown.line;
        draft.thrown = thrown.cause;
        draft.message =
            tr("{} stopped with an error ({}) for {}.", draft.function, thrown.cause, describePair(pair, *task));
        if (!thrown.absentField.empty()) {
            draft.mistake = kUnknownField;
            say(describeAbsentField(thrown.absentField, *task));
        }
        say(suspicion);
        finish(CodeReport::Verdict::Error);
    }

    /// For a function that is right wherever the touching rule makes no difference.
    void judgeTouching() {
        const TouchingHabit habit = findTouchingHabit(*task, casesFor(*task), evidence.outcomes);
        draft.touching = habit.rule;
        draft.message = habit.description;
        const std::optional<size_t> breach = requiredRule == Touching::Hit ? habit.firstMiss : habit.firstHit;
        if (requiredRule && breach) {
            takeWrongCase(*breach);
            return shrink();
        }
        draft.message = trn("{1} agreed with Hitbox on {2} case.", "{1} agreed with Hitbox on all {2} cases.",
                            draft.cases, draft.function, withThousands(draft.cases));
        say(habit.description);
        finish(CodeReport::Verdict::Passes);
    }

    void probed(const ScriptResult& result) {
        if (!result.thrown && !neverVaries(result.outcomes)) {
            const CaseSet& cases = casesFor(*task);
            std::vector<Outcome> outcomes = result.outcomes;
            asked.insert(asked.end(), cases.pairs.begin(), cases.pairs.end());
            outcomes.insert(outcomes.end(), evidence.outcomes.begin(), evidence.outcomes.end());
            evidence.diagnosis = {diagnose(*task->test, asked, outcomes).mistake};
        }
        blameFields();
    }

    void blameFields() {
        if (evidence.absentFields.empty()) return shrink();
        script.blame(evidence.absentFields, casesFor(*task));
        next = &State::blamed;
    }

    void blamed(const ScriptResult& result) {
        evidence.reliedOn = result.absentFields;
        shrink();
    }

    bool onlyTouchingIsWrong() const { return evidence.wrongCases == 0; }

    void shrink() {
        asked = simplerPairs(evidence.pair, *task);
        if (onlyTouchingIsWrong()) {
            std::erase_if(asked, [&](const ShapePair& pair) {
                return contactOf(pair) != Contact::Touching ||
                       task->test->placeOfContact(pair) != task->test->placeOfContact(evidence.pair);
            });
        }
        if (asked.empty() || ++shrinkRounds > kMostShrinkRounds) return replay();
        script.run(asked);
        next = &State::shrunk;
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
        script.replay(evidence.pair);
        next = &State::replayed;
    }

    void replayed(const ScriptResult& result) {
        const bool got = saysHit(evidence.outcome);
        draft.counterexample = {evidence.pair, !got, got};
        const std::string touchingHabit =
            std::exchange(draft.message, describeDisagreement(*draft.counterexample, *task, draft.function));
        if (result.outcomes.front() != evidence.outcome) {
            say(
                tr("Asked again, it answers differently: it depends on chance, or on a variable that an earlier call "
                   "changed."));
        } else if (onlyTouchingIsWrong()) {
            say(tr("Otherwise it is right."));
            say(touchingHabit);
        } else {
            explainFailure(draft, evidence, *task);
        }
        say(suspicion);
        finish(CodeReport::Verdict::Fails);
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
    state.script.reset();
    state.next = nullptr;
    state.callable = false;
    state.report.reset();
    state.answers.reset();
    state.draft = {};
    state.task = submission.task;
    state.requiredRule = submission.touching;
    if (submission.source.size() > kMaxSourceBytes) {
        return state.giveUp({tr("The code is over the limit of 100 kB. Keep only the function and its helpers.")});
    }
    state.script.load(*submission.task, std::move(submission.source), submission.function);
    state.next = &State::loaded;
    // A task's first check makes its cases now, while the engine starts.
    casesFor(*submission.task);
}

bool CodeChecker::canAsk() const {
    return state_->callable && !busy();
}

void CodeChecker::ask(const std::vector<ShapePair>& pairs) {
    state_->answers.reset();
    state_->script.run(pairs);
    state_->next = &State::answered;
}

void CodeChecker::poll() {
    State& state = *state_;
    if (!busy()) return;
    const std::optional<ScriptResult> result = state.script.poll();
    if (!result) return;
    const State::Step step = std::exchange(state.next, nullptr);
    state.draft.log.insert(state.draft.log.end(), result->log.begin(), result->log.end());
    if (result->failure) return state.giveUp(*result->failure);
    (state.*step)(*result);
}

bool CodeChecker::busy() const {
    return state_->next != nullptr;
}

const std::optional<CodeReport>& CodeChecker::report() const {
    return state_->report;
}

std::optional<std::vector<Answer>> CodeChecker::takeAnswers() {
    return std::exchange(state_->answers, std::nullopt);
}

}  // namespace hitbox
