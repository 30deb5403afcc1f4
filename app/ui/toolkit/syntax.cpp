#include "ui/toolkit/syntax.h"

#include <algorithm>
#include <utility>

#include "ui/toolkit/page_syntax.h"

namespace hitbox {
namespace {

constexpr std::array<std::string_view, 41> kKeywords{
    "False",   "True", "auto",   "bool",   "boolean",   "break", "case", "class",   "const",  "continue", "def",
    "default", "do",   "double", "else",   "export",    "false", "for",  "foreach", "from",   "function", "if",
    "import",  "in",   "int",    "let",    "new",       "null",  "of",   "public",  "return", "static",   "struct",
    "switch",  "this", "true",   "typeof", "undefined", "using", "var",  "while"};

constexpr auto kPythonKeywords = std::to_array<std::string_view>(
    {"False", "None",   "True", "and",  "as",     "assert",   "break", "class", "continue",
     "def",   "del",    "elif", "else", "except", "finally",  "for",   "from",  "global",
     "if",    "import", "in",   "is",   "lambda", "nonlocal", "not",   "or",    "pass",
     "raise", "return", "self", "try",  "while",  "with",     "yield"});

constexpr std::array<std::string_view, 2> kTripleQuotes{R"(""")", "'''"};

constexpr Ink kNumberInk = Ink::Miss;

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}
bool isNameLetter(char letter) {
    return letter == '_' || letter == '$' || isDigit(letter) || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') ||
           static_cast<unsigned char>(letter) >= 0x80;
}

bool isKeyword(std::string_view word, CodeStyle style) {
    if (style == CodeStyle::Python) return std::binary_search(kPythonKeywords.begin(), kPythonKeywords.end(), word);
    return std::binary_search(kKeywords.begin(), kKeywords.end(), word);
}

/// What would close the passage that starts here, which is as long as its opening; empty if none starts.
std::string_view closingOfPassage(std::string_view rest, CodeStyle style) {
    if (style == CodeStyle::Braces) return rest.starts_with("/*") ? "*/" : "";
    for (const std::string_view quotes : kTripleQuotes) {
        if (rest.starts_with(quotes)) return quotes;
    }
    return "";
}

Token firstToken(std::string_view rest, CodeStyle style, std::string_view& closing) {
    const size_t opening = closing.empty() ? (closing = closingOfPassage(rest, style)).size() : 0;
    if (!closing.empty()) {
        const size_t close = rest.find(closing, opening);
        if (close == std::string_view::npos) return {rest, Ink::Muted};
        return {rest.substr(0, close + std::exchange(closing, "").size()), Ink::Muted};
    }
    // A listing in any language is coloured as Braces, and Python's has comments too.
    if (style == CodeStyle::Python ? rest.starts_with('#') : rest.starts_with("//") || rest.starts_with("# "))
        return {rest, Ink::Muted};
    size_t end = 1;
    if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`') {
        while (end < rest.size() && rest[end] != rest[0]) end += rest[end] == '\\' ? 2 : 1;
        return {rest.substr(0, end + 1), Ink::Warning};
    }
    if (!isNameLetter(rest[0])) return {rest.substr(0, 1)};
    while (end < rest.size() && (isNameLetter(rest[end]) || (isDigit(rest[0]) && rest[end] == '.'))) ++end;
    const std::string_view word = rest.substr(0, end);
    if (isDigit(word[0])) return {word, kNumberInk};
    return {word, isKeyword(word, style) ? Ink::Accent : Ink::Text};
}

}  // namespace

std::vector<Token> colouredTokens(std::string_view line, CodeStyle style, std::string_view& closing) {
    if (style == CodeStyle::Toml) return tomlTokens(line, closing);
    if (style == CodeStyle::Page) return pageTokens(line, closing);
    std::vector<Token> tokens;
    for (; !line.empty(); line.remove_prefix(tokens.back().text.size()))
        tokens.push_back(firstToken(line, style, closing));
    return tokens;
}

bool mayOpenPassage(std::string_view line) {
    const auto has = [&](std::string_view opening) { return line.find(opening) != std::string_view::npos; };
    return has("/*") || std::any_of(kTripleQuotes.begin(), kTripleQuotes.end(), has);
}

}  // namespace hitbox
