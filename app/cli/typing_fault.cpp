#include "cli/typing_fault.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "platform/files.h"

namespace hitbox {
namespace {

/// The first character that withPlainPunctuation() would change; empty if there is none.
std::string firstLookalike(std::string_view text) {
    for (size_t at = 0; at < text.size();) {
        std::string letter;
        appendUtf8(letter, nextCodePoint(text, at));
        if (withPlainPunctuation(letter) != letter) return letter;
    }
    return "";
}

bool isOptionOrCommand(std::string_view word) {
    const size_t name = word.find_first_not_of('-');
    if (name == 0 || name == std::string_view::npos) return indexOfName(word, kCommandNames).has_value();
    return std::isalpha(static_cast<unsigned char>(word[name])) != 0;
}

/// Whether the argument would have been an option or a command, if typed plainly.
bool hidesOptionOrCommand(std::string_view argument) {
    const std::string_view name = argument.substr(0, argument.find('='));
    if (firstLookalike(name).empty()) return false;
    const std::string plain = withPlainPunctuation(name);
    const std::vector<std::string_view> pieces = words(plain);
    return std::any_of(pieces.begin(), pieces.end(), isOptionOrCommand);
}

}  // namespace

std::string typingFault(const std::string& argument) {
    const std::string advice = typographyAdvice(argument);
    if (advice.empty() || pathKind(argument) != PathKind::Missing) return "";
    return fmt::format("{}: {}", inQuotes(argument), advice);
}

std::string withTypingFault(const std::string& error, std::span<const std::string> arguments) {
    for (const std::string& argument : arguments) {
        std::string fault = typingFault(argument);
        if (!fault.empty() && hidesOptionOrCommand(argument)) return fault;
    }
    for (const std::string& argument : arguments) {
        // The reader of shapes knows which of a shape's characters matter.
        const bool isShape = argument.find(':') != std::string::npos;
        if (isShape || typingFault(argument).empty()) continue;
        const std::string advice = typographyAdvice(argument);
        const bool isBlamed = error.find(firstLookalike(argument)) != std::string::npos;
        if (isBlamed && error.find(advice) == std::string::npos) return withAdvice(error, advice);
    }
    return error;
}

}  // namespace hitbox
