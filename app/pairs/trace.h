#pragma once

#include "shapes/shape.h"
#include "trace/live_code.h"
#include "trace/on_paper.h"

namespace hitbox {

class PairTest;

/// When a listing speaks of origins. Where all are zero, they only stand between a beginner and the idea.
enum class ListOrigins { IfSet, Always };

/// A test's definition, run on a pair. The canvas, the live code, the sentences and the reports are all views of it.
/// Copies are cheap, and share the run.
class Trace {
public:
    /// The shapes are in the test's own order; `isSwapped` says that the first is B.
    Trace(const PairTest& pairTest, const Shape& firstShape, const Shape& secondShape, std::optional<Touching> rule,
          bool isSwapped = false);

    const PairTest* test;
    Touching touching;
    bool swapped;
    Shape first;
    Shape second;

    bool hit;
    bool exactlyTouching;  ///< The other touching rule gives the other verdict.
    bool touches;          ///< A small move could part them. Not so for a circle of no radius deep inside.

    const Run& run() const { return worked_->run; }
    const NumberStyle& numberStyle() const { return worked_->number; }
    std::string number(double value) const { return worked_->number(value); }

    struct ComparedNumbers {
        std::string left;
        std::string_view sign;
        std::string right;
    };

    /// Two numbers of which the first is the less in a hit, written so that they bear the verdict out.
    ComparedNumbers compared(double left, double right) const;

    /// A variable of the listing, as it was left.
    TypedValue operator[](std::string_view name) const { return valueOf(run(), name); }

    /// The definition as it is shown for this pair.
    const Definition& listed(ListOrigins origins) const;

    /// It must not outlive the trace.
    LiveCode liveCode(Language language = Language::JavaScript, CheckSet shown = kAllChecks,
                      ListOrigins origins = ListOrigins::IfSet) const;

    /// "<" or "<=", as the listing writes it.
    std::string_view ruleOperator() const;

    /// Nothing when paper and doubles agree. It is worked out when first asked for.
    const std::optional<OnPaper>& onPaper() const;

    /// The step that explains the verdict best. A frame asks several times, so the test's `find` is run only once.
    size_t tellingStep(size_t (*find)(const Trace&)) const {
        if (!worked_->tellingStep) worked_->tellingStep = find(*this);
        return *worked_->tellingStep;
    }

private:
    struct Worked {
        explicit Worked(Run done) : run(std::move(done)), number(run) {}

        Run run;
        std::optional<Run> runWithoutOrigins;
        NumberStyle number;
        bool deepInside = false;
        bool triedOnPaper = false;
        std::optional<OnPaper> onPaper;
        std::optional<size_t> tellingStep;
    };

    std::shared_ptr<Worked> worked_;
};

/// Tests a pair in either order. Without a rule, the test's usual one applies. Sizes must not be negative.
Trace traceCollision(const Shape& a, const Shape& b, std::optional<Touching> touching = std::nullopt);

/// Whether the touching rule decides the pair in exact arithmetic, whatever doubles make of it.
bool touchOnPaper(const Shape& a, const Shape& b);

}  // namespace hitbox
