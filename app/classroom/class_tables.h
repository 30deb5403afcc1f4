#pragma once

#include "classroom/homework.h"
#include "classroom/standing.h"

// The class as text. Every result ends with a line end.

namespace hitbox {

struct ClassFindings {
    const ClassWork& work;
    const Course& course;
    const ClassStanding& standing;
    const Homework* homework = nullptr;  ///< Null if the code was not checked.
};

/// One JSON object on a line for each learner.
std::string classJson(const ClassFindings& findings);

/// Where the decimal sign is a comma, Excel parts cells only at semicolons.
enum class CsvSeparator : char { Comma = ',', Semicolon = ';' };

/// A row for each learner, as Excel reads it: with a byte-order mark, CRLF, and no cell that would run as a formula.
std::string classCsv(const ClassFindings& findings, CsvSeparator separator = CsvSeparator::Comma);

/// For a terminal: the learners, where most are stuck, the commonest wrong answers, and the code by mistake.
std::string classText(const ClassFindings& findings);

}  // namespace hitbox
