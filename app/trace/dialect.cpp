#include "trace/dialect.h"

#include "base/text.h"

namespace hitbox {
namespace {

constexpr Dialect kJavaScript{
    .indent = "  ",
    .comment = "//",
    .yes = "true",
    .no = "false",
    .both = "&&",
    .either = "||",
    .negation = "!{}",
    .equal = "===",
    .library = "Math.",
    .maths = "Math.",
    .pi = "Math.PI",
    .infinity = "Infinity",
    .list = "[{1}]",
    .count = "{}.length",
    .record = "{{ {1} }}",
    .lastRecord = "{{ {1} }}",
    .namedMember = "{}: {}",
    .routine = "function {1}({2}) {{",
    .parameter = "{1}",
    .constant = "const {} = {};",
    .variable = "let {} = {};",
    .assignment = "{} = {};",
    .append = "{}.push({});",
    .condition = "if ({}) {{",
    .returnIf = "if ({}) return {};",
    .forEach = "for (const {} of {}) {{",
    .forCount = "for (let {0} = 0; {0} < {1}; {0}++) {{",
    .result = "return {};",
    .end = "}",
};

constexpr Dialect kPython{
    .snakeCase = true,
    .indent = "    ",
    .comment = "#",
    .yes = "True",
    .no = "False",
    .both = "and",
    .either = "or",
    .negation = "not {}",
    .equal = "==",
    .maths = "math.",
    .pi = "math.pi",
    .infinity = "math.inf",
    .remainder = "math.fmod",
    .list = "[{1}]",
    .count = "len({})",
    .record = "{}({})",
    .lastRecord = "{}({})",
    .namedMember = "{1}",
    .routine = "def {1}({2}):",
    .parameter = "{1}",
    .constant = "{} = {}",
    .variable = "{} = {}",
    .assignment = "{} = {}",
    .append = "{}.append({})",
    .condition = "if {}:",
    .returnIf = "if {}: return {}",
    .forEach = "for {} in {}:",
    .forCount = "for {} in range({}):",
    .result = "return {}",
};

constexpr Dialect kCpp{
    .pointsOnNumbers = true,
    .indent = "  ",
    .comment = "//",
    .yes = "true",
    .no = "false",
    .both = "&&",
    .either = "||",
    .negation = "!{}",
    .equal = "==",
    .library = "std::",
    .maths = "std::",
    .pi = "M_PI",
    .infinity = "HUGE_VAL",
    .remainder = "std::fmod",
    .list = "{}{{{}}}",
    .count = "int({}.size())",
    .record = "{}{{{}}}",
    .lastRecord = "{{{1}}}",
    .namedMember = "{1}",
    .routine = "{} {}({}) {{",
    .parameter = "{} {}",
    .constant = "auto {} = {};",
    .variable = "auto {} = {};",
    .assignment = "{} = {};",
    .append = "{}.push_back({});",
    .condition = "if ({}) {{",
    .returnIf = "if ({}) return {};",
    .forEach = "for (auto {} : {}) {{",
    .forCount = "for (int {0} = 0; {0} < {1}; {0}++) {{",
    .result = "return {};",
    .end = "}",
};

constexpr Dialect kPlain{
    .yes = "true",
    .no = "false",
    .both = "and",
    .either = "or",
    .negation = "not {}",
    .equal = "==",
    .pi = "π",
    .infinity = "∞",
    .list = "[{1}]",
    .record = "({1})",
    .lastRecord = "({1})",
    .namedMember = "{1}",
};

}  // namespace

std::string Dialect::spell(std::string_view name) const {
    if (!snakeCase) return std::string(name);
    std::string snake;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z') snake += '_';
        snake += letter;
    }
    return lowerCase(snake);
}

const Dialect& dialectOf(Language language) {
    switch (language) {
        case Language::Python: return kPython;
        case Language::Cpp: return kCpp;
        case Language::JavaScript: break;
    }
    return kJavaScript;
}

const Dialect& plainDialect() {
    return kPlain;
}

}  // namespace hitbox
