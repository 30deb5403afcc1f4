#include "trace/dialect.h"

#include <fmt/format.h>

#include <cctype>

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
    .listType = "std::vector<{}>",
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

constexpr Dialect kJava{
    .pointsOnNumbers = true,
    .indent = "  ",
    .comment = "//",
    .keywords = " assert byte final native package transient ",
    .flagType = "boolean",
    .listType = "List<{}>",
    .boxesItems = true,
    .yes = "true",
    .no = "false",
    .both = "&&",
    .either = "||",
    .negation = "!{}",
    .equal = "==",
    .library = "Math.",
    .maths = "Math.",
    .pi = "Math.PI",
    .infinity = "Double.POSITIVE_INFINITY",
    .list = "new ArrayList<>(List.of({1}))",
    .emptyList = "new ArrayList<>()",
    .item = "{}.get({})",
    .count = "{}.size()",
    .record = "new {}({})",
    .lastRecord = "new {}({})",
    .namedMember = "{1}",
    .routine = "static {} {}({}) {{",
    .parameter = "{} {}",
    .constant = "{2} {0} = {1};",
    .variable = "{2} {0} = {1};",
    .assignment = "{} = {};",
    .append = "{}.add({});",
    .condition = "if ({}) {{",
    .returnIf = "if ({}) return {};",
    .forEach = "for ({2} {0} : {1}) {{",
    .forCount = "for (int {0} = 0; {0} < {1}; {0}++) {{",
    .result = "return {};",
    .end = "}",
};

constexpr Dialect kCSharp{
    .capitalFunctions = true,
    .pointsOnNumbers = true,
    .indent = "  ",
    .comment = "//",
    .keywords = " as base byte checked event fixed internal is lock object out params ref string ",
    .listType = "List<{}>",
    .yes = "true",
    .no = "false",
    .both = "&&",
    .either = "||",
    .negation = "!{}",
    .equal = "==",
    .library = "Math.",
    .maths = "Math.",
    .pi = "Math.PI",
    .infinity = "double.PositiveInfinity",
    .list = "new {} {{ {} }}",
    .emptyList = "new {}()",
    .count = "{}.Count",
    .record = "new {} {{ {} }}",
    .lastRecord = "new {} {{ {} }}",
    .namedMember = "{} = {}",
    .namesEveryMember = true,
    .routine = "public static {} {}({}) {{",
    .parameter = "{} {}",
    .constant = "{2} {0} = {1};",
    .variable = "{2} {0} = {1};",
    .assignment = "{} = {};",
    .append = "{}.Add({});",
    .condition = "if ({}) {{",
    .returnIf = "if ({}) return {};",
    .forEach = "foreach ({2} {0} in {1}) {{",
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
    if (!keywords.empty() && keywords.find(fmt::format(" {} ", name)) != std::string_view::npos)
        return fmt::format("{}_", name);
    if (!snakeCase) return std::string(name);
    std::string snake;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z') snake += '_';
        snake += letter;
    }
    return lowerCase(snake);
}

std::string Dialect::spellFunction(std::string_view name) const {
    if (!capitalFunctions) return spell(name);
    std::string capitalised(name);
    capitalised.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
    return capitalised;
}

std::string Dialect::nameOf(const ValueType& type) const {
    switch (type.form) {
        case ValueType::Form::Number: return "double";
        case ValueType::Form::Whole: return "int";
        case ValueType::Form::Flag: return std::string(flagType);
        case ValueType::Form::Record: return std::string(type.name);
        case ValueType::Form::List: break;
    }
    constexpr std::array kBoxes{"Double", "Integer", "Boolean"};  // In the order of the forms.
    const bool boxed = boxesItems && !type.item->hasParts();
    return fmt::format(fmt::runtime(listType),
                       boxed ? kBoxes[static_cast<size_t>(type.item->form)] : nameOf(*type.item));
}

const Dialect& dialectOf(Language language) {
    switch (language) {
        case Language::Python: return kPython;
        case Language::Cpp: return kCpp;
        case Language::Java: return kJava;
        case Language::CSharp: return kCSharp;
        case Language::JavaScript: break;
    }
    return kJavaScript;
}

const Dialect& plainDialect() {
    return kPlain;
}

}  // namespace hitbox
