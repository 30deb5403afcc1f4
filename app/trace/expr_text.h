#pragma once

#include <functional>

#include "trace/dialect.h"
#include "trace/expr.h"

namespace hitbox {

/// Writes expressions, with just the brackets that keep each operation in its order.
class ExprPrinter {
public:
    /// The text that stands in for a part which fetches a value.
    using Substitute = std::function<std::string(const ExprNode&)>;

    ExprPrinter(const Dialect& dialect, Touching touching, Substitute substitute = {})
        : dialect_(dialect), touching_(touching), substitute_(std::move(substitute)) {}

    std::string operator()(const Expr& expr) const;

    /// The same, to follow `return`.
    std::string result(const Expr& expr) const;

private:
    std::string constant(const ExprNode& node) const;
    std::string record(const ExprNode& node, std::string_view form) const;
    std::string list(const ExprNode& node) const;
    std::string libraryCall(std::string_view prefix, std::string_view name, const ExprNode& node) const;
    std::string listed(const ExprNode& node) const;
    std::string arguments(const ExprNode& node) const;
    std::string infix(const ExprNode& node, std::string_view sign) const;
    std::string operand(const Expr& expr, int leastBinding, bool bracketNegative) const;

    const Dialect& dialect_;
    Touching touching_;
    Substitute substitute_;
};

/// What sentences call an operand of a comparison: "a.right", or "d²".
std::string spokenName(const Expr& expr);

}  // namespace hitbox
