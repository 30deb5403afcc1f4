#include "trace/run.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace hitbox {
namespace {

bool isExactInDoubles(double number) {
    constexpr double kFirstGap = 0x1p53;
    return number == std::floor(number) && (std::abs(number) < kFirstGap || std::isinf(number));
}

/// No fraction is infinite, but none of a scene's comes near this one.
template <class Number>
Number asNumber(double value) {
    constexpr double kAsGoodAsInfinite = 1e308;
    return Number(std::is_same_v<Number, double> ? value : std::clamp(value, -kAsGoodAsInfinite, kAsGoodAsInfinite));
}

/// Runs routines and writes what they do into a run.
template <class Number>
class Evaluator {
public:
    using AnyValue = BasicValue<Number>;

    /// The variables of one call.
    struct Frame {
        std::vector<AnyValue> variables;
        Owner owner = Owner::Neither;
        const std::vector<BasicOperand<Number>>* standIns = nullptr;  ///< If set, they answer every fetch.
    };

    explicit Evaluator(BasicRun<Number>& run) : run_(run) {}

    AnyValue call(const Routine& routine, std::vector<AnyValue> arguments, Owner owner) {
        Frame frame{std::vector<AnyValue>(routine.variableCount), owner};
        for (size_t index = 0; index < arguments.size(); ++index)
            frame.variables[routine.parameters[index]->index] = std::move(arguments[index]);
        const bool wasQuiet = std::exchange(quiet_, quiet_ || routine.quiet);
        // A routine's last statement always returns.
        AnyValue result = execute(routine.body, frame).value_or(AnyValue{});
        quiet_ = wasQuiet;
        return result;
    }

    AnyValue evaluate(const Expr& expr, Frame& frame) {
        const ExprNode& node = *expr;
        if (frame.standIns && node.fetches()) {
            for (const BasicOperand<Number>& standIn : *frame.standIns) {
                if (standIn.node == &node) return standIn.value;
            }
        }
        AnyValue value = workOut(node, frame);
        weigh(value.number);
        return value;
    }

private:
    static size_t asIndex(const Number& number) { return static_cast<size_t>(static_cast<double>(number)); }
    static Number fromIndex(size_t index) { return Number(static_cast<double>(index)); }

    void weigh(const Number& number) {
        if constexpr (std::is_same_v<Number, double>) {
            run_.neverRounded = run_.neverRounded && isExactInDoubles(number);
            if (std::abs(number) > run_.largest && !std::isinf(number)) run_.largest = std::abs(number);
        }
    }

    /// Where a variable or a part of one is kept; null for anything that has to be worked out.
    static const AnyValue* placeOf(const ExprNode& node, const Frame& frame) {
        if (frame.standIns) return nullptr;
        if (node.operation == Operation::Variable) return &frame.variables[node.index];
        const AnyValue* whole = node.operation == Operation::Member ? placeOf(*node.operands[0], frame) : nullptr;
        return whole ? &(*whole->parts)[node.index] : nullptr;
    }

    /// The same as evaluate(), but it copies no record on the way. Loops within loops spend their time here.
    Number numberOf(const Expr& expr, Frame& frame) {
        const ExprNode& node = *expr;
        Number number{};
        if (node.operation == Operation::Add || node.operation == Operation::Multiply) {
            const Number left = numberOf(node.operands[0], frame);
            const Number right = numberOf(node.operands[1], frame);
            number = node.operation == Operation::Add ? left + right : left * right;
        } else if (const AnyValue* place = placeOf(node, frame)) {
            number = place->number;
        } else {
            return evaluate(expr, frame).number;
        }
        weigh(number);
        return number;
    }

    /// These are worked out in doubles even on paper. What is rounded to a few places after that is exact again.
    AnyValue functionOf(Operation function, double number) {
        constexpr double kDust = 1e-14;
        if (function == Operation::Floor) return {Number(std::floor(number))};
        if (function == Operation::SquareRoot) {
            run_.irrational = true;
            return {Number(std::sqrt(number))};
        }
        run_.irrational = run_.irrational || std::abs(std::sin(2 * number)) > kDust;
        return {Number(function == Operation::Cosine ? std::cos(number) : std::sin(number))};
    }

    AnyValue workOut(const ExprNode& node, Frame& frame) {
        const auto part = [&](size_t index) { return evaluate(node.operands[index], frame); };
        switch (node.operation) {
            case Operation::Pi:
            case Operation::Constant: return {asNumber<Number>(node.constant.number), node.constant.flag};
            case Operation::TouchingHits: run_.askedTheRule = true; return {.flag = run_.touching == Touching::Hit};
            case Operation::Floor:
            case Operation::SquareRoot:
            case Operation::Cosine:
            case Operation::Sine: return functionOf(node.operation, static_cast<double>(part(0).number));
            case Operation::Variable: return frame.variables[node.index];
            case Operation::SpelledOut: return part(frame.standIns ? 1 : 0);
            case Operation::Member: return (*part(0).parts)[node.index];
            case Operation::Item: return itemOf(node, frame);
            case Operation::Count: return {fromIndex(part(0).parts->size())};
            case Operation::List:
            case Operation::Record: return AnyValue::of(evaluateAll(node.operands, frame));
            case Operation::Call:
                return call(*node.routine, evaluateAll(node.operands, frame), ownerIn(frame, node.owner));
            case Operation::Negate: return {Number{} - part(0).number};
            case Operation::Not: return {.flag = !part(0).flag};
            case Operation::And: return {.flag = part(0).flag && part(1).flag};
            case Operation::Or: return {.flag = part(0).flag || part(1).flag};
            default: break;
        }
        const Number left = numberOf(node.operands[0], frame);
        return combine(node, left, numberOf(node.operands[1], frame));
    }

    AnyValue combine(const ExprNode& node, const Number& left, const Number& right) {
        switch (node.operation) {
            case Operation::Add: return {left + right};
            case Operation::Subtract: return {left - right};
            case Operation::Multiply: return {left * right};
            case Operation::Divide: run_.divides = true; return {left / right};
            case Operation::Remainder:
                return {Number(std::fmod(static_cast<double>(left), static_cast<double>(right)))};
            case Operation::Min: return {std::min(left, right)};
            case Operation::Max: return {std::max(left, right)};
            default: break;
        }
        run_.comparisons.push_back({&node, left, right});
        if (left == right) return {.flag = allowsEqual(node.operation, run_.touching)};
        if (node.operation == Operation::Greater) return {.flag = right < left};
        return {.flag = node.operation != Operation::Equal && left < right};
    }

    AnyValue itemOf(const ExprNode& node, Frame& frame) {
        const AnyValue list = evaluate(node.operands[0], frame);
        return list.parts->at(asIndex(evaluate(node.operands[1], frame).number));
    }

    std::vector<AnyValue> evaluateAll(const std::vector<Expr>& exprs, Frame& frame) {
        std::vector<AnyValue> values;
        values.reserve(exprs.size());
        for (const Expr& expr : exprs) values.push_back(evaluate(expr, frame));
        return values;
    }

    static Owner ownerIn(const Frame& frame, Owner own) { return own == Owner::Neither ? frame.owner : own; }

    void gatherOperands(const Expr& expr, Frame& frame, std::vector<BasicOperand<Number>>& operands) const {
        if (expr->fetches()) {
            // A fetch may go through a call, whose steps are in the run already.
            BasicRun<Number> scratch{.touching = run_.touching};
            return operands.push_back({&*expr, Evaluator(scratch).evaluate(expr, frame)});
        }
        for (const Expr& part : expr->operands) gatherOperands(part, frame, operands);
    }

    void record(const Statement& statement, AnyValue result, Frame& frame, bool reached = true) {
        if (!quiet_) {
            BasicStep<Number> step{&statement, {}, result, ownerIn(frame, statement.about.owner), turn_, reached};
            if (statement.about.focus && !statement.loops()) gatherOperands(statement.value, frame, step.operands);
            run_.steps.push_back(std::move(step));
        }
        if (statement.target) frame.variables[(*statement.target)->index] = std::move(result);
    }

    static AnyValue withItem(const AnyValue& list, AnyValue item) {
        std::vector<AnyValue> items;
        items.reserve(list.parts->size() + 1);
        items.assign(list.parts->begin(), list.parts->end());
        items.push_back(std::move(item));
        return AnyValue::of(std::move(items));
    }

    /// Gives what the block returned, if it did.
    std::optional<AnyValue> execute(const std::vector<Statement>& block, Frame& frame) {
        std::optional<AnyValue> returned;
        for (const Statement& statement : block) {
            if (!returned) {
                returned = execute(statement, frame);
            } else if (statement.check) {
                record(statement, evaluate(statement.value, frame), frame, /*reached=*/false);
            } else {
                break;
            }
        }
        return returned;
    }

    std::optional<AnyValue> execute(const Statement& statement, Frame& frame) {
        AnyValue value = evaluate(statement.value, frame);
        if (statement.loops()) return loop(statement, value, frame);
        if (statement.form == Statement::Form::Append && statement.target)
            value = withItem(frame.variables[(*statement.target)->index], std::move(value));
        record(statement, value, frame);
        if (statement.form == Statement::Form::Return) return value;
        if (statement.returned && value.flag) return evaluate(*statement.returned, frame);
        if (statement.form == Statement::Form::If && value.flag) return execute(statement.body, frame);
        return std::nullopt;
    }

    std::optional<AnyValue> loop(const Statement& statement, const AnyValue& range, Frame& frame) {
        const size_t count = range.parts ? range.parts->size() : asIndex(std::max(range.number, Number{}));
        const std::optional<size_t> outerTurn = turn_;
        std::optional<AnyValue> returned;
        for (size_t number = 0; number < count && !returned; ++number) {
            if (!quiet_) {
                turn_ = run_.turns.size();
                run_.turns.push_back({&statement, number, count, outerTurn});
            }
            record(statement, range.parts ? (*range.parts)[number] : AnyValue{fromIndex(number)}, frame);
            returned = execute(statement.body, frame);
        }
        turn_ = outerTurn;
        return returned;
    }

    BasicRun<Number>& run_;
    std::optional<size_t> turn_;
    bool quiet_ = false;
};

template <class Number>
BasicRun<Number> runOnce(const Routine& routine, std::vector<BasicValue<Number>> arguments, Touching touching) {
    BasicRun<Number> run{&routine, touching, std::move(arguments)};
    run.hit = Evaluator<Number>(run).call(routine, run.arguments, Owner::Neither).flag;
    return run;
}

template <class Number>
BasicRun<Number> runUnderRule(const Routine& routine, std::vector<BasicValue<Number>> arguments, Touching touching) {
    BasicRun<Number> run = runOnce(routine, std::move(arguments), touching);
    // The other rule can take another path only from a tie.
    const bool tied = std::any_of(run.comparisons.begin(), run.comparisons.end(), [](const auto& comparison) {
        return comparison.node->followsTheRule() && comparison.left == comparison.right;
    });
    run.ruleDecides = (tied || run.askedTheRule) && runOnce(routine, run.arguments, opposite(touching)).hit != run.hit;
    return run;
}

std::vector<BasicValue<Exact>> asWritten(const std::vector<Value>& values) {
    std::vector<BasicValue<Exact>> exact;
    exact.reserve(values.size());
    for (const Value& value : values) {
        exact.push_back(value.parts ? BasicValue<Exact>::of(asWritten(*value.parts))
                                    : BasicValue<Exact>{Exact(value.number), value.flag});
    }
    return exact;
}

}  // namespace

Run runInDoubles(const Routine& routine, std::vector<Value> arguments, Touching touching) {
    return runUnderRule(routine, std::move(arguments), touching);
}

ExactRun runExactly(const Routine& routine, const std::vector<Value>& arguments, Touching touching) {
    return runUnderRule(routine, asWritten(arguments), touching);
}

TypedValue valueOf(const Run& run, std::string_view name, size_t lastStep) {
    for (size_t index = std::min(lastStep, run.steps.size() - 1) + 1; index-- > 0;) {
        const RunStep& step = run.steps[index];
        const std::optional<Expr>& target = step.statement->target;
        if (target && (*target)->name == name) return {*(*target)->type, step.result};
    }
    for (size_t index = 0; index < run.arguments.size(); ++index) {
        const Expr& parameter = run.routine->parameters[index];
        if (parameter->name == name) return {*parameter->type, run.arguments[index]};
    }
    throw std::logic_error(fmt::format("{} has given no value to '{}'", run.routine->name, name));
}

Value rework(const Expr& expr, const std::vector<Operand>& operands, Touching touching) {
    Run scratch{.touching = touching};
    Evaluator<double>::Frame frame{.standIns = &operands};
    return Evaluator<double>(scratch).evaluate(expr, frame);
}

}  // namespace hitbox
