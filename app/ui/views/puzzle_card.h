#pragma once

#include "course/player.h"
#include "ui/toolkit/text_field.h"
#include "ui/views/line_sorter.h"

namespace hitbox {

/// The inside of a fill, order or write task's card: the code with its blanks, the pieces, and Check.
class PuzzleCard {
public:
    void draw(Column& column, Player& player);

private:
    void drawCode(Column& column, Player& player);
    void drawBlanks(Column& column, Player& player, const PuzzleRow& row, bool faulty);
    void drawLineField(Column& column, Player& player, const PuzzleRow& row);
    void drawPieces(Column& column, Player& player);

    LineSorter sorter_;
    TextFields fields_{TextFields::Entry::KeepsText};
    size_t blank_ = 0;                       ///< Where the next piece goes.
    std::vector<std::string> beforePieces_;  ///< The written line as it was before each of the last pieces.
};

}  // namespace hitbox
