#include "ui/shell/top_bar.h"

#include <fmt/core.h>

#include "sketch/sketch.h"
#include "ui/shell/language_menu.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/views/hand_in_dialog.h"
#include "ui/workbench/code_language.h"
#include "ui/workbench/figure_painter.h"

namespace hitbox {
namespace {

constexpr std::array<Message, kViewNames.size()> kViewTitles{msg("Course"),        msg("Sandbox"), msg("Corner cases"),
                                                             msg("Practice"),      msg("Games"),   msg("Your code"),
                                                             msg("Teacher's desk")};

void changeTextSize(Preferences& preferences, bool larger) {
    constexpr std::array kSizes{kSmallestTextPercent, 90, 100, 110, 125, 150, 175, 200, 225, kLargestTextPercent};
    const auto* found = larger ? std::upper_bound(kSizes.begin(), kSizes.end() - 1, preferences.textPercent)
                               : std::lower_bound(kSizes.begin() + 1, kSizes.end(), preferences.textPercent) - 1;
    preferences.textPercent = *found;
}

void togglePresenting(Ui& ui) {
    ui.presenting = !ui.presenting;
    ui.host.setFullScreen(ui.presenting);
}

void drawLogo(Column& column, bool withName) {
    Ui& ui = column.ui;
    const Bounds box = column.place(
        {ui.em(1.7) + (withName ? ui.widthOf("Hitbox", FontRole::Bold) + ui.em(0.9) : 0), controlHeight(ui)});
    const Vec2 middle{box.left + ui.em(0.8), box.centre().y};
    Sketch sketch({box.size()}, ui.labelMetrics());
    const Vec2 corner = middle - box.topLeft() + Vec2{ui.em(0.25), -ui.em(0.25)};
    sketch.box(Bounds::at(corner - Vec2{ui.em(), 0}, {ui.em(), ui.em(0.85)}), Ink::B);
    sketch.disc(corner, ui.em(0.42) + ui.pen(), Ink::Panel);
    sketch.disc(corner, ui.em(0.42), Ink::A);
    paintFigure(ui, sketch.finish(), box.topLeft());
    if (withName) ui.write("Hitbox", {box.left + ui.em(1.9), middle.y}, FontRole::Bold, Ink::Text);
}

void drawTextSizeButtons(Column& column, Preferences& preferences, const std::string& prefix, bool quiet) {
    if (button(
            column, prefix + "smaller", "A−",
            {.quiet = quiet, .enabled = preferences.textPercent > kSmallestTextPercent, .spoken = tr("Smaller text")}))
        changeTextSize(preferences, false);
    if (button(column, prefix + "larger", "A+",
               {.quiet = quiet, .enabled = preferences.textPercent < kLargestTextPercent, .spoken = tr("Larger text")}))
        changeTextSize(preferences, true);
}

void drawViewTabs(Column& column, ViewKind& view, bool inMenu) {
    for (size_t index = 0; index < kTabCount; ++index) {
        const ButtonStyle style{
            .quiet = true, .selected = index == static_cast<size_t>(view), .wide = inMenu, .role = ControlRole::Tab};
        if (!button(column, fmt::format("view.{}", kViewNames[index]), tr(kViewTitles[index]), style)) continue;
        view = static_cast<ViewKind>(index);
        column.ui.closeDialog();
    }
}

void drawViewsMenu(Column& column, ViewKind& view) {
    menuButton(column, "views", tr(kViewTitles[static_cast<size_t>(view)]),
               {.quiet = true, .selected = !column.ui.scale().compact});
    if (Dialog menu{column.ui, "views", 12}) drawViewTabs(*menu, view, /*inMenu=*/true);
}

void drawThemeChoice(Column& column, Preferences& preferences) {
    constexpr std::array kThemeTitles{msg("Light"), msg("Dark"), msg("System")};
    constexpr size_t kSystem = kThemeNames.size();
    const bool systemIsKnown = column.ui.host.prefersDark().has_value();
    size_t chosen = systemIsKnown && !preferences.theme ? kSystem : static_cast<size_t>(column.ui.theme());
    column.caption(tr("Theme"));
    if (choice(column, "theme", std::span(kThemeTitles).first(systemIsKnown ? kSystem + 1 : kSystem), chosen))
        preferences.theme = chosen == kSystem ? std::nullopt : std::optional(static_cast<Theme>(chosen));
}

void drawWindowMenu(Ui& ui, Shell& shell, Panes& panes, ViewKind& view, bool withTabs) {
    Dialog menu(ui, "menu", 18);
    if (!menu) return;
    if (withTabs) {
        drawViewTabs(*menu, view, /*inMenu=*/true);
        menu->gap(0.4);
    }
    Preferences& preferences = shell.work().preferences;
    drawThemeChoice(*menu, preferences);
    menu->endRow();
    drawLanguageChoice(*menu, shell);
    menu->caption(tr("Code"));
    drawCodeLanguageChoice(*menu, shell, "menu.language");
    menu->endRow();
    menu->caption(tr("Text"));
    drawTextSizeButtons(*menu, preferences, "menu.", false);
    menu->caption(fmt::format("{}%", preferences.textPercent));
    menu->gap(0.2);
    if (bool reduce = ui.reducesMotion; checkBox(*menu, "menu.motion", tr("Reduce motion"), reduce))
        preferences.reduceMotion = reduce;
    menu->endRow();
    checkBox(*menu, "menu.left", tr("Left pane"), panes.showLeft);
    checkBox(*menu, "menu.right", tr("Working"), panes.showRight);
    menu->gap(0.2);
    if (menuItem(*menu, "menu.ask", ui.askingClass ? tr("Reveal") : tr("Ask the class")))
        ui.takingVotes = ui.askingClass = !ui.askingClass;
    if (menuItem(*menu, "menu.present", ui.presenting ? tr("Stop presenting") : tr("Present"))) togglePresenting(ui);
    if (!ui.presenting && menuItem(*menu, "menu.hand-in", tr("Hand in…"))) HandInDialog::handIn(ui);
    if (menuItem(*menu, "menu.scene", tr("Open a scene or a plan…"))) shell.chooseFile(".toml");
    if (menuItem(*menu, "menu.course", tr("Open a lessons folder…"))) shell.chooseFile("");
    if (menuItem(*menu, "menu.desk", tr("Teacher's desk"))) view = ViewKind::Desk;
    if (menuItem(*menu, "menu.keys", tr("Keys"))) ui.openDialog("keys");
}

/// A phone's bar: the view, the tabs of its panes, and a menu of everything else.
void drawCompactBar(Ui& ui, Shell& shell, Panes& panes, ViewKind& view, const Bounds& row) {
    constexpr double kEmsForViewsButton = 21;
    const bool viewsButton = row.width() >= ui.em(kEmsForViewsButton);
    Column left(ui, row.left, row.right, row.top);
    if (viewsButton) drawViewsMenu(left, view);
    Column right(ui, row.right - controlHeight(ui), row.right, row.top);
    iconButton(right, "menu", Icon::Menu, {.quiet = true, .role = ControlRole::MenuButton, .spoken = tr("Menu")});
    drawWindowMenu(ui, shell, panes, view, /*withTabs=*/!viewsButton);
    panes.putTabsIn({row.right - left.roomInRow(), row.top, right.left(), row.bottom});
}

}  // namespace

void drawTopBar(Ui& ui, Shell& shell, Panes& panes, ViewKind& view, Bounds& area) {
    const double padding = ui.margin(ui.scale().compact ? 0.2 : 0.4);
    const Bounds bar{area.left, area.top, area.right, area.top + controlHeight(ui) + 2 * padding + ui.pen()};
    area.top = bar.bottom;
    ui.outliner.landmark(OutlineRole::Banner, "", bar);
    ui.outliner.title(tr(kViewTitles[static_cast<size_t>(view)]), Bounds::at(area.topLeft(), {ui.em(), ui.pen()}));
    ui.fill({bar.left, bar.bottom - ui.pen(), bar.right, bar.bottom}, Ink::Border);
    if (ui.scale().compact) return drawCompactBar(ui, shell, panes, view, bar.grown(-ui.margin(0.5), -padding));

    const auto widthOf = [&](std::span<const std::string> labels) {
        double width = 0;
        for (const std::string& label : labels) width += buttonWidth(ui, label);
        return width;
    };
    // As the window narrows, controls retire into the menu, and at last the tabs become one too.
    const std::string present = ui.presenting ? tr("Stop") : tr("Present");
    const std::array<std::string, 5> tools{tr("Ask the class"), present, "A−", "A+", "?"};
    std::array<std::string, kTabCount> titles;
    std::transform(kViewTitles.begin(), kViewTitles.begin() + kTabCount, titles.begin(),
                   [](Message title) { return tr(title); });
    const double room = bar.width() - ui.em(10);
    const bool tabs = widthOf(titles) + widthOf({tools.data(), 2}) <= room;
    const double spare = room - (tabs ? widthOf(titles) : ui.em(8.5));
    size_t toolCount = widthOf({tools.data(), 2}) <= spare ? 2 : 0;
    if (widthOf(tools) <= spare) toolCount = tools.size();

    Column left(ui, bar.left + ui.em(0.9), bar.right, bar.top + ui.em(0.4));
    drawLogo(left, spare - widthOf({tools.data(), toolCount}) > ui.em(4.5));
    tabs ? drawViewTabs(left, view, /*inMenu=*/false) : drawViewsMenu(left, view);

    Column right(ui, bar.right - widthOf({tools.data(), toolCount}) - buttonWidth(ui, tr("Menu")) - ui.em(1.3),
                 bar.right, bar.top + ui.em(0.4));
    if (toolCount > 0) {
        if (button(right, "ask", tools[0], {.quiet = !ui.askingClass, .selected = ui.askingClass}))
            ui.takingVotes = ui.askingClass = !ui.askingClass;
        if (button(right, "present", present, {.quiet = true})) togglePresenting(ui);
    }
    if (toolCount > 2) {
        drawTextSizeButtons(right, shell.work().preferences, "text.", true);
        if (button(right, "help", "?", {.quiet = true, .spoken = tr("Keys")})) ui.openDialog("keys");
    }
    menuButton(right, "menu", tr("Menu"), {.quiet = true});
    drawWindowMenu(ui, shell, panes, view, /*withTabs=*/false);
}

void readWindowKeys(Ui& ui, Shell& shell, Panes& panes, ViewKind& view) {
    Preferences& preferences = shell.work().preferences;
    // Clickers send F5, Shift+F5 or Escape from their "slide show" button.
    if (ui.takeKey(Key::F5) || ui.takeKey(Key::F5, kShift) || ui.takeKey(Key::F11) ||
        (ui.presenting && ui.shortcut(Key::Escape)))
        togglePresenting(ui);
    if (ui.shortcut('?', Repeats::No) || ui.takeKey(Key::F1)) ui.openDialog("keys");
    if (ui.shortcut(Key::L)) panes.showLeft = !panes.showLeft;
    if (ui.shortcut(Key::W)) panes.showRight = !panes.showRight;
    if (ui.takeKey(Key::Plus, kCtrl) || ui.takeKey(Key::Plus, kCtrlShift)) changeTextSize(preferences, true);
    if (ui.takeKey(Key::Minus, kCtrl)) changeTextSize(preferences, false);
    if (ui.takeKey(Key::Digit0, kCtrl)) preferences.textPercent = Preferences{}.textPercent;
    if (ui.takeKey(Key::O, kCtrl))
        shell.chooseFile(view == ViewKind::Code ? fileEndingOf(codeLanguage(preferences, ui.host)) : ".toml");
    for (size_t index = 0; index < kTabCount; ++index) {
        // ChromeOS keeps Alt and a digit for itself, and a French or Czech hand reaches a digit with Shift.
        const auto digit = static_cast<Key>(static_cast<size_t>(Key::Digit1) + index);
        if (ui.takeKey(digit, kAlt) || ui.takeKey(digit, kAltShift)) view = static_cast<ViewKind>(index);
    }
}

}  // namespace hitbox
