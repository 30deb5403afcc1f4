#pragma once

#include "explain/listing.h"
#include "explain/wording.h"

namespace hitbox {

/// A line's expression with the current numbers in place of its names.
struct Substitution {
    Owner owner = Owner::Neither;
    std::string text;
};

struct LiveLine {
    enum class Flow { Runs, Returns, NotReached };

    std::string code;
    std::vector<Substitution> values;  ///< Two where a helper runs once for each rectangle.
    std::string outcome;               ///< For a comparison: "true: rejects", "false"...
    Focus focus = Focus::None;
    Flow flow = Flow::Runs;
    std::optional<size_t> step;  ///< The line's place in the order of execution, if it works something out.
};

/// The listing for a trace, without the checks that are not `shown`.
std::vector<LiveLine> liveCode(const Trace& trace, Language language = Language::JavaScript,
                               CheckSet shown = kAllChecks);

}  // namespace hitbox
