#pragma once

#include "checker/learner_script.h"

namespace hitbox {

/// Which of a file's functions is its answer to a task.
struct Choice {
    std::optional<Call> call;
    ScriptFailure failure;  ///< Why there is none.

    /// Other attempts that seem right too. The file passes only if they do.
    std::vector<Call> twins;

    /// Functions of two shapes that were taken to ask another question.
    std::vector<std::string> setAside;

    /// What each parameter is given, where nothing in the file says.
    std::vector<std::string> guessedOrder;

    bool right = false;          ///< On the samples.
    bool isTest = false;         ///< It, or each of several, is plainly an attempt at this task.
    bool readsTwoSizes = false;  ///< Of one shape.
    bool returns = false;        ///< Its text returns a value somewhere.
};

/// Goes by what the functions did in a survey. Being right is never a reason to prefer one attempt to another: a right
/// one beside a wrong one is no choice. `wanted` is the name that the user gave, if any.
Choice chooseFunction(std::span<const SurveyedFunction> functions, const CodeTask& task,
                      std::optional<Convention> convention, const std::string& wanted);

/// The same for a task on numbers.
Choice chooseNumberFunction(std::span<const SurveyedFunction> functions, const CodeTask& task,
                            const std::string& wanted);

/// That these functions could each be the test.
ScriptFailure severalFunctions(std::vector<std::string> names);

}  // namespace hitbox
