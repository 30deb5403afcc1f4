#pragma once

#include "checker/code_report.h"
#include "ui/toolkit/column.h"
#include "ui/workbench/shell.h"

namespace hitbox {

std::string codeHeadline(const CodeReport& report);

/// What the learner chose to do about a report.
struct ReportChoice {
    std::optional<std::string> function;
    std::optional<Convention> convention;
    const CodeTask* task = nullptr;
};

/// The checker's verdict, the mentor's advice and the console's lines. The page `here` is not linked to, and keeps to
/// its own task and convention.
ReportChoice drawCodeReport(Column& column, Shell& shell, const CodeReport& report, const Page* here);

}  // namespace hitbox
