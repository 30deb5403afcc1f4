#pragma once

#include <optional>
#include <span>

#include "course/prose.h"

// Telling "Balthazar: Hello" from "Note: this is a note", and from a speaker whom the course does not know.

namespace hitbox {

/// The words before a line's first colon.
struct LineLabel {
    std::string name;
    Prose rest;  ///< What follows the colon.
};

std::optional<LineLabel> labelOf(std::span<const Span> line);

class SpeakerNames {
public:
    explicit SpeakerNames(const Cast& cast);

    std::optional<Speaker> speakerOf(const LineLabel& label) const;

    /// Whether a label that is no speaker's is so near the mentor's long name that it can be no other word.
    bool isMisspeltMentor(const LineLabel& label) const;
    std::string misspeltMentor(const LineLabel& label) const;

    /// A warning for a label that is no speaker's, but reads like a name. Empty for any other.
    std::string doubtAbout(const LineLabel& label, bool startsParagraph) const;

private:
    Cast cast_;
    std::string mentor_;  ///< This and the next, as comparableName() gives them.
    std::string learner_;
};

}  // namespace hitbox
