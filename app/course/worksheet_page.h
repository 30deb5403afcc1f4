#pragma once

#include "course/course.h"
#include "figure/svg_images.h"

// The three things that one page can put on paper. Only the first is safe beside the question.

namespace hitbox {

/// The figure, the dialogue up to the task, and the task. `before` is the page above it on the sheet, if any.
std::string questionHtml(const Page& asWritten, const Page* before, const Cast& cast, SvgImages& images);

/// What is said after the task. It often has the answer in it.
std::string closingHtml(const Page& page, const Cast& cast);

enum class KeyDetail {
    Brief,
    Full  ///< Also the replies to wrong answers, and the picture as the page ends.
};

/// The answer, and then the closing words. The page must have a task.
std::string answerHtml(const Page& page, const Cast& cast, KeyDetail detail, SvgImages& images);

}  // namespace hitbox
