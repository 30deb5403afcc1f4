#pragma once

#include "pairs/common/box.h"

namespace hitbox {

/// One way to miss: `left <= right` when touching misses, `left < right` when it hits.
struct Check {
    double left = 0;
    double right = 0;
    bool rejects = false;
    bool reached = false;             ///< False once an earlier check has returned.
    const ExprNode* sides = nullptr;  ///< The comparison in the listing.

    double gap() const { return right - left; }

    /// Such as "a.right" for side 0, and "b.left" for side 1.
    std::string nameOfSide(size_t side) const;
};
using FourChecks = std::array<Check, 4>;

FourChecks checksIn(const Trace& trace);

/// The index of the check that returns, if one does.
std::optional<size_t> decidingCheck(const FourChecks& checks);

inline constexpr std::array kCheckFocus{Focus{"check 1"}, Focus{"check 2"}, Focus{"check 3"}, Focus{"check 4"}};

inline constexpr std::array kIntervalsFocus{Focus{"intervals x"}, Focus{"intervals y"}};

/// What lessons call one side of a check's comparison: "a.right".
std::string nameOfEdge(const Trace& trace, size_t check, size_t side);

/// The edges of something as a listing writes them. A point's are all its x and y.
struct EdgeExprs {
    static EdgeExprs of(const Expr& edges) { return {edges["left"], edges["top"], edges["right"], edges["bottom"]}; }

    Expr left;
    Expr top;
    Expr right;
    Expr bottom;
};

/// Ends a routine with the four checks, and a hit for the pair that survives them.
RoutineRef returnFourChecks(RoutineWriter& code, const EdgeExprs& a, const EdgeExprs& b);

/// A test that tries four ways to miss.
class FourChecksTest : public PairTest {
public:
    FourChecksTest(std::string_view id, Message title, Touching usualTouching);

    VerdictText describe(const Trace& trace, const PairNames& names, CheckSet shown) const override;
    Quiz quiz(const Trace& trace) const override;
    Facts facts(const Trace& trace) const override;
    Words words(const Trace& trace) const override;
    void addJson(const Trace& trace, nlohmann::ordered_json& json) const override;

    void drawWorking(Sketch& sketch, const Working& working) const override;

    size_t placeOfContact(const ShapePair& pair) const override;
    bool isProbedInsideOut() const override { return true; }

protected:
    /// The edges that the checks compared: the first shape's, then the second's.
    virtual std::array<Bounds, 2> boxesIn(const Trace& trace) const = 0;

    /// Why it is a hit, where no edges are flush.
    virtual std::string describeOverlap(const std::string& first, const std::string& second) const = 0;

    static std::vector<MistakeForms> slipsOfChecks();
};

}  // namespace hitbox
