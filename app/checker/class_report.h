#pragma once

#include "checker/code_report.h"

// What `hitbox check-code` prints. Every result ends with a newline.

namespace hitbox {

struct FileReport {
    std::string file;
    CodeReport report;
    std::string learner;
};

/// One JSON object on one line.
std::string jsonLine(const FileReport& entry);

std::string csvHeader();

/// A cell that a spreadsheet would take for a formula is prefixed with an apostrophe.
std::string csvRow(const FileReport& entry);

/// A row for each file, then the totals and a count of each mistake. A single file gets its whole story instead.
std::string classTable(std::span<const FileReport> entries);

}  // namespace hitbox
