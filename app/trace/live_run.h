#pragma once

#include "trace/live_code.h"

namespace hitbox {

/// A definition that is no pair's test, run on some numbers. The definition must outlive it.
struct LiveRun {
    LiveRun(const Definition& listed, std::vector<Value> arguments, Touching touching = Touching::Hit)
        : definition(&listed),
          run(runInDoubles(listed.main(), std::move(arguments), touching)),
          number(rounding(run)) {}

    /// It must not outlive this.
    LiveCode liveCode(Language language) const { return {*definition, run, number, language}; }

    const Definition* definition;
    Run run;
    NumberStyle number;

private:
    /// Its arguments have come out of roots and quotients, so a few decimals will have to do.
    static NumberStyle rounding(Run& done) {
        done.irrational = true;
        return NumberStyle(done);
    }
};

}  // namespace hitbox
