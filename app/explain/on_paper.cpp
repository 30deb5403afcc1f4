#include "explain/on_paper.h"

#include <fmt/core.h>

#include "base/number.h"
#include "explain/decimal.h"
#include "explain/wording.h"
#include "geometry/collide.h"

namespace hitbox {
namespace {

bool isWhole(const Shape& shape) {
    const std::array fields{shape.x, shape.y, shape.width, shape.height, shape.radius, shape.originX, shape.originY};
    return std::all_of(fields.begin(), fields.end(), [](double field) { return field == std::floor(field); });
}

BasicShape<Decimal> asTyped(const Shape& shape) {
    return {shape.kind,
            Decimal(shape.x),
            Decimal(shape.y),
            Decimal(shape.width),
            Decimal(shape.height),
            Decimal(shape.radius),
            Decimal(shape.originX),
            Decimal(shape.originY)};
}

template <class Number>
std::string_view relation(const Number& left, const Number& right) {
    return left < right ? "<" : left == right ? "=" : ">";
}

template <class Number>
std::string outcome(const BasicTrace<Number>& trace) {
    const std::string_view contact = trace.hit || trace.exactlyTouching ? "overlapping" : "apart";
    return fmt::format("{}: a {}", trace.touches ? "touching" : contact, trace.hit ? "hit" : "miss");
}

}  // namespace

std::optional<OnPaper> differsOnPaper(const Trace& trace) {
    // Whole numbers within the limits, and their squares, are exact in doubles.
    if (isWhole(trace.first) && isWhole(trace.second)) return std::nullopt;
    const BasicTrace<Decimal> exact = traceCollision(asTyped(trace.first), asTyped(trace.second), trace.touching);
    if (exact.hit == trace.hit && exact.exactlyTouching == trace.exactlyTouching) return std::nullopt;

    std::array<std::string_view, 2> names{"d²", "r²"};
    BasicCheck<Decimal> paper{exact.distanceSquared, exact.radiusSquared};
    Check doubles{trace.distanceSquared, trace.radiusSquared};
    for (size_t index = 0; usesChecks(trace.test) && index < trace.checks.size(); ++index) {
        names = checkOperands(trace.test, index);
        paper = exact.checks[index];
        doubles = trace.checks[index];
        if (relation(paper.left, paper.right) != relation(doubles.left, doubles.right)) break;
    }
    return OnPaper{exact.hit, exact.exactlyTouching,
                   fmt::format("Rounding matters for {} and {}. On paper {} {} {}, {}. In doubles {} {} {}, {}.",
                               names[0], names[1], paper.left.text(), relation(paper.left, paper.right),
                               paper.right.text(), outcome(exact), exactNumber(doubles.left),
                               relation(doubles.left, doubles.right), exactNumber(doubles.right), outcome(trace))};
}

}  // namespace hitbox
