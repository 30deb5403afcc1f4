#pragma once

#include <string>
#include <utility>
#include <vector>

namespace hitbox {

struct Span {
    enum class Style { Plain, Bold, Italic, Code, Live };

    std::string text;  ///< For Live, the name of a fact.
    Style style = Style::Plain;
};
using Prose = std::vector<Span>;

struct Block {
    enum class Kind { Paragraph, Item, Code, Table };

    Kind kind = Kind::Paragraph;
    Prose prose;                           ///< For Code, one span with the whole text.
    unsigned number = 0;                   ///< For an Item of a numbered list.
    std::vector<std::vector<Prose>> rows;  ///< For Table; the first is the heading.
};

enum class Speaker { Narrator, Mentor, Learner };

/// What one press of Next reveals.
struct Turn {
    Speaker speaker = Speaker::Narrator;
    std::vector<Block> blocks;
};

struct Cast {
    std::string mentor = "Balthazar";
    std::string learner = "You";

    std::string nameOf(Speaker speaker) const {
        return speaker == Speaker::Mentor ? mentor : speaker == Speaker::Learner ? learner : "";
    }
};

inline Prose plainProse(std::string text) {
    return {{std::move(text)}};
}

}  // namespace hitbox
