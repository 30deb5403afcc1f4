#pragma once

#include "course/puzzle.h"
#include "ui/toolkit/column.h"

namespace hitbox {

/// A line of code laid out to wrap where a programmer would break it.
TextLayout wrappedCode(const Ui& ui, std::string_view line, double width);

/// Lines of code to be put in order: by dragging one, by choosing one and then its place, or with Up and Down.
class LineSorter {
public:
    /// Returns the new order when a line has been moved. `faulty` is a line to mark.
    std::optional<Filling> draw(Column& column, const Filling& lines, std::optional<size_t> faulty);

private:
    struct Move {
        size_t from = 0;
        size_t to = 0;
    };

    std::optional<Move> follow(Ui& ui, const Interaction& state, size_t index, const std::vector<Bounds>& boxes);
    std::optional<Move> followArrows(Ui& ui, size_t count);

    std::optional<size_t> chosen_;
    std::optional<Move> drag_;
    bool dragMoved_ = false;
};

}  // namespace hitbox
