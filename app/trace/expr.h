#pragma once

#include "geometry/touching.h"
#include "trace/focus.h"
#include "trace/value.h"

// Expressions, written with C++'s own operators. They are trees, to be run and to be printed.

namespace hitbox {

struct ExprNode;
struct Routine;
using RoutineRef = std::shared_ptr<const Routine>;

class Expr {
public:
    /// A constant. An int is a whole number, for counting and indexing; write 2.0 for arithmetic.
    Expr(double number);
    Expr(int whole);
    Expr(bool flag);
    explicit Expr(ExprNode node);

    Expr operator[](const char* member) const;
    Expr at(const Expr& index) const;
    Expr count() const;

    /// The same variable, under the name that sentences give it: "d²" for d2.
    Expr spokenAs(std::string_view name) const;

    /// The same, shown in live code only by its value: for a small step within a longer line.
    Expr shownAsValue() const;

    const ExprNode& operator*() const { return *node_; }
    const ExprNode* operator->() const { return node_.get(); }

private:
    std::shared_ptr<const ExprNode> node_;
};

enum class Operation {
    // clang-format off
    Constant, Variable, SpelledOut, Member, Item, Count, Record, List, Call, Pi, TouchingHits,
    Negate, Add, Subtract, Multiply, Divide, Remainder, Min, Max, Floor, Cosine, Sine, SquareRoot,
    Less, LessOrEqual, Greater, Equal, Within, Clear, Not, And, Or
    // clang-format on
};

/// Whether a comparison holds between equal numbers.
inline bool allowsEqual(Operation comparison, Touching touching) {
    if (comparison == Operation::Within) return touching == Touching::Hit;
    if (comparison == Operation::Clear) return touching == Touching::Miss;
    return comparison != Operation::Less && comparison != Operation::Greater;
}

struct ExprNode {
    Operation operation = Operation::Constant;
    TypeRef type;
    std::vector<Expr> operands;
    Value constant;
    std::string_view name;        ///< Of a variable or a member.
    std::string_view spokenName;  ///< If it differs from the code.
    size_t index = 0;             ///< A variable's place in its routine, or a member's in its record.
    Owner owner = Owner::Neither;
    RoutineRef routine;
    bool standsForValue = false;  ///< Live code shows what it gives, and not how.

    /// Whether it only fetches a value. Live code shows that value in its place.
    bool fetches() const {
        return operation == Operation::Variable || operation == Operation::Member || operation == Operation::Item ||
               operation == Operation::Count || standsForValue;
    }
    bool followsTheRule() const { return operation == Operation::Within || operation == Operation::Clear; }
};

Expr operator-(const Expr& a);
Expr operator+(const Expr& a, const Expr& b);
Expr operator-(const Expr& a, const Expr& b);
Expr operator*(const Expr& a, const Expr& b);
/// Guard against a divisor of zero: Python and exact arithmetic both refuse it.
Expr operator/(const Expr& a, const Expr& b);
/// Whole numbers must not be negative. The remainder of any other has its sign.
Expr operator%(const Expr& a, const Expr& b);
Expr minOf(const Expr& a, const Expr& b);
Expr maxOf(const Expr& a, const Expr& b);
Expr floorOf(const Expr& a);
Expr cosineOf(const Expr& radians);
Expr sineOf(const Expr& radians);
Expr squareRootOf(const Expr& a);
Expr piConstant();
Expr infinity();

Expr operator>(const Expr& a, const Expr& b);
Expr operator<(const Expr& a, const Expr& b);
Expr operator<=(const Expr& a, const Expr& b);
Expr equals(const Expr& a, const Expr& b);

/// The comparisons that follow the touching rule. `within` argues for a hit, so it is `a <= b` when touching hits and
/// `a < b` when it misses. `clearOf` argues for a miss, so it is the other way about.
Expr within(const Expr& a, const Expr& b);
Expr clearOf(const Expr& a, const Expr& b);

/// Written `true` when touching hits, and `false` when it misses.
Expr touchingHits();

Expr operator!(const Expr& a);
Expr operator&&(const Expr& a, const Expr& b);
Expr operator||(const Expr& a, const Expr& b);

Expr makeRecord(TypeRef type, std::vector<Expr> members);
Expr makeList(TypeRef item, std::vector<Expr> items);
Expr call(RoutineRef routine, std::vector<Expr> arguments);

/// A variable that live code shows as the sum that gave it, so that one line goes all the way down to the inputs.
Expr spelledOut(const Expr& variable, const Expr& sum);

}  // namespace hitbox
