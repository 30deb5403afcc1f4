#include "ui/toolkit/panes.h"

#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

/// Cuts the column for everything else off the picture's area.
Bounds cutColumn(Ui& ui, Bounds& picture, const PaneWishes& wishes) {
    Bounds column = picture;
    if (ui.scale().form != Form::Stacked) {
        picture.left = column.right = column.left + ui.scale().leftWidth;
        return column;
    }
    constexpr double kMostGivenUp = 0.15;
    constexpr double kLeastPictureEms = 14;
    const double usual = wishes.tallPicture ? 0.56 : 0.45;
    const double needed = wishes.taskHeight > 0 ? wishes.taskHeight + Panel::neededHeight(ui, wishes.footerId) : 0;
    const double height = std::max(column.height(), 1.0);
    const double least = std::clamp(ui.em(kLeastPictureEms) / height, usual - kMostGivenUp, usual);
    double share = std::clamp(1 - needed / height, least, usual);
    // What an on-screen keyboard leaves goes to the pane that is being typed in.
    if (ui.typing() && picture.height() < picture.width() * 1.2)
        share = ui.focusedRole() == ControlRole::Editor ? 1 : 0;
    picture.bottom = column.top = column.top + std::round(column.height() * share);
    return column;
}

Bounds framedPicture(Ui& ui, const Bounds& area) {
    const bool stacked = ui.scale().form == Form::Stacked;
    const Bounds inside =
        stacked ? Bounds{area.left, area.top, area.right, area.bottom - ui.pen()} : area.grown(-ui.pen(), 0);
    ui.fill(area, Ink::Border);
    ui.fill(inside, Ink::Canvas);
    return inside;
}

void outlinePanes(Outliner& outliner, const PaneAreas& areas, const PaneWishes& wishes) {
    if (!outliner.active()) return;
    if (areas.left) outliner.landmark(OutlineRole::Region, tr(wishes.names[0]), *areas.left);
    if (areas.left && areas.footer) outliner.widenLandmark(*areas.footer);
    if (areas.middle) outliner.landmark(OutlineRole::Region, tr(wishes.names[1]), *areas.middle);
    if (areas.right) outliner.landmark(OutlineRole::Region, tr(wishes.names[2]), *areas.right);
}

}  // namespace

bool Panes::drawTabs(Ui& ui, Bounds& column, const PaneWishes& wishes) {
    const bool onRight = rightTab_.value_or(wishes.startsOnRight);
    const std::string leftName = tr(wishes.names[0]);
    const std::string rightName = tr(wishes.names[2]);
    const auto tab = [&](Column& row, bool right) {
        const ButtonStyle style{.quiet = !ui.scale().compact, .selected = right == onRight, .role = ControlRole::Tab};
        if (button(row, right ? "pane.2" : "pane.0", right ? rightName : leftName, style)) rightTab_ = right;
    };
    if (ui.scale().compact) {
        // Without room for both, one button leads to the other pane.
        Column row(ui, tabRoom_.left, tabRoom_.right, tabRoom_.top);
        const bool both = buttonWidth(ui, leftName) + buttonWidth(ui, rightName) <= row.width();
        if (both || onRight) tab(row, false);
        if (both || !onRight) tab(row, true);
    } else {
        const Bounds strip = cutTop(ui, column, "panes");
        ui.fill(strip, Ink::Raised);
        Panel row(ui, "panes", strip, {1, 0.2});
        for (const bool right : {false, true}) tab(row, right);
    }
    return onRight;
}

void Panes::shareColumn(Ui& ui, Bounds column, const PaneWishes& wishes, PaneAreas& areas) {
    constexpr double kEmsForBoth = 24;
    if (wishes.storyHeight && !ui.scale().compact && column.height() >= ui.em(kEmsForBoth)) {
        // The line between them moves only for a story that needs more than its usual share.
        const double height = std::clamp(*wishes.storyHeight, column.height() * 0.44, column.height() * 0.72);
        const double line = column.top + std::ceil(height);
        areas.left = Bounds{column.left, column.top, column.right, line};
        areas.right = Bounds{column.left, line + ui.pen(), column.right, column.bottom};
        return ui.fill({column.left, line, column.right, line + ui.pen()}, Ink::Border);
    }
    const bool onRight = drawTabs(ui, column, wishes);
    (onRight ? areas.right : areas.left) = column;
    areas.rightIsBehindTab = !onRight;
}

PaneAreas Panes::arrange(Ui& ui, Bounds area, const PaneWishes& wishes) {
    const bool middle = !wishes.names[1].empty();
    const bool left = !wishes.names[0].empty() && (showLeft || !middle);
    bool right = !wishes.names[2].empty() && showRight && middle;
    PaneAreas areas;
    if (right && ui.scale().form == Form::ThreePanes) {
        const double width = wishes.narrowRight && left ? ui.em(16) : ui.scale().rightWidth;
        areas.right = Bounds{area.right - width, area.top, area.right, area.bottom};
        area.right = areas.right->left;
        right = false;
    }
    if (left || right) {
        Bounds column = middle ? cutColumn(ui, area, wishes) : area;
        if (column.height() >= 1) {
            if (left && !wishes.footerId.empty()) areas.footer = cutBottom(ui, column, wishes.footerId);
            if (left && right) {
                shareColumn(ui, column, wishes, areas);
            } else {
                (left ? areas.left : areas.right) = column;
            }
        }
    }
    if (middle && area.height() >= 1) areas.middle = framedPicture(ui, area);
    outlinePanes(ui.outliner, areas, wishes);
    return areas;
}

}  // namespace hitbox
