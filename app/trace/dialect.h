#pragma once

#include <array>
#include <string>
#include <string_view>
#include "trace/value.h"

namespace hitbox {

enum class Language { JavaScript, Python, Cpp, Java, CSharp };
inline constexpr std::array kLanguages{Language::JavaScript, Language::Python, Language::Cpp, Language::Java,
                                       Language::CSharp};
inline constexpr std::array<std::string_view, 5> kLanguageNames{"javascript", "python", "cpp", "java", "csharp"};

/// How a language writes each thing. The texts are format strings, whose values are listed beside them.
struct Dialect {
    bool snakeCase = false;
    bool capitalFunctions = false;
    bool pointsOnNumbers = false;  ///< 2.0 for a number, because 2 would be an int.
    std::string_view indent;
    std::string_view comment;
    std::string_view keywords;  ///< Those that might be a name in a definition, each between spaces.

    // Types.
    std::string_view flagType = "bool";
    std::string_view listType = "{}";  ///< The type of its items.
    bool boxesItems = false;           ///< A list holds Double, and not double.

    // Expressions.
    std::string_view yes, no, both, either;
    std::string_view negation;  ///< The operand.
    std::string_view equal;
    std::string_view library;  ///< Before min and max.
    std::string_view maths;    ///< Before floor, cos and sin.
    std::string_view pi, infinity;
    std::string_view remainder;        ///< The function for numbers that need not be whole; empty where % serves.
    std::string_view list;             ///< Its type, its items.
    std::string_view emptyList;        ///< Its type; empty where `list` serves.
    std::string_view item = "{}[{}]";  ///< The list, the index.
    std::string_view count;            ///< The list.
    std::string_view record;           ///< Its type, its members.
    std::string_view lastRecord;       ///< The same, after `return`.
    std::string_view namedMember;      ///< Its name, its value; for a value that is not a variable of that name.
    bool namesEveryMember = false;     ///< Even for one that is.

    // Statements.
    std::string_view routine;                         ///< Result type, name, parameters.
    std::string_view parameter;                       ///< Type, name.
    std::string_view constant, variable, assignment;  ///< Name, value, type.
    std::string_view append;                          ///< The list, the item.
    std::string_view condition;                       ///< The condition.
    std::string_view returnIf;                        ///< Condition, result.
    std::string_view forEach, forCount;               ///< Name, the list or the count, type.
    std::string_view result;                          ///< The result.
    std::string_view end;                             ///< Of a block; empty if no line marks it.

    /// A camelCase name in this language's style.
    std::string spell(std::string_view name) const;
    std::string spellFunction(std::string_view name) const;

    std::string nameOf(const ValueType& type) const;
};

const Dialect& dialectOf(Language language);

/// For expressions with values in them, which read alike under every listing.
const Dialect& plainDialect();

}  // namespace hitbox
