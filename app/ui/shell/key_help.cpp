#include "ui/shell/key_help.h"

#include <span>

#include "base/text.h"
#include "ui/toolkit/containers.h"

namespace hitbox {
namespace {

constexpr Message kTabKeys = msg("Alt+1 to Alt+6");

/// A row without keys is a heading.
struct KeyRow {
    Message keys;
    Message action;
};

constexpr std::array<KeyRow, 24> kGeneralKeys{{
    {{}, msg("Anywhere")},
    {msg("Tab, Enter"), msg("Reach any control; use it")},
    {kTabKeys, msg("Change tab")},
    {msg("F5"), msg("Present")},
    {msg("Q"), msg("Ask the class, or reveal")},
    {msg("L, W"), msg("Hide the left pane, the working")},
    {msg("Ctrl +, −, 0"), msg("Text size")},
    {msg("Ctrl+O, Ctrl+S"), msg("Open, save a scene or code")},
    {msg("?"), msg("These keys")},
    {{}, msg("Lessons")},
    {msg("Space, →"), msg("Next turn")},
    {msg("PageDown"), msg("The same, or skip a task")},
    {msg("PageUp, ←"), msg("Back")},
    {msg("1 to 9"), msg("Choose an answer")},
    {msg("H, R, M"), msg("Hint, reset the page, map")},
    {msg("N"), msg("Light each coloured word in turn")},
    {msg("I"), msg("A lesson plan's notes")},
    {{}, msg("Games and worlds")},
    {msg("← →, ↑"), msg("Move, jump")},
    {msg("P"), msg("Play or pause")},
    {msg("[ ]"), msg("One step back, forward")},
    {msg("C"), msg("A world's next contact")},
    {{}, msg("Your code")},
    {msg("Ctrl+Enter"), msg("Check now")},
}};

constexpr std::array<KeyRow, 25> kCanvasKeys{{
    {{}, msg("Shapes")},
    {msg("S"), msg("Select the next shape")},
    {msg("Arrows"), msg("Move it; with Shift, by 10")},
    {msg("Ctrl+arrows"), msg("Resize it")},
    {msg("Alt+arrows"), msg("Move its origin")},
    {msg("O, Shift+O"), msg("Turn a box or a ray by 15°")},
    {msg("C, Shift+C"), msg("Choose a corner for the arrows")},
    {msg("A, Delete"), msg("Add a corner, remove it")},
    {msg("Escape"), msg("Let go of it")},
    {msg("Ctrl+D, F2, Delete"), msg("Duplicate, rename, delete")},
    {msg("Ctrl+Z, Ctrl+Y"), msg("Undo, redo")},
    {msg("Alt+drag"), msg("Do not snap to touching")},
    {{}, msg("Canvas")},
    {msg("+, −, wheel"), msg("Zoom")},
    {msg("Shift+arrows"), msg("Pan, with nothing selected")},
    {msg("F"), msg("Fit")},
    {msg("X, Shift+X"), msg("Next axis, previous")},
    {{}, msg("Live code")},
    {msg("T"), msg("Flip the touching rule")},
    {msg(". and ,"), msg("Step forward, back")},
    {{}, msg("Scrolling, with PageUp or PageDown")},
    {msg("Shift, Alt"), msg("The left pane, the working")},
    {{}, msg("Presenting")},
    {msg("PageDown"), msg("Reveal, or show a task's answer")},
    {msg("PageUp"), msg("Take back one PageDown")},
}};

constexpr std::array<KeyRow, 3> kMacKeys{{
    {{}, msg("On a MacBook")},
    {msg("Fn+↑, Fn+↓"), msg("PageUp, PageDown")},
    {msg("Fn+Backspace"), msg("The Delete key")},
}};

constexpr std::array<KeyRow, 4> kChromebookKeys{{
    {{}, msg("On a Chromebook")},
    {msg("Search+↑, ↓"), msg("PageUp, PageDown")},
    {msg("Search+Backspace"), msg("The Delete key")},
    {msg("Search+top row"), msg("F1 to F10")},
}};

/// A row's keys as this keyboard names them.
std::string nameOfKeys(Message keys, KeyboardKind keyboard) {
    const bool changesTab = keys == kTabKeys;
    if (keyboard == KeyboardKind::Chromebook && changesTab) return tr("Alt+Shift+1 to 6");
    if (keyboard != KeyboardKind::Mac) return tr(keys);
    if (changesTab) return tr("Control+1 to 6");
    return replaced(replaced(tr(keys), tr("Ctrl"), tr("Cmd")), tr("Alt"), tr("Option"));
}

void drawKeyRows(Column& column, std::span<const KeyRow> rows) {
    Ui& ui = column.ui;
    const double indent = std::min(ui.em(10), column.width() * 0.45);
    for (const KeyRow& row : rows) {
        if (row.keys.empty()) {
            column.heading(tr(row.action));
            continue;
        }
        const TextLayout keys(ui, {{nameOfKeys(row.keys, ui.host.keyboardKind()), FontRole::Mono, Ink::Accent}},
                              indent - ui.em(0.4));
        const TextLayout action(ui, {{tr(row.action), FontRole::Small}}, column.width() - indent);
        const Bounds box = column.take(std::max(keys.size().y, action.size().y) + ui.em(0.15));
        keys.draw(ui, box.topLeft());
        action.draw(ui, {box.left + indent, box.top});
    }
}

}  // namespace

void drawKeyHelp(Ui& ui) {
    Dialog dialog(ui, "keys", 52);
    if (!dialog) return;
    dialog.title(tr("Keys"));
    const bool twoColumns = dialog->width() > ui.em(44);
    const double middle = (dialog->left() + dialog->right()) / 2;
    Column first(ui, dialog->left(), twoColumns ? middle - ui.em(0.5) : dialog->right(), dialog->y());
    drawKeyRows(first, kGeneralKeys);
    if (ui.host.keyboardKind() == KeyboardKind::Mac) drawKeyRows(first, kMacKeys);
    if (ui.host.keyboardKind() == KeyboardKind::Chromebook) drawKeyRows(first, kChromebookKeys);
    Column second(ui, twoColumns ? middle + ui.em(0.5) : dialog->left(), dialog->right(),
                  twoColumns ? dialog->y() : first.y());
    drawKeyRows(second, kCanvasKeys);
    dialog->take(std::max(first.y(), second.y()) - dialog->y());
    if (ui.shortcut('?', Repeats::No)) ui.closeDialog();
}

}  // namespace hitbox
