#pragma once

#include "course/course.h"
#include "course/facts.h"
#include "ui/toolkit/column.h"

// How a lesson's words are drawn.

namespace hitbox {

std::vector<TextRun> proseRuns(const Prose& prose, const FactWriter& facts, FontRole plain = FontRole::Body);
void drawTurn(Column& column, const Turn& turn, const Cast& cast, const FactWriter& facts);

/// The one that a page's dialogue and task are in.
std::string languageOfPage(const Page& page, const Course& course);

}  // namespace hitbox
