#include "ui/toolkit/syntax.h"

#include <algorithm>

namespace hitbox {
namespace {

constexpr std::array<std::string_view, 35> kKeywords{
    "False",    "True",    "auto",   "bool",   "break",  "case",      "class", "const",  "continue",
    "def",      "default", "do",     "double", "else",   "export",    "false", "for",    "from",
    "function", "if",      "import", "let",    "new",    "null",      "of",    "return", "static",
    "struct",   "switch",  "this",   "true",   "typeof", "undefined", "var",   "while"};

constexpr Ink kNumberInk = Ink::Miss;

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}
bool isNameLetter(char letter) {
    return letter == '_' || letter == '$' || isDigit(letter) || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') ||
           static_cast<unsigned char>(letter) >= 0x80;
}

Token firstToken(std::string_view rest, bool& inComment) {
    if (inComment || rest.starts_with("/*")) {
        const size_t close = rest.find("*/", inComment ? 0 : 2);
        inComment = close == std::string_view::npos;
        return {rest.substr(0, inComment ? close : close + 2), Ink::Muted};
    }
    if (rest.starts_with("//") || rest.starts_with("# ")) return {rest, Ink::Muted};
    size_t end = 1;
    if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`') {
        while (end < rest.size() && rest[end] != rest[0]) end += rest[end] == '\\' ? 2 : 1;
        return {rest.substr(0, end + 1), Ink::Warning};
    }
    if (!isNameLetter(rest[0])) return {rest.substr(0, 1)};
    while (end < rest.size() && (isNameLetter(rest[end]) || (isDigit(rest[0]) && rest[end] == '.'))) ++end;
    const std::string_view word = rest.substr(0, end);
    if (isDigit(word[0])) return {word, kNumberInk};
    return {word, std::binary_search(kKeywords.begin(), kKeywords.end(), word) ? Ink::Accent : Ink::Text};
}

}  // namespace

std::vector<Token> colouredTokens(std::string_view line, bool& inComment) {
    std::vector<Token> tokens;
    for (; !line.empty(); line.remove_prefix(tokens.back().text.size())) tokens.push_back(firstToken(line, inComment));
    return tokens;
}

}  // namespace hitbox
