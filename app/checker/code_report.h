#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/shape_pair.h"
#include "pairs/convention.h"
#include "pairs/number_task.h"

namespace hitbox {

/// What a task on numbers has in place of hit and miss.
struct NumberExample {
    Vec2 velocity;
    Numbers expected;
    Numbers got;
};

struct Counterexample {
    ShapePair pair;
    bool expected = false;
    bool got = false;
    std::optional<NumberExample> numbers;
};

struct CodeReport {
    enum class Verdict { Passes, Fails, Error };
    enum class Rule { Unknown, Hit, Miss, Mixed };

    Verdict verdict = Verdict::Error;
    std::string message;            ///< Plain sentences on what was found.
    size_t cases = 0;               ///< How many were run.
    Rule touching = Rule::Unknown;  ///< The rule that the function uses.
    std::string mistake;            ///< An id, or empty when no known mistake fits.
    std::optional<Counterexample> counterexample;
    std::string thrown;  ///< The error that stopped the function, in the engine's words.
    int errorLine = 0;   ///< From 1; zero when unknown.

    /// The first lines of console.log output. After a failure: the file's own, then those for the counterexample.
    std::vector<std::string> log;
    std::vector<std::string> candidates;  ///< The functions to choose from, when the entry point is ambiguous.
    std::string function;                 ///< The one that was checked.
    bool functionMissing = false;         ///< Submission::function names none of the code's functions.
    int functionLine = 0;
    bool hasTest = false;  ///< Some function looks like a test for the task; a file of helpers has none.

    std::string language;                ///< A SourceLanguage's id.
    std::optional<Convention> rightIf;   ///< Under which a function that did not pass is right.
    const CodeTask* rightFor = nullptr;  ///< Another task, for which it is right.
};

/// What the learner called to write the report's log.
inline std::string nameOfLog(const CodeReport& report) {
    return report.language == "python" ? "print" : "console.log";
}

/// The two mistakes that only a program can make. The rest are in geometry/mistakes.h.
inline constexpr std::string_view kUnknownField = "unknown-field";
inline constexpr std::string_view kNoReturn = "no-return";

}  // namespace hitbox
