#pragma once

#include "course/facts.h"
#include "ui/toolkit/column.h"

// How a lesson's words are drawn.

namespace hitbox {

std::vector<TextRun> proseRuns(const Prose& prose, const FactWriter& facts, FontRole plain = FontRole::Body);
void drawTurn(Column& column, const Turn& turn, const Cast& cast, const FactWriter& facts);

}  // namespace hitbox
