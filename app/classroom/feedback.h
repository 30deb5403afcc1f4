#pragma once

#include "base/embedded_file.h"
#include "classroom/homework.h"

namespace hitbox {

/// One HTML file that prints as a sheet of A4 for each of these learners. It needs nothing from elsewhere.
std::string feedbackSheets(std::span<const Learner> learners, const Course& course, const Homework& homework);

std::span<const EmbeddedFile> feedbackStyleFiles();

}  // namespace hitbox
