#pragma once

#include <string_view>
#include <vector>

#include "base/input_error.h"
#include "course/direction_source.h"

namespace hitbox {

/// Short rows are filled up to the width of the first, so a few kilobytes could otherwise make millions of cells.
inline constexpr size_t kMostTableCells = 500'000;

/// md4c's flags for the Markdown of lessons.
unsigned markdownDialect();

struct MarkdownSource {
    std::string text;  ///< Has the same lines as what was written.
    std::vector<Problem> warnings;
    std::vector<WrittenDirection> directions;  ///< They are no longer in the text.
};

/// Rewrites a page's dialogue, as people type and paste it, into the Markdown that they meant. In fenced code, only
/// no-break spaces that indent are changed. `start` gives the file and the line at which `text` begins.
MarkdownSource meantMarkdown(std::string_view text, const Problem& start, bool pageHasTask, Verbs verbs);

}  // namespace hitbox
