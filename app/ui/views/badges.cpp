#include "ui/views/badges.h"

#include "image/art.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/images.h"

namespace hitbox {
namespace {

constexpr float kWaitingOpacity = 0.5F;
constexpr float kUnearnedOpacity = 0.22F;

void drawBadgeRow(Column& column, const Page& page, const TextRun& caption, float opacity) {
    Ui& ui = column.ui;
    const double side = std::min(ui.em(3.4), column.width() / 3);
    const double indent = side + ui.em(0.7);
    const TextLayout words(ui, {caption}, column.width() - indent);
    const Bounds row = column.take(std::max(side, words.size().y));
    drawImageWithin(ui, badgeImage(page), {row.left, row.top, row.left + side, row.bottom}, {.opacity = opacity});
    words.draw(ui, {row.left + indent, row.centre().y - words.size().y / 2});
}

}  // namespace

const Image& badgeImage(const Page& page) {
    return page.badgePicture ? *page.badgePicture : builtInImage("badge");
}

void drawEarnedBadge(Column& column, const Page& page) {
    Card card(column, {Ink::Warning, kTint});
    drawBadgeRow(card, page, {tr("Badge earned: {}", page.titleOfBadge(page.badge)), FontRole::Bold, Ink::Warning}, 1);
}

void drawWaitingBadge(Column& column, const Page& page) {
    drawBadgeRow(column, page,
                 {tr("The {} badge waits until you have done this task yourself.", page.titleOfBadge(page.badge)),
                  FontRole::Small},
                 kWaitingOpacity);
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
        const Page* awaited = player.pageAwaitedBy(page.badge);
        const std::string title = page.titleOfBadge(page.badge);
        const std::string caption =
            awaited ? tr("{} (waits for you to do page {})", title, awaited->number) : (earned ? "✓ " : "") + title;
        const float faintness = awaited ? kWaitingOpacity : kUnearnedOpacity;
        const Ink faintInk = awaited ? Ink::Accent : Ink::Muted;
        const std::string name = ui.fitted(caption, role, column.width() - margins - 1);
        const Bounds box = column.place({margins + ui.widthOf(name, role), side});
        drawImageWithin(ui, badgeImage(page), Bounds::at(box.topLeft(), {side, side}),
                        {.opacity = earned ? 1 : faintness});
        // Side by side, their names would be read as one.
        ui.outliner.add({.role = OutlineRole::Text, .name = caption, .box = box});
        const Outliner::Silence given(ui.outliner);
        ui.write(name, {box.left + side + ui.em(0.15), box.centre().y}, role, earned ? Ink::Warning : faintInk);
    }
    column.endRow();
}

}  // namespace hitbox
