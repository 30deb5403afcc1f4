#pragma once

#include "trace/check_set.h"
#include "trace/definition.h"
#include "trace/number_style.h"

namespace hitbox {

/// A line's expression with the current numbers in place of its names.
struct Substitution {
    Owner owner = Owner::Neither;
    std::string text;
};

struct LiveLine {
    enum class Flow { Runs, Returns, NotReached };

    std::string code;
    std::vector<Substitution> values;  ///< Two where a helper runs once for each shape.
    std::string outcome;               ///< "true: rejects", "turn 3 of 4"...
    Focus focus;
    std::optional<size_t> check;  ///< Its place among the numbered checks.
    Flow flow = Flow::Runs;
    std::optional<size_t> step;  ///< The stop in stepping that these values belong to.
};

/// A listing with a run's values beside its lines. It refers to all that it is given.
class LiveCode {
public:
    /// Numbered checks that are not `shown` are left out, as if they had not been written yet.
    LiveCode(const Definition& definition, const Run& run, const NumberStyle& number,
             Language language = Language::JavaScript, CheckSet shown = kAllChecks);

    /// Stepping stops at a line once in each turn of a loop. Calls of a helper within one turn are shown side by side.
    size_t stepCount() const { return stops_.size(); }

    /// The last stop at or before a step of the run.
    size_t stopAt(size_t runStep) const;

    /// As they stand at a stop, or at the end. A line that has not run yet in its turn has the values that it will
    /// have next, and a later `step`.
    std::vector<LiveLine> lines(std::optional<size_t> atStep = std::nullopt) const;

private:
    /// The steps of the run that are shown together.
    using Stop = std::vector<size_t>;

    void findStops();
    const RunStep& firstStepOf(size_t stop) const { return run_.steps[stops_[stop].front()]; }
    bool isInLoop(const RunStep& step, const Statement& loop) const;
    std::map<const Statement*, size_t> stopsOnShow(size_t atStep) const;
    std::string substituted(const RunStep& step) const;
    void showStop(LiveLine& line, size_t stop, bool inMain) const;
    void showUnreached(LiveLine& line, const Statement& statement) const;

    const Definition& definition_;
    const Run& run_;
    const NumberStyle& number_;
    const Dialect& dialect_;
    std::vector<const SourceLine*> source_;
    std::vector<Stop> stops_;
    std::map<const Statement*, size_t> unreachedChecks_;  ///< With their steps in the run.
    bool lacksChecks_ = false;
};

}  // namespace hitbox
