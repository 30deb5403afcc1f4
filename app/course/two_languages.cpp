#include "course/two_languages.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/message.h"
#include "base/text.h"

namespace hitbox {
namespace {

/// From its opening line up to the line after its closing one.
struct CodeFence {
    size_t start = 0;
    size_t end = 0;
    std::optional<Language> language;
};

std::optional<Language> languageOfFence(std::string_view label) {
    const std::string name = lowerCase(trimmed(label));
    if (name == "js" || name == "javascript") return Language::JavaScript;
    if (name == "py" || name == "python") return Language::Python;
    return std::nullopt;
}

std::vector<CodeFence> codeFencesIn(const std::vector<std::string_view>& lines) {
    std::vector<CodeFence> fences;
    std::string_view opening;
    for (size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = trimmed(lines[index]);
        const std::string_view marks = line.substr(0, line.find_first_not_of(line.starts_with('~') ? '~' : '`'));
        if (marks.size() < 3) continue;
        if (opening.empty()) {
            opening = marks;
            fences.push_back({index, lines.size(), languageOfFence(line.substr(marks.size()))});
        } else if (marks == line && marks.starts_with(opening)) {
            opening = {};
            fences.back().end = index + 1;
        }
    }
    return fences;
}

std::string withOneFenceOfEachPair(Language language, const std::string& text) {
    if (text.find("```") == std::string::npos && text.find("~~~") == std::string::npos) return text;
    std::vector<std::string_view> lines = split(text, '\n');
    const std::vector<CodeFence> fences = codeFencesIn(lines);
    const auto at = [&](size_t index) { return lines.begin() + static_cast<ptrdiff_t>(index); };
    for (size_t index = 0; index + 1 < fences.size(); ++index) {
        const CodeFence& first = fences[index];
        const CodeFence& second = fences[index + 1];
        const bool adjacent =
            std::all_of(at(first.end), at(second.start), [](std::string_view line) { return trimmed(line).empty(); });
        if (!adjacent || !first.language || !second.language || first.language == second.language) continue;
        const CodeFence& unwanted = first.language == language ? second : first;
        std::fill(at(unwanted.start), at(unwanted.end), std::string_view());
        ++index;
    }
    std::string kept;
    for (const std::string_view line : lines) kept.append(line).append("\n");
    kept.pop_back();
    return kept;
}

enum class Passages { Keep, Drop };

std::string withPassages(Passages fate, const std::string& name, const std::string& text, const std::string& file) {
    if (text.find('<') == std::string::npos) return text;
    const std::string opening = "<" + name + ">";
    const std::string closing = "</" + name + ">";
    std::string folded = text;
    for (char& letter : folded) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
    const auto refuse = [&](size_t at) {
        const auto line = std::count(text.begin(), text.begin() + static_cast<ptrdiff_t>(at), '\n') + 1;
        throw InputError(
            {file, static_cast<int>(line), tr("{} and {} must come in pairs, on one line", opening, closing)});
    };
    std::string kept;
    for (size_t done = 0;;) {
        const size_t start = folded.find(opening, done);
        const size_t end = folded.find(closing, done);
        if (start == std::string::npos && end == std::string::npos) return kept.append(text, done);
        if (end < start || end == std::string::npos) refuse(std::min(start, end));
        const size_t inside = start + opening.size();
        const std::string_view passage = std::string_view(folded).substr(inside, end - inside);
        if (passage.find('\n') != std::string_view::npos || passage.find(opening) != std::string_view::npos)
            refuse(start);
        kept.append(text, done, start - done);
        if (fate == Passages::Keep) kept.append(text, inside, passage.size());
        done = end + closing.size();
    }
}

}  // namespace

std::string pageTextIn(Language language, const std::string& text, const std::string& file) {
    const auto fateOf = [&](Language own) { return own == language ? Passages::Keep : Passages::Drop; };
    const std::string fenced = withOneFenceOfEachPair(language, text);
    return withPassages(fateOf(Language::Python), "python",
                        withPassages(fateOf(Language::JavaScript), "js", fenced, file), file);
}

}  // namespace hitbox
