#pragma once

#include "ui/desk/class_on_desk.h"

namespace hitbox {

/// A row for each learner and a column for each page that somebody has opened. Only what is in sight is drawn.
class ClassGrid {
public:
    void draw(Ui& ui, Bounds area, const ClassOnDesk& open, ClassRequest& request);

private:
    struct Columns;

    Columns columnsIn(const Ui& ui, const Bounds& area, const ClassOnDesk& open);
    void drawKey(Ui& ui, const Bounds& area, const ClassOnDesk& open, const Columns& columns);
    void drawHead(Ui& ui, const Bounds& area, const ClassOnDesk& open, const Columns& columns);
    void drawRow(Ui& ui, const Bounds& row, const ClassOnDesk& open, const Columns& columns, size_t place,
                 ClassRequest& request);

    size_t firstPage_ = 0;
    std::string pointed_;  ///< What the pointer is over, in words.
};

}  // namespace hitbox
