#pragma once

#include "course/prose.h"

namespace hitbox {

/// What stands in each blank of a puzzle, in reading order. An empty text is an empty blank.
using Filling = std::vector<std::string>;

/// One line of a puzzle's code: texts, with a blank between each two.
struct PuzzleRow {
    std::vector<std::string> texts;
    size_t firstBlank = 0;

    size_t blanks() const { return texts.size() - 1; }
};

/// What the mentor says to code in which the checker finds a known mistake.
struct MistakeReply {
    std::string mistake;
    Prose text;
};

/// A function with blanks in it: for pieces, for given lines, or for a line of the learner's own.
/// It is judged by running it, so whatever works is right.
struct Puzzle {
    std::vector<PuzzleRow> rows;
    std::string before;  ///< Whole lines that are run with the rows, and not shown.
    std::string after;
    std::string indent;               ///< Before each row when it is run, where they are the body of a Python function.
    std::vector<std::string> pieces;  ///< On offer, each as often as the learner likes.
    Filling start;
    Filling solution;
    Prose error;  ///< The reply to code that does not run.
    std::vector<MistakeReply> replies;

    /// The rows with their blanks filled.
    std::string code(const Filling& filling) const;

    /// What the checker runs.
    std::string source(const Filling& filling) const;

    /// The row that a line of that source shows, if any does. Lines count from 1.
    std::optional<size_t> rowAtLine(int line) const;
};

/// A line that uses a name which only a later line declares.
struct EarlyUse {
    size_t line = 0;
    std::string name;
};

/// The first one. Engines do not agree on where such an error is, and some do not say which name it is about.
std::optional<EarlyUse> findEarlyUse(const Filling& lines);

bool isComplete(const Filling& filling);

/// With the text at `from` taken out and put in at `to`.
Filling withLineMoved(Filling filling, size_t from, size_t to);

/// A line with a piece added at its end, spaced as a person would have typed it.
std::string withPieceAdded(std::string line, std::string_view piece);

}  // namespace hitbox
