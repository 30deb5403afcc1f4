#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "course/direction_source.h"
#include "image/image.h"

namespace hitbox {

struct Span {
    enum class Style { Plain, Bold, Italic, Code, Live, Address };

    std::string text;  ///< For Live, the name of a fact. For Address, one on the web or for mail.
    Style style = Style::Plain;

    // See paper_wording.h. A span that holds words for paper has no text of its own.
    bool screenOnly = false;
    std::vector<Span> paperOnly;

    bool isWords() const { return style == Style::Plain || style == Style::Bold || style == Style::Italic; }
};
using Prose = std::vector<Span>;

/// Whether an Address span leads to the web. If not, it is an e-mail address, without "mailto:".
inline bool isWebAddress(std::string_view address) {
    const std::string lower = lowerCase(address);
    return lower.starts_with("https://") || lower.starts_with("http://");
}

/// A picture in the dialogue.
struct Illustration {
    std::string path;  ///< As written.
    int line = 0;
    std::optional<Image> image;  ///< Every page that has been read has it.
};

struct Block {
    enum class Kind { Paragraph, Item, Code, Table, Picture };

    Kind kind = Kind::Paragraph;
    Prose prose;                           ///< For Code, one span with the whole text; for Picture, what it shows.
    std::optional<unsigned> number;        ///< For an Item of a numbered list.
    std::vector<std::vector<Prose>> rows;  ///< For Table; the first is the heading.
    Illustration picture;
};

enum class Speaker { Narrator, Mentor, Learner };

/// What one press of Next reveals.
struct Turn {
    Speaker speaker = Speaker::Narrator;
    std::vector<Block> blocks;
    int line = 0;
    std::vector<WrittenDirection> directions;
};

struct Cast {
    std::string mentor = "Balthazar";
    std::string learner = "You";
    std::optional<Image> mentorPortrait;
    std::optional<Image> learnerPortrait;

    std::string nameOf(Speaker speaker) const {
        if (speaker == Speaker::Narrator) return "";
        return speaker == Speaker::Mentor ? mentor : learner;
    }
};

inline Prose plainProse(std::string text) {
    return {{std::move(text)}};
}

}  // namespace hitbox
