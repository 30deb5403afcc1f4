#include "ui/toolkit/page_syntax.h"

#include <algorithm>

#include "base/text.h"
#include "base/toml_quoted.h"

namespace hitbox {
namespace {

// What `closing` is within a page, besides the quotes of a long string. It is empty before the front matter.
constexpr std::string_view kInFrontMatter = "+++";
constexpr std::string_view kInDialogue = "\n";
constexpr std::string_view kInFence = "```";

constexpr std::array<std::string_view, 2> kLongQuotes{R"(""")", "'''"};

Token firstTomlToken(std::string_view rest, std::string_view& closing) {
    size_t opening = 0;
    for (const std::string_view quotes : kLongQuotes) {
        if (closing.empty() && rest.starts_with(quotes)) opening = (closing = quotes).size();
    }
    if (!closing.empty()) {
        const size_t close = rest.find(closing, opening);
        if (close == std::string_view::npos) return {rest};
        return {rest.substr(0, close + std::exchange(closing, "").size())};
    }
    if (rest[0] == '#') return {rest, Ink::Muted};
    if (rest[0] == '"' || rest[0] == '\'') return {rest.substr(0, endOfQuoted(rest, 0))};
    const size_t end = rest.find_first_of(" =,[]{}#\"'");
    if (end == 0) return {rest.substr(0, 1), Ink::Muted};
    const bool isKey = end != std::string_view::npos && trimmed(rest.substr(end)).starts_with('=');
    return {rest.substr(0, end), isKey ? Ink::Accent : Ink::Miss};
}

Token firstProseToken(std::string_view rest) {
    struct Bracket {
        char opening;
        char closing;
        Ink ink;
    };
    constexpr std::array kBrackets{Bracket{'[', ']', Ink::Warning}, Bracket{'{', '}', Ink::Miss},
                                   Bracket{'`', '`', Ink::Miss}};
    for (const Bracket& bracket : kBrackets) {
        const size_t close = rest[0] == bracket.opening ? rest.find(bracket.closing, 1) : std::string_view::npos;
        if (close != std::string_view::npos) return {rest.substr(0, close + 1), bracket.ink};
    }
    if (rest[0] == '*') return {rest.substr(0, 1), Ink::Muted};
    const bool escapes = rest.starts_with("\\[") || rest.starts_with("\\{");
    return {rest.substr(0, rest.find_first_of("[{`*\\", escapes ? 2 : 1))};
}

std::vector<Token> dialogueTokens(std::string_view line) {
    constexpr size_t kLongestName = 24;
    std::vector<Token> tokens;
    const size_t colon = line.find(':');
    if (colon <= kLongestName && line.find_first_of("[{`*,.!") > colon && words(line.substr(0, colon)).size() <= 2) {
        tokens.push_back({line.substr(0, colon + 1), Ink::Accent});
        line.remove_prefix(colon + 1);
    }
    for (; !line.empty(); line.remove_prefix(tokens.back().text.size())) tokens.push_back(firstProseToken(line));
    return tokens;
}

}  // namespace

std::vector<Token> tomlTokens(std::string_view line, std::string_view& closing) {
    if (closing.empty() && line.starts_with('[') && trimmed(line).ends_with(']')) return {{line, Ink::Warning}};
    std::vector<Token> tokens;
    for (; !line.empty(); line.remove_prefix(tokens.back().text.size()))
        tokens.push_back(firstTomlToken(line, closing));
    return tokens;
}

std::vector<Token> pageTokens(std::string_view line, std::string_view& closing) {
    const std::string_view bare = trimmed(line);
    if (closing == kInDialogue || closing == kInFence) {
        if (bare.starts_with(kInFence)) closing = closing == kInFence ? kInDialogue : kInFence;
        if (bare.starts_with(kInFence) || bare == "---") return {{line, Ink::Muted}};
        return closing == kInFence ? std::vector<Token>{{line, Ink::Miss}} : dialogueTokens(line);
    }
    if (bare == kInFrontMatter) {
        closing = closing.empty() ? kInFrontMatter : kInDialogue;
        return {{line, Ink::Muted}};
    }
    if (closing.empty()) return {{line}};
    if (closing == kInFrontMatter) closing = "";
    std::vector<Token> tokens = tomlTokens(line, closing);
    if (closing.empty()) closing = kInFrontMatter;
    return tokens;
}

}  // namespace hitbox
