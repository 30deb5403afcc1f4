#include "trace/routine.h"

#include <utility>

namespace hitbox {
namespace {

void visitParts(const Expr& expr, const std::function<void(const ExprNode&)>& visit) {
    visit(*expr);
    for (const Expr& operand : expr->operands) visitParts(operand, visit);
}

}  // namespace

Expr RoutineWriter::newVariable(std::string_view name, TypeRef type, Owner owner) {
    return Expr({.operation = Operation::Variable,
                 .type = std::move(type),
                 .name = name,
                 .index = routine_.variableCount++,
                 .owner = owner});
}

Expr RoutineWriter::parameter(std::string_view name, TypeRef type, Owner owner) {
    return routine_.parameters.emplace_back(newVariable(name, std::move(type), owner));
}

Expr RoutineWriter::declare(Statement::Form form, std::string_view name, const Expr& value, About about) {
    Expr target = newVariable(name, value->type, value->type->hasParts() ? value->owner : Owner::Neither);
    routine_.body.push_back({form, value, about, target});
    return target;
}

Expr RoutineWriter::constant(std::string_view name, const Expr& value, About about) {
    return declare(Statement::Form::Constant, name, value, about);
}

Expr RoutineWriter::variable(std::string_view name, const Expr& value, About about) {
    return declare(Statement::Form::Variable, name, value, about);
}

void RoutineWriter::assign(const Expr& variable, const Expr& value, About about) {
    routine_.body.push_back({Statement::Form::Assignment, value, about, variable});
}

void RoutineWriter::append(const Expr& list, const Expr& item) {
    routine_.body.push_back({Statement::Form::Append, item, {}, list});
}

void RoutineWriter::returnNow(const Expr& result, About about) {
    routine_.body.push_back({Statement::Form::Return, result, about});
}

void RoutineWriter::check(const Expr& missIf, Focus focus) {
    returnIf(missIf, false, focus);
    routine_.body.back().check = checks_++;
}

void RoutineWriter::returnIf(const Expr& condition, const Expr& result, About about) {
    routine_.body.push_back(
        {.form = Statement::Form::ReturnIf, .value = condition, .about = about, .returned = result});
}

void RoutineWriter::enclose(Statement statement, const std::function<void()>& body) {
    std::vector<Statement> outer = std::exchange(routine_.body, {});
    body();
    statement.body = std::exchange(routine_.body, std::move(outer));
    routine_.body.push_back(std::move(statement));
}

void RoutineWriter::when(const Expr& condition, About about, const std::function<void()>& body) {
    enclose({Statement::Form::If, condition, about}, body);
}

void RoutineWriter::forEach(std::string_view name, const Expr& list, About about,
                            const std::function<void(const Expr&)>& body) {
    const Expr item = newVariable(name, list.at(0)->type);
    enclose({Statement::Form::ForEach, list, about, item}, [&] { body(item); });
}

void RoutineWriter::forCount(std::string_view name, const Expr& count, About about,
                             const std::function<void(const Expr&)>& body) {
    const Expr index = newVariable(name, wholeType());
    enclose({Statement::Form::ForCount, count, about, index}, [&] { body(index); });
}

RoutineRef RoutineWriter::returns(const Expr& result, About about) {
    returnNow(result, about);
    routine_.result = result->type;
    return std::make_shared<const Routine>(std::move(routine_));
}

void forEachStatement(const std::vector<Statement>& body, const std::function<void(const Statement&)>& visit) {
    for (const Statement& statement : body) {
        visit(statement);
        forEachStatement(statement.body, visit);
    }
}

void forEachExpr(const Routine& routine, const std::function<void(const ExprNode&)>& visit) {
    for (const Expr& parameter : routine.parameters) visit(*parameter);
    forEachStatement(routine.body, [&](const Statement& statement) {
        if (statement.target) visit(**statement.target);
        visitParts(statement.value, visit);
        if (statement.returned) visitParts(*statement.returned, visit);
    });
}

}  // namespace hitbox
