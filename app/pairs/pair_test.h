#pragma once

#include <nlohmann/json_fwd.hpp>

#include "pairs/axis_choice.h"
#include "pairs/code_task.h"
#include "pairs/fact.h"
#include "pairs/mistake.h"
#include "pairs/pairing.h"
#include "pairs/quiz.h"
#include "pairs/verdict.h"
#include "pairs/word.h"
#include "sketch/overlays.h"
#include "trace/definition.h"

namespace hitbox {

class CaseMaker;
class Sketch;
struct Working;

struct TestProfile {
    std::string_view id;  ///< As `explain --json` reports it.
    Message title;
    Touching usualTouching = Touching::Hit;
    Measure measure = Measure::Distance;  ///< With it, the plain geometry gives the definition's verdict.
    Overlays overlays;                    ///< Those that its figure draws.
    bool crowdedFigure = false;           ///< Its figure has so many labels that others should give way.
};

/// A way in which a task's shapes may touch, for the report on a function's touching rule.
struct ContactPlace {
    Message name;           ///< It follows "at".
    bool mayRound = false;  ///< A right function's arithmetic may fall to either side there.
};

/// All that Hitbox knows about one collision test. Each is a folder here, and an entry in all_tests.cpp.
/// Besides these members, each has `static constexpr std::array kTakes`, the Pairings that it answers for.
class PairTest {
public:
    explicit PairTest(const TestProfile& profile) : profile_(profile) {}
    virtual ~PairTest() = default;

    const TestProfile& profile() const { return profile_; }
    std::string title() const { return tr(profile_.title); }
    ContactRule rule(std::optional<Touching> touching) const {
        return {touching.value_or(profile_.usualTouching), profile_.measure};
    }

    // Its definition.

    virtual const Definition& definition() const = 0;

    /// Each parameter is a record of its shape's fields, in which one that the shape lacks is zero; or else of its
    /// corners, or of its convex parts.
    /// Pass numbers as they were typed, and leave sums to the definition: only those are done again on paper.
    virtual std::vector<Value> arguments(const Shape& first, const Shape& second) const;

    /// The same two for shapes whose origins are zero. Both are derived, so that no test is written twice.
    const Definition& definitionWithoutOrigins() const;
    std::vector<Value> argumentsWithoutOrigins(const Shape& first, const Shape& second) const;

    // Its sentences, and the values that it gives to lessons and to `explain --json`.

    virtual VerdictText describe(const Trace& trace, const PairNames& names, CheckSet shown) const = 0;
    virtual Quiz quiz(const Trace& trace) const = 0;
    virtual Facts facts(const Trace& trace) const = 0;
    virtual Words words(const Trace& trace) const = 0;
    virtual void addJson(const Trace& /*trace*/, nlohmann::ordered_json& /*json*/) const {}

    // Its figure, from the bottom up. The shapes lie between the first two, and a throw between the last two.

    virtual void drawUnderShapes(Sketch& /*sketch*/, const Working& /*working*/) const {}
    virtual void drawOverShapes(Sketch& /*sketch*/, const Working& /*working*/) const {}
    virtual void drawWorking(Sketch& sketch, const Working& working) const = 0;

    /// Whether switching an overlay on changes its figure.
    bool offers(Overlay overlay) const;

    /// How many axes its figure can show, one at a time, and which it shows unasked.
    virtual size_t axisCount(const Trace& /*trace*/) const { return 0; }
    virtual size_t tellingAxis(const Trace& /*trace*/) const { return 0; }

    /// The step of the run whose turn of a loop the figure shows, if that is not simply the last.
    virtual std::optional<size_t> stepOnShow(const Trace& /*trace*/, const AxisChoice& /*axis*/) const {
        return std::nullopt;
    }

    // Its tasks and cases for the code checker.

    virtual std::vector<CodeTask> tasks() const { return {}; }

    /// A random pair of the task's kinds, most often at or near a boundary.
    virtual ShapePair makeCase(CaseMaker& maker) const;

    /// None for a test whose places are the second shape's sides and corners, from 0 to 8 in reading order.
    virtual std::span<const ContactPlace> contactPlaces() const { return {}; }

    /// At which of them a pair touches.
    virtual size_t placeOfContact(const ShapePair& pair) const;

    /// Whether a right function may be off by its last bit at a corner, as one that takes a root is.
    virtual bool mayRoundAtCorners() const { return false; }

    /// Whether the pair is so near to touching that such rounding could change a right function's answer.
    virtual bool isTooCloseToJudge(const ShapePair& /*pair*/) const { return false; }

    /// Whether negative sizes can tell a function whose comparisons never hold from one that just returns false.
    virtual bool isProbedInsideOut() const { return false; }

    // Its mistakes.

    virtual std::span<const MistakeForms> mistakeForms() const { return {}; }

    /// Those that pairs/common does not name.
    virtual std::span<const Mistake> ownMistakes() const { return {}; }

private:
    TestProfile profile_;
    mutable std::optional<Definition> withoutOrigins_;  ///< Made when it is first needed.
};

/// The type under which listings know a kind of shape.
TypeRef listedType(const Shape& kind);

}  // namespace hitbox
