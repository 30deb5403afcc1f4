#pragma once

#include "course/plan.h"

// Pages as one printable HTML file. Nothing that gives an answer away shares a sheet with the questions.

namespace hitbox {

enum class Answers {
    Last,  ///< The key starts a new sheet, with each page's closing explanation after its answer.
    None,  ///< The closing explanations take the key's place.
    Only   ///< The key alone, with a plan's notes.
};

/// The whole course, with its contents and its GOTOs.
std::string courseHandout(const Course& course, Answers answers = Answers::Last);

std::string planWorksheet(const Plan& plan, const Course& course, Answers answers);

}  // namespace hitbox
