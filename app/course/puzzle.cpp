#include "course/puzzle.h"

#include <algorithm>
#include <cctype>

namespace hitbox {
namespace {

/// A field keeps its dot, so that `r.left` is not taken for `left`.
std::vector<std::string> codeNamesIn(std::string_view line) {
    std::string spaced;
    for (const char letter : line) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '.') spaced += ' ';
        spaced += std::isalnum(byte) || byte >= 0x80 || letter == '_' || letter == '$' || letter == '.' ? letter : ' ';
    }
    const std::vector<std::string_view> names = words(spaced);
    return {names.begin(), names.end()};
}

/// Empty unless the line starts as `const name`, `let name` or Python's `name = ` does.
std::string nameMadeBy(const std::string& line) {
    const std::vector<std::string> names = codeNamesIn(line);
    if (names.size() > 1 && (names[0] == "const" || names[0] == "let")) return names[1];
    return !names.empty() && line.starts_with(names[0] + " = ") ? names[0] : "";
}

}  // namespace

std::string Puzzle::code(const Filling& filling) const {
    std::string text;
    for (const PuzzleRow& row : rows) {
        for (size_t blank = 0; blank < row.blanks(); ++blank)
            text += row.texts[blank] + filling[row.firstBlank + blank];
        text += row.texts.back() + "\n";
    }
    return text;
}

std::string Puzzle::source(const Filling& filling) const {
    const std::string shown = code(filling);
    std::string text = before;
    for (const std::string_view line : split(std::string_view(shown).substr(0, shown.size() - 1), '\n'))
        text.append(indent).append(line).append("\n");
    return text + after;
}

std::optional<size_t> Puzzle::rowAtLine(int line) const {
    const ptrdiff_t row = line - 1 - std::count(before.begin(), before.end(), '\n');
    return row >= 0 && row < std::ssize(rows) ? std::optional(static_cast<size_t>(row)) : std::nullopt;
}

std::optional<EarlyUse> findEarlyUse(const Filling& lines) {
    for (size_t line = 0; line < lines.size(); ++line) {
        const std::vector<std::string> used = codeNamesIn(lines[line]);
        for (size_t later = line + 1; later < lines.size(); ++later) {
            const std::string name = nameMadeBy(lines[later]);
            if (std::find(used.begin(), used.end(), name) != used.end()) return EarlyUse{line, name};
        }
    }
    return std::nullopt;
}

bool isComplete(const Filling& filling) {
    return std::none_of(filling.begin(), filling.end(), [](const std::string& text) { return trimmed(text).empty(); });
}

Filling withLineMoved(Filling filling, size_t from, size_t to) {
    std::string line = std::move(filling[from]);
    filling.erase(filling.begin() + static_cast<ptrdiff_t>(from));
    filling.insert(filling.begin() + static_cast<ptrdiff_t>(to), std::move(line));
    return filling;
}

std::string withPieceAdded(std::string line, std::string_view piece) {
    const bool joins = line.empty() || std::string_view(" (.!").find(line.back()) != std::string_view::npos ||
                       piece.find_first_of("),;.:") == 0;
    return line.append(joins ? "" : " ").append(piece);
}

}  // namespace hitbox
