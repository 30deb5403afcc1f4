#pragma once

#include <array>
#include <string>
#include <vector>

namespace hitbox {

/// One thing that a learner's function did. All its text is printable.
struct RecordedStep {
    enum class Kind {
        Entered,
        TurnBegun,   ///< Of a loop, which it is placed at the start of.
        WorkedOut,   ///< An expression, or one clause of a condition.
        Skipped,     ///< A clause that short-circuiting passed over.
        Tested,      ///< Of an `if`.
        LoopTested,  ///< A loop's test.
        Returned,
        Reached  ///< A statement that has no value to show.
    };

    Kind kind = Kind::Reached;
    size_t function = 0;
    int line = 0;
    int column = 0;
    std::string name;  ///< What the value is assigned to.

    /// From the expression with its numbers in place to its result, such as "3 + 4 < 5", "7 < 5" and "false".
    std::vector<std::string> stages;
    bool holds = false;  ///< Of a test.
};

struct RecordedFunction {
    int first = 0;
    int last = 0;
    std::vector<std::array<int, 2>> spans;  ///< The first and last lines of each statement that would make a step.
};

/// One call of a learner's function, line by line.
struct Recording {
    std::vector<RecordedFunction> functions;  ///< In the order of their first calls.
    std::vector<RecordedStep> steps;
    bool isCut = false;      ///< There were too many steps to keep.
    bool isEndless = false;  ///< A loop had to be stopped.
};

}  // namespace hitbox
