#pragma once

#include "pairs/engine.h"
#include "pairs/verdict.h"

namespace hitbox {

struct ExplainRequest {
    Shape a;
    Shape b;
    PairNames names;
    std::optional<Touching> touching;
    std::optional<Vec2> move;        ///< A's displacement over one step, to sweep.
    const Engine* engine = nullptr;  ///< To ask as well.
};

/// The worked test, for a terminal.
std::string explainAsText(const ExplainRequest& request);

/// The same as one JSON object on one line.
std::string explainAsJson(const ExplainRequest& request);

}  // namespace hitbox
