#pragma once

#include "checker/code_report.h"
#include "checker/protocol.h"
#include "checker/refusal.h"

namespace hitbox {

/// Nothing for a reason that is not Python's own.
std::optional<std::string> describePythonRefusal(const Refusal& refusal);

/// Names the mistake that a quirk of the failing call shows, unless the answers have shown another.
void explainQuirk(CodeReport& report, const Quirk& quirk);

}  // namespace hitbox
