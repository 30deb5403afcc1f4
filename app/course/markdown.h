#pragma once

#include "base/toml_field.h"
#include "course/prose.h"
#include "pairs/fact.h"

// Both readers throw InputError for a {name} that is not among `facts`, and for Markdown that lessons cannot show.

namespace hitbox {

struct Dialogue {
    std::vector<Turn> beforeTask;
    std::vector<Turn> afterTask;    ///< What follows a line of three dashes.
    std::vector<Problem> warnings;  ///< Where it was perhaps not read as its author meant.
};

struct PageTraits {
    bool hasTask = false;
    bool directed = false;  ///< Its format has directions.
    bool hasWorld = false;
};

/// `start` gives the file and the line at which `text` begins.
Dialogue readDialogue(std::string_view text, const Problem& start, const Cast& cast, const Facts& facts,
                      PageTraits page);

/// One paragraph, with the same inline styles. It may be empty.
Prose readPassage(std::string_view text, const Facts& facts);

/// The same from the front matter, where it may not.
Prose readProse(const TomlField& field, const Facts& facts);

}  // namespace hitbox
