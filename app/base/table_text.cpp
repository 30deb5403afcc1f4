#include "base/table_text.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

namespace hitbox {

std::string csvCell(std::string_view text) {
    std::string cell = oneLine(text);
    if (trimmed(cell).find_first_of("=+-@") == 0) cell.insert(0, "'");
    // Semicolons too, which separate cells where the comma is the decimal sign.
    if (cell.find_first_of("\",;") == std::string::npos) return cell;
    return '"' + replaced(cell, "\"", "\"\"") + '"';
}

std::string alignedRows(const std::vector<TableRow>& rows) {
    std::vector<size_t> widths(rows.front().size());
    for (const TableRow& row : rows) {
        for (size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], codePointCount(row[column]));
        }
    }
    std::string text;
    for (const TableRow& row : rows) {
        for (size_t column = 0; column + 1 < row.size(); ++column) {
            text.append(row[column]).append(widths[column] - codePointCount(row[column]) + 2, ' ');
        }
        text.append(row.back()).append("\n");
    }
    return text;
}

}  // namespace hitbox
