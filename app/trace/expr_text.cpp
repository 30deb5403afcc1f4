#include "trace/expr_text.h"

#include <fmt/format.h>

#include <cmath>

#include "base/number.h"
#include "trace/routine.h"

namespace hitbox {
namespace {

constexpr int kBindingOfProduct = 5;
constexpr int kBindingOfWord = 7;

/// How tightly an operation holds its operands, in every language.
int bindingOf(Operation operation) {
    switch (operation) {
        case Operation::Or: return 1;
        case Operation::And: return 2;
        case Operation::Not:
        case Operation::Less:
        case Operation::LessOrEqual:
        case Operation::Greater:
        case Operation::Equal:
        case Operation::Within:
        case Operation::Clear: return 3;
        case Operation::Add:
        case Operation::Subtract: return 4;
        case Operation::Multiply:
        case Operation::Divide:
        case Operation::Remainder: return kBindingOfProduct;
        case Operation::Negate: return 6;
        default: return kBindingOfWord;
    }
}

}  // namespace

std::string ExprPrinter::operator()(const Expr& expr) const {
    const ExprNode& node = *expr;
    const std::vector<Expr>& parts = node.operands;
    if (substitute_ && node.fetches()) return substitute_(node);
    switch (node.operation) {
        case Operation::Constant: return constant(node);
        case Operation::Variable: return dialect_.spell(node.name);
        case Operation::SpelledOut: return (*this)(parts[substitute_ ? 1 : 0]);
        case Operation::Member: return fmt::format("{}.{}", (*this)(parts[0]), node.name);
        case Operation::Item: return fmt::format(fmt::runtime(dialect_.item), (*this)(parts[0]), (*this)(parts[1]));
        case Operation::Count: return fmt::format(fmt::runtime(dialect_.count), (*this)(parts[0]));
        case Operation::Record: return record(node, dialect_.record);
        case Operation::List: return list(node);
        case Operation::Pi: return std::string(dialect_.pi);
        case Operation::TouchingHits: return std::string(touching_ == Touching::Hit ? dialect_.yes : dialect_.no);
        case Operation::Floor: return libraryCall(dialect_.maths, "floor", node);
        case Operation::SquareRoot: return libraryCall(dialect_.maths, "sqrt", node);
        case Operation::Cosine: return libraryCall(dialect_.maths, "cos", node);
        case Operation::Sine: return libraryCall(dialect_.maths, "sin", node);
        case Operation::Greater: return infix(node, ">");
        case Operation::Call: return dialect_.spellFunction(node.routine->name) + arguments(node);
        case Operation::Negate: return fmt::format("-{}", operand(parts[0], kBindingOfWord, true));
        case Operation::Add: return infix(node, "+");
        case Operation::Subtract: return infix(node, "-");
        case Operation::Multiply: return infix(node, "*");
        case Operation::Divide: return infix(node, "/");
        case Operation::Remainder:
            if (dialect_.remainder.empty() || node.type->form == ValueType::Form::Whole) return infix(node, "%");
            return fmt::format("{}({})", dialect_.remainder, listed(node));
        case Operation::Min: return libraryCall(dialect_.library, "min", node);
        case Operation::Max: return libraryCall(dialect_.library, "max", node);
        case Operation::Equal: return infix(node, dialect_.equal);
        case Operation::Less:
        case Operation::LessOrEqual:
        case Operation::Within:
        case Operation::Clear: return infix(node, allowsEqual(node.operation, touching_) ? "<=" : "<");
        case Operation::Not:
            return fmt::format(fmt::runtime(dialect_.negation), operand(parts[0], kBindingOfWord, true));
        case Operation::And: return infix(node, dialect_.both);
        case Operation::Or: break;
    }
    return infix(node, dialect_.either);
}

std::string ExprPrinter::result(const Expr& expr) const {
    return expr->operation == Operation::Record ? record(*expr, dialect_.lastRecord) : (*this)(expr);
}

std::string ExprPrinter::constant(const ExprNode& node) const {
    if (!node.type->isNumeric()) return std::string(node.constant.flag ? dialect_.yes : dialect_.no);
    if (std::isinf(node.constant.number)) return std::string(dialect_.infinity);
    std::string digits = exactNumber(node.constant.number);
    const bool looksWhole = digits.find_first_of(".e") == std::string::npos;
    if (dialect_.pointsOnNumbers && node.type->form == ValueType::Form::Number && looksWhole) digits += ".0";
    return digits;
}

std::string ExprPrinter::record(const ExprNode& node, std::string_view form) const {
    std::vector<std::string> members;
    for (const RecordMember& member : node.type->members) {
        const std::string value = (*this)(node.operands[members.size()]);
        members.push_back(value == member.name && !dialect_.namesEveryMember
                              ? value
                              : fmt::format(fmt::runtime(dialect_.namedMember), member.name, value));
    }
    return fmt::format(fmt::runtime(form), node.type->name, fmt::join(members, ", "));
}

std::string ExprPrinter::list(const ExprNode& node) const {
    const std::string_view form =
        node.operands.empty() && !dialect_.emptyList.empty() ? dialect_.emptyList : dialect_.list;
    return fmt::format(fmt::runtime(form), dialect_.nameOf(*node.type), listed(node));
}

std::string ExprPrinter::libraryCall(std::string_view prefix, std::string_view name, const ExprNode& node) const {
    return fmt::format("{}{}{}", prefix, dialect_.spellFunction(name), arguments(node));
}

std::string ExprPrinter::listed(const ExprNode& node) const {
    std::string text;
    for (const Expr& item : node.operands) text.append(text.empty() ? "" : ", ").append((*this)(item));
    return text;
}

std::string ExprPrinter::arguments(const ExprNode& node) const {
    return fmt::format("({})", listed(node));
}

std::string ExprPrinter::infix(const ExprNode& node, std::string_view sign) const {
    const int binding = bindingOf(node.operation);
    // Doubles round at every operation, so a + (b + c) keeps its brackets.
    return fmt::format("{} {} {}", operand(node.operands[0], binding, binding == kBindingOfProduct), sign,
                       operand(node.operands[1], binding + 1, node.type->isNumeric()));
}

std::string ExprPrinter::operand(const Expr& expr, int leastBinding, bool bracketNegative) const {
    const Expr& shown = substitute_ && expr->operation == Operation::SpelledOut ? expr->operands[1] : expr;
    const std::string text = (*this)(shown);
    const bool bracketed = bindingOf(shown->operation) < leastBinding || (bracketNegative && text.starts_with('-'));
    return bracketed ? fmt::format("({})", text) : text;
}

std::string spokenName(const Expr& expr) {
    if (!expr->spokenName.empty()) return std::string(expr->spokenName);
    return ExprPrinter(dialectOf(Language::JavaScript), Touching::Hit)(expr);
}

}  // namespace hitbox
