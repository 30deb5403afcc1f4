#pragma once

#include "checker/cases.h"
#include "checker/diagnosis.h"

namespace hitbox {

/// What is known of a function that gave a wrong answer, gathered over several requests.
struct FailureEvidence {
    std::vector<Outcome> outcomes;  ///< On every case.
    size_t wrongCases = 0;
    Diagnosis diagnosis;
    std::vector<std::string> absentFields;  ///< Read, though perhaps with a fallback.
    std::vector<std::string> reliedOn;      ///< Those of them that the answers depend on.
    std::string truthyResult;
    bool returns = true;  ///< Whether its text returns a value anywhere.

    ShapePair pair;                   ///< The simplest that it gets wrong.
    Outcome outcome = Outcome::Miss;  ///< For that pair.
};

/// Whether a function gave the same verdict every time.
bool neverVaries(std::span<const Outcome> outcomes);

/// Names the mistake, if the evidence shows one, and adds the sentences that explain it to the report's message.
void explainFailure(CodeReport& report, const FailureEvidence& evidence, const CodeTask& task, const CaseSet& cases);

}  // namespace hitbox
