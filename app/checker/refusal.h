#pragma once

#include <string>

// The harness sends reasons and values, and the sentences for them are here.

namespace hitbox {

/// What a learner's code threw.
struct ThrownValue {
    enum class Kind { Error, Recursion, Other };

    Kind kind = Kind::Error;
    std::string text;  ///< As the console would show it.
};

/// Why the harness cannot go on: a "refusal" of protocol.h. Each reason uses a few of the rest.
struct Refusal {
    std::string reason;
    std::string function;
    std::string text;  ///< A piece of code, or the engine's own words.
    ThrownValue cause;
};

std::string describeRefusal(const Refusal& refusal);

/// To stand in parentheses after "stopped with an error".
std::string describeThrown(const ThrownValue& thrown);

/// For a number such as "0,5" in code that runs, where JavaScript reads it as two.
std::string describeDecimalComma(int line, const std::string& number);

}  // namespace hitbox
