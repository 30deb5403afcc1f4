#pragma once

#include "course/player.h"
#include "ui/toolkit/column.h"

namespace hitbox {

/// Below the GOTOs: the way back from trying a page again, or at a chapter's end what was only shown, and a backup.
void drawPageEndOffers(Column& column, Player& player);

}  // namespace hitbox
