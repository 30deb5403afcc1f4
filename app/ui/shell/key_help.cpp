#include "ui/shell/key_help.h"

#include <span>

#include "ui/toolkit/containers.h"

namespace hitbox {
namespace {

/// A row without keys is a heading.
struct KeyRow {
    std::string_view keys;
    std::string_view action;
};

constexpr std::array<KeyRow, 21> kGeneralKeys{{
    {"", "Anywhere"},
    {"Tab, Enter", "Reach any control; use it"},
    {"Alt+1 to Alt+6", "Change tab"},
    {"F5", "Present"},
    {"Q", "Ask the class, or reveal"},
    {"L, W", "Hide the left pane, the working"},
    {"Ctrl +, −, 0", "Text size"},
    {"Ctrl+O, Ctrl+S", "Open, save a scene or code"},
    {"?", "These keys"},
    {"", "Lessons"},
    {"Space, →", "Next turn"},
    {"PageDown", "The same, or skip a task"},
    {"PageUp, ←", "Back"},
    {"1 to 9", "Choose an answer"},
    {"H, R, M", "Hint, reset the page, map"},
    {"", "Games"},
    {"← →, ↑", "Move, jump"},
    {"P", "Play or pause"},
    {"[ ]", "One step back, forward"},
    {"", "Your code"},
    {"Ctrl+Enter", "Check now"},
}};

constexpr std::array<KeyRow, 20> kCanvasKeys{{
    {"", "Shapes"},
    {"S", "Select the next shape"},
    {"Arrows", "Move it; with Shift, by 10"},
    {"Ctrl+arrows", "Resize it"},
    {"Alt+arrows", "Move its origin"},
    {"Escape", "Let go of it"},
    {"Ctrl+D, F2, Delete", "Duplicate, rename, delete"},
    {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
    {"Alt+drag", "Do not snap to touching"},
    {"", "Canvas"},
    {"+, −, wheel", "Zoom"},
    {"Shift+arrows", "Pan, with nothing selected"},
    {"F", "Fit"},
    {"", "Live code"},
    {"T", "Flip the touching rule"},
    {". and ,", "Step forward, back"},
    {"", "Scrolling, with PageUp or PageDown"},
    {"Shift, Alt", "The left pane, the working"},
    {"", "Presenting"},
    {"PageDown", "Reveal, or show a task's answer"},
}};

void drawKeyRows(Column& column, std::span<const KeyRow> rows) {
    Ui& ui = column.ui;
    const double indent = std::min(ui.em(10), column.width() * 0.45);
    for (const KeyRow& row : rows) {
        if (row.keys.empty()) {
            column.heading(row.action);
            continue;
        }
        const TextLayout keys(ui, {{std::string(row.keys), FontRole::Mono, Ink::Accent}}, indent - ui.em(0.4));
        const TextLayout action(ui, {{std::string(row.action), FontRole::Small}}, column.width() - indent);
        const Bounds box = column.take(std::max(keys.size().y, action.size().y) + ui.em(0.15));
        keys.draw(ui, box.topLeft());
        action.draw(ui, {box.left + indent, box.top});
    }
}

}  // namespace

void drawKeyHelp(Ui& ui) {
    Dialog dialog(ui, "keys", 52);
    if (!dialog) return;
    dialog.title("Keys");
    const bool twoColumns = dialog->width() > ui.em(44);
    const double middle = (dialog->left() + dialog->right()) / 2;
    Column first(ui, dialog->left(), twoColumns ? middle - ui.em(0.5) : dialog->right(), dialog->y());
    drawKeyRows(first, kGeneralKeys);
    Column second(ui, twoColumns ? middle + ui.em(0.5) : dialog->left(), dialog->right(),
                  twoColumns ? dialog->y() : first.y());
    drawKeyRows(second, kCanvasKeys);
    dialog->take(std::max(first.y(), second.y()) - dialog->y());
    if (ui.shortcut('?')) ui.closeDialog();
}

}  // namespace hitbox
