#include "ui/desk/writing_pages.h"

#include "authoring/page_order.h"
#include "authoring/page_templates.h"
#include "ui/desk/writing_courses.h"
#include "ui/desk/writing_text.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/images.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

/// The page so many places after the open one, if there is one.
std::optional<std::string> pageBeside(const Writing& writing, int places) {
    const std::vector<std::string> pages = writing.manuscript().pages();
    const auto open = std::find(pages.begin(), pages.end(), writing.path());
    const ptrdiff_t index = (open == pages.end() ? -1 : open - pages.begin()) + places;
    return index >= 0 && index < std::ssize(pages) ? std::optional(pages[static_cast<size_t>(index)]) : std::nullopt;
}

bool offer(Column& menu, const std::string& id, const std::string& label, bool enabled) {
    const ButtonStyle style{.quiet = true, .enabled = enabled, .wide = true, .role = ControlRole::MenuItem};
    const bool chosen = button(menu, id, label, style);
    if (chosen) menu.ui.closeDialog();
    return chosen;
}

}  // namespace

void WritingPages::drawList(Ui& ui, Writing& writing) {
    Dialog menu(ui, "writing.pages", 22);
    listFrames_ = menu ? listFrames_ + 1 : 0;
    if (!menu) return;
    std::set<std::string> faulty;
    for (const ProofMark& finding : writing.proofs.findings()) {
        if (!finding.isWarning) faulty.insert(finding.problem.file);
    }
    std::vector<std::string> paths = writing.manuscript().pages();
    paths.insert(paths.begin(), kCourseKeysPath);
    for (const auto& [path, file] : writing.manuscript().texts) {
        if (isCourseTranslation(path)) paths.push_back(path);
    }
    for (size_t index = 0; index < paths.size(); ++index) {
        const std::string& path = paths[index];
        const double top = menu->y();
        const std::string name = nameOfFile(writing.manuscript(), path);
        const std::vector<TextRun> label{{faulty.count(path) != 0 ? "✗ " : "", FontRole::SmallBold, kFaultInk},
                                         {name, FontRole::Small}};
        const bool isOpen = path == writing.path();
        if (button(*menu, fmt::format("writing.page.{}", index), label,
                   {.quiet = true, .selected = isOpen, .wide = true, .role = ControlRole::MenuItem})) {
            ui.closeDialog();
            writing.turnTo(path);
        }
        // The menu has its height only in its second frame.
        constexpr int kFramesToSettle = 3;
        if (isOpen && listFrames_ <= kFramesToSettle) menu->reveal(top - ui.em(4), menu->y() + ui.em(4));
    }
}

void WritingPages::drawTurning(Column& row, Writing& writing, double width) {
    Ui& ui = row.ui;
    const auto arrow = [&](const std::string& id, Icon icon, int places, const std::string& spoken) {
        if (ui.scale().compact) return;
        const std::optional<std::string> page = pageBeside(writing, places);
        if (iconButton(row, id, icon, {.quiet = true, .enabled = page.has_value(), .spoken = spoken}))
            writing.turnTo(*page);
    };
    arrow("writing.previous", Icon::Left, -1, tr("The page before"));
    arrow("writing.next", Icon::Right, 1, tr("The page after"));
    const Bounds box = row.place({std::max(width, ui.em(6)), controlHeight(ui)});
    Column inside(ui, box.left, box.right, box.top);
    const std::string name = nameOfFile(writing.manuscript(), writing.path());
    menuButton(inside, "writing.pages", ui.fitted(name, FontRole::Small, box.width() - ui.em(2.4)),
               {.wide = true, .spoken = tr("Pages; {} is open", name)});
    drawList(ui, writing);
}

void WritingPages::drawAddMenu(Ui& ui, Writing& writing) {
    Dialog menu(ui, "writing.add", 21);
    if (!menu) return;
    for (const PageTemplate& kind : kPageTemplates) {
        const std::vector<TextRun> label{{tr(kind.title) + "  ", FontRole::SmallBold},
                                         {tr(kind.purpose), FontRole::Small, Ink::Muted}};
        if (!button(*menu, fmt::format("writing.add.{}", kind.id), label,
                    {.quiet = true, .wide = true, .role = ControlRole::MenuItem}))
            continue;
        ui.closeDialog();
        writing.change([&](Manuscript& manuscript) { return addFromTemplate(manuscript, writing.path(), kind); });
        WritingText::invite(ui);
    }
    menu->gap(0.3);
    if (menuItem(*menu, "writing.add.built-in", tr("Built-in pages…"))) ui.openDialog(kAddingBuiltInDialog);
    if (menuItem(*menu, "writing.add.picture", tr("A picture…"))) shell_.chooseFile(".png");
}

void WritingPages::drawPageMenu(Ui& ui, Writing& writing) {
    Dialog menu(ui, "writing.edit", 14);
    if (!menu) return;
    const std::string path = writing.path();
    const bool isPage = isPagePath(path);
    if (ui.scale().compact) {
        if (offer(*menu, "writing.undo", tr("Undo"), writing.canUndo())) writing.undo();
        if (offer(*menu, "writing.redo", tr("Redo"), writing.canRedo())) writing.redo();
    }
    if (offer(*menu, "writing.rename", tr("Rename…"), isPage)) {
        title_ = writing.manuscript().texts.at(path).heading().title;
        fileName_ = path;
        refusal_.clear();
        ui.openDialog("writing.rename");
        ui.focusOn("writing.rename.title", ControlRole::TextField);
    }
    if (offer(*menu, "writing.duplicate", tr("Duplicate"), isPage))
        writing.change([&](Manuscript& manuscript) { return duplicatePage(manuscript, path); });
    for (const int places : {-1, 1}) {
        const std::optional<std::string> other = isPage ? pageBeside(writing, places) : std::nullopt;
        if (!offer(*menu, places < 0 ? "writing.earlier" : "writing.later",
                   places < 0 ? tr("Move earlier") : tr("Move later"), other.has_value()))
            continue;
        writing.change([&](Manuscript& manuscript) {
            exchangePages(manuscript, path, *other);
            return std::string(path);
        });
    }
    if (offer(*menu, "writing.remove", tr("Remove"), isPage)) {
        shell_.notify(tr("Removed {}. Undo brings it back.", inQuotes(nameOfFile(writing.manuscript(), path))));
        writing.change([&](Manuscript& manuscript) {
            removePage(manuscript, path);
            return "";
        });
    }
    menu->gap(0.3);
    if (offer(*menu, "writing.pictures", tr("Pictures…"), true)) ui.openDialog("writing.pictures");
}

void WritingPages::drawRenaming(Ui& ui, Writing& writing) {
    Dialog dialog(ui, "writing.rename", 26);
    if (!dialog) return;
    dialog.title(tr("Rename the page"));
    bool confirmed = false;
    const auto field = [&](const std::string& id, const std::string& label, std::string& value) {
        dialog->heading(label);
        const FieldEvent typed = fields_.field(ui, {id, ControlRole::TextField, label, value},
                                               dialog->take(controlHeight(ui)), FontRole::Small);
        if (typed.changed) value = typed.text;
        confirmed = confirmed || typed.entered;
    };
    field("writing.rename.title", tr("Title"), title_);
    field("writing.rename.file", tr("File name"), fileName_);
    dialog->gap(0.2);
    dialog->note(tr("Progress remembers a page by its file's name. Leave that alone once a class has begun."));
    if (!refusal_.empty()) dialog->text(refusal_, FontRole::Small, Ink::Warning);
    dialog->gap(0.5);
    if (!button(*dialog, "writing.rename.confirm", tr("Rename"), {.primary = true}) && !confirmed) return;
    try {
        writing.change(
            [&](Manuscript& manuscript) { return renamePage(manuscript, writing.page(), title_, fileName_); });
        ui.closeDialog();
    } catch (const InputError& error) {
        refusal_ = error.what();
    }
}

std::optional<std::string> WritingPages::drawPictures(Ui& ui, Writing& writing) {
    Dialog dialog(ui, "writing.pictures", 30);
    if (!dialog) return std::nullopt;
    dialog.title(tr("The course's pictures"));
    dialog->note(
        tr("Drop a PNG file on the window to add it. It goes on the shape that is selected under Shapes, or "
           "else into the dialogue."));
    dialog->gap(0.4);
    std::optional<std::string> wanted;
    std::optional<std::string> unwanted;
    size_t index = 0;
    for (const auto& [path, image] : writing.manuscript().pictures) {
        const Bounds box = dialog->place({controlHeight(ui), controlHeight(ui)});
        if (box.overlaps(ui.window())) drawImageWithin(ui, image, box);
        const std::string id = fmt::format("writing.picture.{}", index++);
        if (button(*dialog, id + ".use", tr("Use here"),
                   {.enabled = isPagePath(writing.path()), .spoken = tr("Use {} on this page", path)}))
            wanted = path;
        if (button(*dialog, id + ".remove", tr("Remove"), {.quiet = true, .spoken = tr("Remove {}", path)}))
            unwanted = path;
        dialog->caption(ui.fitted(path, FontRole::Small, dialog->width()), Ink::Text);
        dialog->endRow();
    }
    if (wanted) ui.closeDialog();
    // The second half of a double click would remove the picture that has moved up.
    if (unwanted && !ui.doubleClicked()) {
        writing.change([&](Manuscript& manuscript) {
            manuscript.pictures.erase(*unwanted);
            return writing.path();
        });
    }
    return wanted;
}

std::optional<std::string> WritingPages::draw(Column& row, Writing& writing) {
    Ui& ui = row.ui;
    const bool compact = ui.scale().compact;
    double taken = buttonWidth(ui, tr("Add")) + buttonWidth(ui, tr("Page")) + ui.em(2.2);
    if (!compact) taken += buttonWidth(ui, tr("Undo")) + buttonWidth(ui, tr("Redo")) + 2 * buttonWidth(ui, "");
    drawTurning(row, writing, std::min(row.width() - taken, ui.em(22)));
    menuButton(row, "writing.add", tr("Add"), {.spoken = tr("Add a page")});
    menuButton(row, "writing.edit", tr("Page"), {.quiet = true});
    if (!compact) {
        if (button(row, "writing.undo", tr("Undo"), {.quiet = true, .enabled = writing.canUndo()})) writing.undo();
        if (button(row, "writing.redo", tr("Redo"), {.quiet = true, .enabled = writing.canRedo()})) writing.redo();
    }
    try {
        drawAddMenu(ui, writing);
        drawPageMenu(ui, writing);
    } catch (const InputError& error) {
        shell_.complain(error.what());
    }
    drawRenaming(ui, writing);
    return drawPictures(ui, writing);
}

}  // namespace hitbox
