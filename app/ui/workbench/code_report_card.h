#pragma once

#include "checker/code_report.h"
#include "ui/toolkit/column.h"
#include "ui/workbench/shell.h"

namespace hitbox {

std::string codeHeadline(const CodeReport& report);

/// The checker's verdict, the mentor's advice and the console's lines. The page `here` is not linked to.
/// Returns the function that the learner picks, where the report offers a choice.
std::optional<std::string> drawCodeReport(Column& column, Shell& shell, const CodeReport& report, const Page* here);

}  // namespace hitbox
