// The only file that sees toml++, which is slow to compile. It is built from its headers with its assertions off:
// some of them fire on malformed input that the parser goes on to report properly.
#undef NDEBUG  // With it, the assertions would become assumptions for the optimiser.
#undef TOML_HEADER_ONLY
#undef TOML_SHARED_LIB
#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#define TOML_ASSERT(condition) static_cast<void>(0)

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

#include "base/text.h"
#include "base/toml_field.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

/// The end of the string or comment that starts at `at`.
size_t endOfQuoted(std::string_view text, size_t at) {
    const char quote = text[at];
    if (quote == '#') return std::min(text.find('\n', at), text.size());
    const bool triple = text.substr(at, 3) == std::string(3, quote);
    const std::string closer(triple ? 3 : 1, quote);
    for (at += closer.size(); at < text.size(); ++at) {
        if (text.substr(at, closer.size()) == closer) {
            return triple ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
        }
        if (text[at] == '\n' && !triple) return at;
        if (text[at] == '\\' && quote == '"') ++at;
    }
    return text.size();
}

/// toml++ recurses once for each bracket and each dot of a key, so depth is refused before it starts. Characters
/// beyond ASCII belong only in strings and comments; naming the usual ones helps more than "unexpected character".
void screen(std::string_view text, const std::string& file, int firstLine) {
    int brackets = 0;
    int dots = 0;
    for (size_t at = 0; at < text.size();) {
        const auto refuse = [&, start = at](const std::string& cause) {
            const auto lines = std::count(text.begin(), text.begin() + static_cast<ptrdiff_t>(start), '\n');
            throw InputError({file, firstLine + static_cast<int>(lines), cause});
        };
        if (text[at] == '"' || text[at] == '\'' || text[at] == '#') {
            at = endOfQuoted(text, at);
            continue;
        }
        const size_t start = at;
        const char32_t letter = nextCodePoint(text, at);
        if (letter == U'[' || letter == U'{') ++brackets;
        if (letter == U']' || letter == U'}') brackets = std::max(0, brackets - 1);
        if (letter == U'.') ++dots;
        if (letter == U'\n' || letter == U',' || letter == U'=') dots = 0;
        if (std::max(brackets, dots) > kMaxNesting) refuse(fmt::format("nested more than {} deep", kMaxNesting));
        if (letter >= U'‘' && letter <= U'„') refuse("this is a curly quote; use a straight one (\")");
        if (letter == U'−' || letter == U'–') refuse("this is a typographic dash; use a plain minus (-)");
        if (letter == 0xA0) refuse("this line has a no-break space; use a plain one");
        if (letter >= 0x80) refuse(inQuotes(text.substr(start, at - start)) + " can stand only inside quotes");
    }
}

/// A guess at the fix, from the look of the line that toml++ refused.
std::string_view adviceFor(std::string_view line) {
    const size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
        return line.find(':') == std::string_view::npos ? "" : "; write key = value, not key: value";
    }
    const std::string value = lowerCase(trimmed(line.substr(equals + 1)));
    if (value.empty()) return "; the value is missing";
    if (value == "true" || value == "false") return "; write true or false in lower case";
    if (value.find_first_not_of("-0123456789,") == std::string::npos && value.find(',') != std::string::npos) {
        return "; write decimals with a point, and no thousands separator";
    }
    return value[0] >= 'a' && value[0] <= 'z' ? "; text needs double quotes around it" : "";
}

}  // namespace

struct TomlConverter {
    std::shared_ptr<const std::string> file;
    int firstLine;

    TomlField convert(const toml::node& node, const std::string& key) const {
        using Kind = TomlField::Kind;
        TomlField field;
        field.file_ = file;
        field.line_ = firstLine + std::max(1, static_cast<int>(node.source().begin.line)) - 1;
        field.key_ = key;
        if (const auto* table = node.as_table()) {
            for (const auto& entry : *table)
                field.children_.push_back(convert(entry.second, lowerCase(entry.first.str())));
            refuseTwins(field.children_);
        } else if (const auto* list = node.as_array()) {
            field.kind_ = Kind::List;
            for (const toml::node& item : *list) field.children_.push_back(convert(item, key));
        } else if (const auto* text = node.as_string()) {
            field.kind_ = Kind::Text;
            field.text_ = text->get();
        } else if (const auto* flag = node.as_boolean()) {
            field.kind_ = Kind::Flag;
            field.number_ = flag->get() ? 1 : 0;
        } else if (node.is_number()) {
            field.kind_ = Kind::Number;
            field.number_ =
                node.is_integer() ? static_cast<double>(node.as_integer()->get()) : node.as_floating_point()->get();
        } else {
            field.kind_ = Kind::Date;
        }
        return field;
    }

    /// Leaves the entries in the order of the file, so that the first fault is the first reported.
    static void refuseTwins(std::vector<TomlField>& entries) {
        std::sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) { return a.key_ < b.key_; });
        for (size_t index = 1; index < entries.size(); ++index) {
            const TomlField& one = entries[index - 1];
            const TomlField& other = entries[index];
            if (one.key_ != other.key_) continue;
            (one.line_ > other.line_ ? one : other)
                .fail(inQuotes(one.key_) + " is given twice, in different letter case");
        }
        std::stable_sort(entries.begin(), entries.end(),
                         [](const auto& a, const auto& b) { return a.line_ < b.line_; });
    }
};

TomlField TomlField::parse(std::string_view text, const std::string& file, int firstLine) {
    screen(text, file, firstLine);
    try {
        return TomlConverter{std::make_shared<const std::string>(file), firstLine}.convert(toml::parse(text), "");
    } catch (const toml::parse_error& error) {
        const std::vector<std::string_view> lines = split(text, '\n');
        const size_t line = std::clamp<size_t>(error.source().begin.line, 1, lines.size());
        throw InputError(
            {file, firstLine + static_cast<int>(line) - 1,
             fmt::format("{}{}", replaced(error.description(), "Error while parsing ", "cannot read this "),
                         adviceFor(lines[line - 1]))});
    }
}

std::string tomlString(const std::string& text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') quoted += '\\';
        const auto byte = static_cast<unsigned char>(letter);
        quoted += byte < 0x20 || byte == 0x7F ? fmt::format("\\u{:04X}", byte) : std::string(1, letter);
    }
    return quoted + '"';
}

}  // namespace hitbox
