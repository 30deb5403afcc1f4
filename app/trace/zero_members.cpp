#include "trace/zero_members.h"

#include <algorithm>
#include <map>

namespace hitbox {
namespace {

bool isAmong(std::string_view name, ZeroMembers zeros) {
    return std::find(zeros.begin(), zeros.end(), name) != zeros.end();
}

class MemberRemover {
public:
    explicit MemberRemover(ZeroMembers zeros) : zeros_(zeros) {}

    /// A helper that is called twice stays one helper.
    RoutineRef rewritten(const Routine& routine) {
        if (const auto done = routines_.find(&routine); done != routines_.end()) return done->second;
        Routine plain = routine;
        for (Expr& parameter : plain.parameters) parameter = rewritten(parameter);
        plain.result = rewritten(plain.result);
        rewrite(plain.body);
        return routines_[&routine] = std::make_shared<const Routine>(std::move(plain));
    }

private:
    bool isZero(const Expr& expr) const { return expr->operation == Operation::Member && isAmong(expr->name, zeros_); }

    TypeRef rewritten(const TypeRef& type) const {
        if (!type->hasParts()) return type;
        ValueType plain = *type;
        std::erase_if(plain.members, [&](const RecordMember& member) { return isAmong(member.name, zeros_); });
        for (RecordMember& member : plain.members) member.type = rewritten(member.type);
        if (plain.item) plain.item = rewritten(plain.item);
        return std::make_shared<const ValueType>(std::move(plain));
    }

    Expr rewritten(const Expr& expr) {
        if (isZero(expr)) return 0.0;
        const bool adds = expr->operation == Operation::Add;
        if ((adds || expr->operation == Operation::Subtract) && isZero(expr->operands[1]))
            return rewritten(expr->operands[0]);
        if (adds && isZero(expr->operands[0])) return rewritten(expr->operands[1]);

        ExprNode node = *expr;
        node.type = rewritten(node.type);
        node.operands.clear();
        for (size_t index = 0; index < expr->operands.size(); ++index) {
            const bool dropped =
                node.operation == Operation::Record && isAmong(expr->type->members[index].name, zeros_);
            if (!dropped) node.operands.push_back(rewritten(expr->operands[index]));
        }
        if (node.operation == Operation::Member) node.index = node.operands.front()->type->indexOf(node.name);
        if (node.routine) node.routine = rewritten(*node.routine);
        return Expr(std::move(node));
    }

    void rewrite(std::vector<Statement>& body) {
        for (Statement& statement : body) {
            statement.value = rewritten(statement.value);
            if (statement.target) statement.target = rewritten(*statement.target);
            if (statement.returned) statement.returned = rewritten(*statement.returned);
            rewrite(statement.body);
        }
    }

    ZeroMembers zeros_;
    std::map<const Routine*, RoutineRef> routines_;
};

}  // namespace

RoutineRef withoutMembers(const Routine& routine, ZeroMembers zeros) {
    return MemberRemover(zeros).rewritten(routine);
}

Value withoutMembers(const ValueType& type, const Value& value, ZeroMembers zeros) {
    if (!type.hasParts()) return value;
    std::vector<Value> parts;
    for (size_t index = 0; index < value.parts->size(); ++index) {
        if (!type.item && isAmong(type.members[index].name, zeros)) continue;
        parts.push_back(
            withoutMembers(type.item ? *type.item : *type.members[index].type, (*value.parts)[index], zeros));
    }
    return Value::of(std::move(parts));
}

}  // namespace hitbox
