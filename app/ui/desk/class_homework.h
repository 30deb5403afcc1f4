#pragma once

#include "ui/desk/class_on_desk.h"

namespace hitbox {

/// The class's code, task by task, grouped by what went wrong.
class HomeworkList {
public:
    void draw(Column& column, const ClassOnDesk& open, ClassRequest& request);

private:
    void drawGroup(Column& column, const ClassOnDesk& open, const TaskResults& results, const HomeworkGroup& group,
                   ClassRequest& request);

    std::string unfolded_;  ///< The id of the group that shows all its names.
};

}  // namespace hitbox
