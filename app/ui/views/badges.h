#pragma once

#include "course/player.h"
#include "ui/toolkit/column.h"

namespace hitbox {

/// The badge that a page has just given.
void drawEarnedBadge(Column& column, const Page& page);

/// The same, while its task has only been shown.
void drawWaitingBadge(Column& column, const Page& page);

/// Every badge of a part of the course, with those still to be earned faint.
void drawBadgeShelf(Column& column, const Player& player, const CoursePart& part);

/// The page's own picture for its badge, or a plain medal.
const Image& badgeImage(const Page& page);

}  // namespace hitbox
