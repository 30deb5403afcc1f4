#include "checker/failure.h"

#include <map>

#include "base/message.h"
#include "checker/wording.h"

namespace hitbox {
namespace {

bool forgetsToReturn(const FailureEvidence& evidence) {
    if (evidence.outcome != Outcome::Nothing) return false;
    const auto gives = [&](Outcome outcome) {
        return std::find(evidence.outcomes.begin(), evidence.outcomes.end(), outcome) != evidence.outcomes.end();
    };
    // A function that only ever returns true or nothing means "miss" by nothing, and its fault lies elsewhere.
    return gives(Outcome::Miss) || (!gives(Outcome::Hit) && evidence.diagnosis.mistake == nullptr);
}

/// Whether shapes in the same places always got the same answer, although their sizes often made a difference.
bool ignoresSizes(std::span<const Outcome> outcomes, const CaseSet& cases) {
    constexpr size_t kEnoughToTell = 20;
    std::map<std::array<double, 4>, size_t> firstAt;
    size_t telling = 0;
    for (size_t index = 0; index < std::min(outcomes.size(), cases.pairs.size()); ++index) {
        if (cases.contacts[index] == Contact::Touching) continue;
        const Vec2 a = position(cases.pairs[index].a);
        const Vec2 b = position(cases.pairs[index].b);
        const size_t first = firstAt.try_emplace({a.x, a.y, b.x, b.y}, index).first->second;
        if (saysHit(outcomes[first]) != saysHit(outcomes[index])) return false;
        if (cases.contacts[first] != cases.contacts[index]) ++telling;
    }
    return telling >= kEnoughToTell;
}

}  // namespace

bool neverVaries(std::span<const Outcome> outcomes) {
    return std::all_of(outcomes.begin(), outcomes.end(), saysHit) ||
           std::none_of(outcomes.begin(), outcomes.end(), saysHit);
}

void explainFailure(CodeReport& report, const FailureEvidence& evidence, const CodeTask& task, const CaseSet& cases) {
    const auto say = [&](std::string_view sentence) { report.message.append(" ").append(sentence); };
    if (!evidence.returns) {
        report.mistake = kNoReturn;
        say(
            tr("It ends there without returning anything. It returns nothing for any pair: a test has to return its "
               "answer, even if it also acts on it."));
        return;
    }
    if (!evidence.reliedOn.empty()) {
        report.mistake = kUnknownField;
        say(describeAbsentField(evidence.reliedOn.front(), task));
        return;
    }
    if (forgetsToReturn(evidence)) {
        report.mistake = kNoReturn;
        say(tr("It ends there without returning anything."));
        return;
    }
    if (evidence.diagnosis.mistake != nullptr) {
        report.mistake = evidence.diagnosis.mistake->id;
        report.touching = evidence.diagnosis.rule;
        say(tr(evidence.diagnosis.mistake->fault));
    }
    if (neverVaries(evidence.outcomes)) {
        const bool hit = saysHit(evidence.outcome);
        say(hit ? tr("It says hit for every pair.") : tr("It says miss for every pair."));
        if (hit && !evidence.truthyResult.empty()) {
            say(tr("It returns values such as {}, which count as true.", evidence.truthyResult));
        }
    } else {
        if (evidence.diagnosis.mistake == nullptr && ignoresSizes(evidence.outcomes, cases))
            say(tr("Its answer never changes with the shapes' sizes, so it can be right for one size at most."));
        say(trn("It is wrong on {1} of {2} case.", "It is wrong on {1} of {2} cases.", report.cases,
                withThousands(evidence.wrongCases), withThousands(report.cases)));
    }
    if (!evidence.absentFields.empty()) say(describeAbsentField(evidence.absentFields.front(), task));
}

}  // namespace hitbox
