#pragma once

#include "course/course.h"

namespace hitbox {

/// The whole course as one printable HTML file: dialogue, figures and questions, then an answer key.
std::string courseHandout(const Course& course);

}  // namespace hitbox
