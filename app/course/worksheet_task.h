#pragma once

#include "course/course.h"
#include "course/facts.h"

// What a page's task becomes on paper.

namespace hitbox {

/// Whether its answer is drawn on the page's figure.
bool isDrawnOnPaper(const Page& page);

/// The question, with room for its answer. A task that needs the program says so.
std::string taskHtml(const Page& page, const FactWriter& facts);

/// The right answer in words, numbers or code.
std::string solutionHtml(const Page& page, const FactWriter& facts);

/// What the mentor says to each wrong answer that the page foresees.
std::string wrongAnswersHtml(const Task& task, const FactWriter& facts);

}  // namespace hitbox
