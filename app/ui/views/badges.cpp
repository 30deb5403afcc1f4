#include "ui/views/badges.h"

#include "image/art.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/images.h"

namespace hitbox {

const Image& badgeImage(const Page& page) {
    return page.badgePicture ? *page.badgePicture : builtInImage("badge");
}

void drawEarnedBadge(Column& column, const Page& page) {
    Ui& ui = column.ui;
    Card card(column, {Ink::Warning, kTint});
    const double side = std::min(ui.em(3.4), card.width() / 3);
    const double indent = side + ui.em(0.7);
    const TextLayout words(ui, {{tr("Badge earned: {}", page.titleOfBadge(page.badge)), FontRole::Bold, Ink::Warning}},
                           card.width() - indent);
    const Bounds row = card.take(std::max(side, words.size().y));
    drawImageWithin(ui, badgeImage(page), {row.left, row.top, row.left + side, row.bottom});
    words.draw(ui, {row.left + indent, row.centre().y - words.size().y / 2});
}

void drawBadgeShelf(Column& column, const Player& player, const CoursePart& part) {
    Ui& ui = column.ui;
    const double side = ui.em(2.1);
    std::set<std::string> listed;
    for (const size_t index : part.pages) {
        const Page& page = player.course().pages[index];
        if (page.badge.empty() || !listed.insert(page.badge).second) continue;
        if (listed.size() == 1) column.heading(tr("Badges (✓ earned)"));
        const bool earned = player.record().badges.count(page.badge) != 0;
        const FontRole role = earned ? FontRole::SmallBold : FontRole::Small;
        const double margins = side + ui.em(0.8);
        const std::string name =
            ui.fitted((earned ? "✓ " : "") + page.titleOfBadge(page.badge), role, column.width() - margins - 1);
        const Bounds box = column.place({margins + ui.widthOf(name, role), side});
        drawImageWithin(ui, badgeImage(page), Bounds::at(box.topLeft(), {side, side}), {.opacity = earned ? 1 : 0.22F});
        ui.write(name, {box.left + side + ui.em(0.15), box.centre().y}, role, earned ? Ink::Warning : Ink::Muted);
    }
    column.endRow();
}

}  // namespace hitbox
