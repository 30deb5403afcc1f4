#pragma once

#include "course/player.h"
#include "ui/toolkit/ui.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// The dialogs "map" (one part's pages, what is done, its badges) and "reset" (which asks first).
class CourseMap {
public:
    void draw(Ui& ui, Shell& shell, Player& player);

private:
    std::optional<size_t> unfolded_;  ///< The part on show, while the map is open.
};

}  // namespace hitbox
