#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hitbox {

/// Quoted where it must be. A cell that a spreadsheet would take for a formula is prefixed with an apostrophe.
std::string csvCell(std::string_view text);

using TableRow = std::vector<std::string>;

/// In columns, for a terminal. Every row has as many cells as the first.
std::string alignedRows(const std::vector<TableRow>& rows);

}  // namespace hitbox
