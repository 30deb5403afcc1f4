#pragma once

#include "ui/toolkit/column.h"
#include "ui/workbench/bench.h"

namespace hitbox {

/// Both require a pair, and the second a compared method too.
bool foolsComparedMethod(const Scene& scene);
std::string answerOfComparedMethod(const Scene& scene);

Ink inkOf(VerdictText::Kind kind);

/// "Check 1" and "d²" mean nothing on a page that shows neither.
bool showsNumbersOfVerdict(const Staging& staging);

std::string hitOrMiss(bool hit);
std::string touchingRuleInWords(Touching rule);

/// What stands in for a hidden answer, with a Reveal button while the class is being asked.
void drawRiddle(Column& column, std::string_view riddle);

/// The verdict and its reason, or the question that stands in for them. The scene must have a pair.
void drawVerdict(Column& column, const Scene& scene, const Staging& staging, bool concealed,
                 Message riddle = kHitOrMiss);

/// What the shaded positions of A mean.
std::vector<TextRun> shadingLegend();

/// The switch between `<` and `<=`. Returns whether it was thrown.
bool drawRuleSwitch(Column& column, Scene& scene, bool enabled);

}  // namespace hitbox
