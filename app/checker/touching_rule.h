#pragma once

#include "checker/cases.h"
#include "checker/code_report.h"
#include "checker/outcome.h"

namespace hitbox {

/// What a function answers for shapes that touch exactly.
struct TouchingHabit {
    CodeReport::Rule rule = CodeReport::Rule::Unknown;
    std::string description;  ///< A sentence. For a mixed rule, it says where each applies.

    /// The simplest touching case that it calls a hit, and a miss, leaving aside answers that rounding may have
    /// decided.
    std::optional<size_t> firstHit;
    std::optional<size_t> firstMiss;
};

TouchingHabit findTouchingHabit(const CodeTask& task, const CaseSet& cases, std::span<const Outcome> outcomes);

}  // namespace hitbox
