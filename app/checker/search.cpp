#include "checker/search.h"

#include "checker/inset.h"

namespace hitbox {

void FunctionSearch::start(Done done) {
    done_ = std::move(done);
    finding_ = {};
    script_.survey(*submission_.task, std::nullopt, "", [this](const ScriptResult& result) { surveyed(result); });
}

void FunctionSearch::surveyed(const ScriptResult& result) {
    finding_.choice = chooseFunction(result.functions, *submission_.task, std::nullopt, submission_.function);
    const Choice& choice = finding_.choice;
    if (result.functions.empty() || choice.failure.functionMissing) return done_(finding_);
    if (submission_.assumed && appliesTo(*submission_.assumed, *submission_.task)) {
        return chooseUnder(*submission_.assumed, [this](const Choice& assumed) {
            finding_.choice = assumed;
            done_(finding_);
        });
    }
    if (choice.right) return done_(finding_);
    tryConvention(0);
}

std::string FunctionSearch::settledName() const {
    const Choice& choice = finding_.choice;
    return choice.call && (choice.isTest || !submission_.function.empty()) ? choice.call->function : "";
}

void FunctionSearch::chooseUnder(Convention convention, const Chosen& then) {
    const CodeTask& task = *submission_.task;
    if (hasPart(convention, Convention::Inset)) {
        std::optional<Call> call = finding_.choice.call;
        if (!call || finding_.choice.right) return then(finding_.choice);
        call->reading = {convention};
        return script_.run(*call, insetProbes(task), [this, &task, convention, then](const ScriptResult& result) {
            chooseInset(insetsThatFit(task, convention, result.outcomes), then);
        });
    }
    const std::optional<Call>& plain = finding_.choice.call;
    const std::string name = plain && partsOf(convention).size() > 1 ? plain->function : settledName();
    script_.survey(task, convention, name, [this, &task, convention, name, then](const ScriptResult& result) {
        then(chooseFunction(result.functions, task, convention, name.empty() ? submission_.function : name));
    });
}

void FunctionSearch::chooseInset(std::vector<Reading> readings, const Chosen& then) {
    Choice choice = finding_.choice;
    if (readings.empty() || !choice.call) return then(choice);
    choice.call->reading = readings.front();
    choice.right = true;
    readings.erase(readings.begin());
    // The samples refute most readings at little cost.
    script_.run(*choice.call, samplesFor(*submission_.task).pairs, [=, this](const ScriptResult& sampled) {
        if (!allRight(sampled.outcomes, samplesFor(*submission_.task).contacts)) return chooseInset(readings, then);
        script_.check(*choice.call, LearnerScript::Logging::Off, [=, this](const ScriptResult& result) {
            allRight(result.outcomes, casesFor(*submission_.task).contacts) ? then(choice)
                                                                            : chooseInset(readings, then);
        });
    });
}

void FunctionSearch::tryConvention(size_t index) {
    if (index == kConventions.size()) return tryTask(0);
    const Convention convention = kConventions[index];
    // One that reads both sizes and yet needs squares has mixed them up by a slip.
    const bool isSlip = hasPart(convention, Convention::Squares) && finding_.choice.readsTwoSizes;
    // To try two at once on every function of a game would take long.
    const bool isLongShot = partsOf(convention).size() > 1 && !finding_.choice.call;
    if (!appliesTo(convention, *submission_.task) || isSlip || isLongShot) return tryConvention(index + 1);
    chooseUnder(convention, [this, index](const Choice& choice) {
        if (!choice.call || !choice.right) return tryConvention(index + 1);
        confirm(*choice.call, finding_.rightIf, [this, index] { tryConvention(index + 1); });
    });
}

void FunctionSearch::tryTask(size_t index) {
    if (index == verdictTasks().size() || finding_.choice.isTest) return done_(finding_);
    const CodeTask& other = verdictTasks()[index];
    const ShapePair& kinds = submission_.task->example;
    if (areSameKind(other.example.a, kinds.a) && areSameKind(other.example.b, kinds.b)) return tryTask(index + 1);
    script_.survey(other, std::nullopt, settledName(), [this, &other, index](const ScriptResult& result) {
        const Choice choice = chooseFunction(result.functions, other, std::nullopt, submission_.function);
        if (!choice.call || !choice.right) return tryTask(index + 1);
        confirm(*choice.call, finding_.rightFor, [this, index] { tryTask(index + 1); });
    });
}

void FunctionSearch::confirm(const Call& call, std::optional<Call>& place, const Otherwise& otherwise) {
    script_.check(call, LearnerScript::Logging::Off, [this, call, &place, otherwise](const ScriptResult& result) {
        if (!allRight(result.outcomes, casesFor(*call.task, call.reading.convention).contacts)) return otherwise();
        const std::optional<Call>& plain = finding_.choice.call;
        if (call.task != submission_.task || (plain && plain->function == call.function)) {
            place = call;
            return done_(finding_);
        }
        // The convention has shown which function is the test, so that is the one to judge.
        script_.survey(
            *call.task, std::nullopt, call.function, [this, call, &place, otherwise](const ScriptResult& survey) {
                const Choice choice = chooseFunction(survey.functions, *call.task, std::nullopt, call.function);
                // It was right all along, and the convention has only hidden a wrong neighbour's fault.
                if (choice.right) return otherwise();
                finding_.choice = choice;
                place = call;
                done_(finding_);
            });
    });
}

}  // namespace hitbox
