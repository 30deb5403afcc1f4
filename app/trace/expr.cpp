#include "trace/expr.h"

#include <limits>
#include <stdexcept>

#include "geometry/turn.h"
#include "trace/routine.h"

namespace hitbox {
namespace {

/// A definition is built once and always alike, so any test of it meets these.
void require(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
}

bool isWholeNumber(const Expr& a) {
    return a->type->form == ValueType::Form::Whole;
}

Expr arithmetic(Operation operation, const Expr& a, const Expr& b) {
    require(a->type->isNumeric() && b->type->isNumeric(), "arithmetic takes numbers");
    return Expr({operation, isWholeNumber(a) && isWholeNumber(b) ? wholeType() : numberType(), {a, b}});
}

Expr extreme(Operation operation, const Expr& a, const Expr& b) {
    require(isWholeNumber(a) == isWholeNumber(b), "C++'s min and max cannot mix an int with a double");
    return arithmetic(operation, a, b);
}

Expr comparison(Operation operation, const Expr& a, const Expr& b) {
    require(a->type->isNumeric() && b->type->isNumeric(), "a comparison takes numbers");
    return Expr({operation, flagType(), {a, b}});
}

Expr logic(Operation operation, std::vector<Expr> operands) {
    for (const Expr& operand : operands) require(operand->type->form == ValueType::Form::Flag, "logic takes flags");
    return Expr({operation, flagType(), std::move(operands)});
}

}  // namespace

Expr::Expr(ExprNode node) : node_(std::make_shared<const ExprNode>(std::move(node))) {}
Expr::Expr(double number) : Expr(ExprNode{.type = numberType(), .constant = {.number = number}}) {}
Expr::Expr(int whole) : Expr(ExprNode{.type = wholeType(), .constant = {.number = static_cast<double>(whole)}}) {}
Expr::Expr(bool flag) : Expr(ExprNode{.type = flagType(), .constant = {.flag = flag}}) {}

Expr Expr::operator[](const char* member) const {
    const size_t index = node_->type->indexOf(member);
    return Expr({.operation = Operation::Member,
                 .type = node_->type->members[index].type,
                 .operands = {*this},
                 .name = member,
                 .index = index,
                 .owner = node_->owner});
}

Expr Expr::at(const Expr& index) const {
    require(node_->type->item && isWholeNumber(index), "at() takes a list and a whole number");
    return Expr({Operation::Item, node_->type->item, {*this, index}});
}

Expr Expr::count() const {
    require(node_->type->item != nullptr, "count() takes a list");
    return Expr({Operation::Count, wholeType(), {*this}});
}

Expr Expr::spokenAs(std::string_view name) const {
    ExprNode node = *node_;
    node.spokenName = name;
    return Expr(std::move(node));
}

Expr Expr::shownAsValue() const {
    ExprNode node = *node_;
    node.standsForValue = true;
    return Expr(std::move(node));
}

Expr operator-(const Expr& a) {
    require(a->type->isNumeric(), "arithmetic takes numbers");
    return Expr({Operation::Negate, a->type, {a}});
}
Expr operator+(const Expr& a, const Expr& b) {
    return arithmetic(Operation::Add, a, b);
}
Expr operator-(const Expr& a, const Expr& b) {
    return arithmetic(Operation::Subtract, a, b);
}
Expr operator*(const Expr& a, const Expr& b) {
    return arithmetic(Operation::Multiply, a, b);
}
Expr operator/(const Expr& a, const Expr& b) {
    require(!isWholeNumber(a) || !isWholeNumber(b), "C++ would cut the quotient of two whole numbers");
    return arithmetic(Operation::Divide, a, b);
}
Expr operator%(const Expr& a, const Expr& b) {
    require(isWholeNumber(a) == isWholeNumber(b), "% cannot mix an int with a double");
    return arithmetic(Operation::Remainder, a, b);
}
Expr minOf(const Expr& a, const Expr& b) {
    return extreme(Operation::Min, a, b);
}
Expr maxOf(const Expr& a, const Expr& b) {
    return extreme(Operation::Max, a, b);
}

Expr floorOf(const Expr& a) {
    return Expr({Operation::Floor, numberType(), {a}});
}
Expr cosineOf(const Expr& radians) {
    return Expr({Operation::Cosine, numberType(), {radians}});
}
Expr sineOf(const Expr& radians) {
    return Expr({Operation::Sine, numberType(), {radians}});
}
Expr squareRootOf(const Expr& a) {
    return Expr({Operation::SquareRoot, numberType(), {a}});
}
Expr piConstant() {
    return Expr(ExprNode{.operation = Operation::Pi, .type = numberType(), .constant = {.number = kPi}});
}
Expr infinity() {
    return std::numeric_limits<double>::infinity();
}
Expr touchingHits() {
    return Expr(ExprNode{.operation = Operation::TouchingHits, .type = flagType()});
}

Expr operator>(const Expr& a, const Expr& b) {
    return comparison(Operation::Greater, a, b);
}
Expr operator<(const Expr& a, const Expr& b) {
    return comparison(Operation::Less, a, b);
}
Expr operator<=(const Expr& a, const Expr& b) {
    return comparison(Operation::LessOrEqual, a, b);
}
Expr equals(const Expr& a, const Expr& b) {
    return comparison(Operation::Equal, a, b);
}
Expr within(const Expr& a, const Expr& b) {
    return comparison(Operation::Within, a, b);
}
Expr clearOf(const Expr& a, const Expr& b) {
    return comparison(Operation::Clear, a, b);
}

Expr operator!(const Expr& a) {
    return logic(Operation::Not, {a});
}
Expr operator&&(const Expr& a, const Expr& b) {
    return logic(Operation::And, {a, b});
}
Expr operator||(const Expr& a, const Expr& b) {
    return logic(Operation::Or, {a, b});
}

Expr makeRecord(TypeRef type, std::vector<Expr> members) {
    require(members.size() == type->members.size(), "a record takes a value for each member");
    return Expr({Operation::Record, std::move(type), std::move(members)});
}

Expr makeList(TypeRef item, std::vector<Expr> items) {
    return Expr({Operation::List, listType(std::move(item)), std::move(items)});
}

Expr call(RoutineRef routine, std::vector<Expr> arguments) {
    require(arguments.size() == routine->parameters.size(), "a call takes an argument for each parameter");
    ExprNode node{Operation::Call, routine->result, std::move(arguments)};
    // What a helper works out from a shape is that shape's.
    if (!node.operands.empty() && node.operands.front()->type->hasParts()) node.owner = node.operands.front()->owner;
    node.routine = std::move(routine);
    return Expr(std::move(node));
}

Expr spelledOut(const Expr& variable, const Expr& sum) {
    return Expr({Operation::SpelledOut, variable->type, {variable, sum}});
}

}  // namespace hitbox
