#pragma once

#include "checker/behaviour.h"
#include "checker/code_report.h"

// Judges a function that returns numbers.

namespace hitbox {

/// One for each letter of a reply.
std::vector<Numbers> answersIn(std::span<const Outcome> outcomes, std::span<const double> values,
                               const NumberTask& task);

/// In the best of its ways, of which it must have one. It `decides` if it gives numbers of the right form.
Behaviour numberBehaviourOf(std::span<const SurveyedFunction> functions, size_t index, const CodeTask& task);

/// "a = {x: 0, ...} and b = {...}".
std::string describeArguments(const MovingPair& moving, const NumberTask& task);

/// That a field such as "mover.speed" is not there.
std::string describeAbsentArgumentField(std::string_view field, const CodeTask& task);

/// From the answers to all of movingCasesFor(), fills in the verdict, the message, and any mistake and counterexample.
void judgeNumbers(CodeReport& report, const CodeTask& task, const ScriptResult& result, Language language);

}  // namespace hitbox
