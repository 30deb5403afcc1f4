#pragma once

#include <functional>

#include "base/message.h"
#include "trace/expr.h"

namespace hitbox {

/// What a line speaks of. With a focus, it shows its values and is a stop in stepping; without, it runs in silence.
struct About {
    About(Focus topic = {}, Owner whose = Owner::Neither) : focus(topic), owner(whose) {}

    Focus focus;
    Owner owner;  ///< In a helper, Neither stands for the owner of the helper's first argument.
};

/// One line of a routine, with the lines that it encloses.
struct Statement {
    enum class Form { Constant, Variable, Assignment, Append, If, ReturnIf, ForEach, ForCount, Return };

    Form form;
    Expr value;  ///< What is stored or returned; or the condition; or a loop's list or count.
    About about;
    std::optional<Expr> target;    ///< The variable that is set, by a loop too.
    std::optional<Expr> returned;  ///< By ReturnIf.
    std::optional<size_t> check;   ///< Its place among the numbered checks.
    std::vector<Statement> body;
    Message note;  ///< A comment above it.

    bool loops() const { return form == Form::ForEach || form == Form::ForCount; }

    /// The type of what a step of this statement records as its result.
    const ValueType& resultType() const { return target ? *(*target)->type : *value->type; }
};

/// A function of a listing: a test itself, or a helper.
struct Routine {
    std::string_view name;
    std::vector<Expr> parameters;
    std::vector<Statement> body;
    TypeRef result;
    size_t variableCount = 0;  ///< Parameters included.
    bool quiet = false;        ///< A run keeps none of its steps, and it calls only others that are quiet.
};

/// Writes a routine a line at a time. Names are in camelCase, and must outlive it, as string literals do.
class RoutineWriter {
public:
    explicit RoutineWriter(std::string_view name) : routine_{name} {}

    Expr parameter(std::string_view name, TypeRef type, Owner owner = Owner::Neither);

    Expr constant(std::string_view name, const Expr& value, About about = {});
    Expr variable(std::string_view name, const Expr& value, About about = {});
    void assign(const Expr& variable, const Expr& value, About about = {});
    void append(const Expr& list, const Expr& item);

    /// A comment above the line that was written last.
    void note(Message why) { routine_.body.back().note = why; }

    /// For a helper that is called too often to be stepped through.
    void keepQuiet() { routine_.quiet = true; }

    /// A numbered way to miss, which a lesson can introduce by itself. When one returns, those straight after it are
    /// still worked out, to be shown as not reached.
    void check(const Expr& missIf, Focus focus);

    void returnIf(const Expr& condition, const Expr& result, About about = {});
    void when(const Expr& condition, About about, const std::function<void()>& body);
    void forEach(std::string_view name, const Expr& list, About about, const std::function<void(const Expr&)>& body);

    /// From 0 up to `count`, which is left out.
    void forCount(std::string_view name, const Expr& count, About about, const std::function<void(const Expr&)>& body);

    /// The last line of a branch.
    void returnNow(const Expr& result, About about = {});

    /// The last line.
    RoutineRef returns(const Expr& result, About about = {});

private:
    Expr newVariable(std::string_view name, TypeRef type, Owner owner = Owner::Neither);
    Expr declare(Statement::Form form, std::string_view name, const Expr& value, About about);
    void enclose(Statement statement, const std::function<void()>& body);

    Routine routine_;
    size_t checks_ = 0;
};

/// Each statement in the order of the listing, the enclosed ones too.
void forEachStatement(const std::vector<Statement>& body, const std::function<void(const Statement&)>& visit);

/// Each expression of a routine, and each part of one.
void forEachExpr(const Routine& routine, const std::function<void(const ExprNode&)>& visit);

}  // namespace hitbox
