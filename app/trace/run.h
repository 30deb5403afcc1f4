#pragma once

#include <limits>

#include "trace/exact.h"
#include "trace/routine.h"

namespace hitbox {

/// A value that a statement fetched, and the part of its expression that fetched it.
template <class Number>
struct BasicOperand {
    const ExprNode* node = nullptr;
    BasicValue<Number> value;
};
using Operand = BasicOperand<double>;

/// One statement, run once. A loop's statement has a step for each turn, whose result is that turn's item.
template <class Number>
struct BasicStep {
    const Statement* statement = nullptr;
    std::vector<BasicOperand<Number>> operands;  ///< Only for a statement with a focus.
    BasicValue<Number> result;
    Owner owner = Owner::Neither;
    std::optional<size_t> turn;  ///< The innermost that it is part of, among the run's turns.
    bool reached = true;         ///< False for a numbered check after one that returned.
};
using RunStep = BasicStep<double>;

struct LoopTurn {
    const Statement* loop = nullptr;
    size_t number = 0;  ///< From 0.
    size_t count = 0;   ///< If nothing returns early.
    std::optional<size_t> outerTurn;
};

template <class Number>
struct BasicComparison {
    const ExprNode* node = nullptr;
    Number left{};
    Number right{};
};
using Comparison = BasicComparison<double>;

/// All that a routine worked out, in order. It refers to the routine.
template <class Number>
struct BasicRun {
    const Routine* routine = nullptr;
    Touching touching = Touching::Hit;
    std::vector<BasicValue<Number>> arguments;

    std::vector<BasicStep<Number>> steps;
    std::vector<LoopTurn> turns;
    std::vector<BasicComparison<Number>> comparisons;

    bool hit = false;
    bool ruleDecides = false;  ///< The other touching rule gives the other verdict.
    bool neverRounded = true;  ///< Every number was whole, and small enough for a double to hold.
    double largest = 0;        ///< The greatest size of any finite number, which bounds what rounding can do.
    bool divides = false;
    bool irrational = false;    ///< It took the cosine of what is no quarter turn.
    bool askedTheRule = false;  ///< It came to touchingHits().
};
using Run = BasicRun<double>;
using ExactRun = BasicRun<Exact>;

/// Each operation is done in the order of the listings, so the numbers are just those that the listings give.
Run runInDoubles(const Routine& routine, std::vector<Value> arguments, Touching touching);

/// The same on paper, with each argument taken as the decimal that it is written as.
ExactRun runExactly(const Routine& routine, const std::vector<Value>& arguments, Touching touching);

/// The value last given to a variable or a parameter, up to and including a step. Throws std::logic_error if none was.
TypedValue valueOf(const Run& run, std::string_view name, size_t lastStep = std::numeric_limits<size_t>::max());

/// What an expression gives for these operands, in place of those that it would fetch.
Value rework(const Expr& expr, const std::vector<Operand>& operands, Touching touching);

}  // namespace hitbox
