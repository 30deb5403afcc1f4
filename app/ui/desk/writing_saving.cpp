#include "ui/desk/writing_saving.h"

#include "authoring/course_bundle.h"
#include "platform/built_page.h"
#include "platform/files.h"
#include "ui/desk/writing_text.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

constexpr const char* kAskingForPageDialog = "writing.save.page";
constexpr const char* kFaultsFirstDialog = "writing.save.faults";

std::string savedName(const Manuscript& manuscript, std::string_view ending) {
    const std::string words = asFileName(manuscript.title());
    return (words.empty() ? "lessons" : words) + std::string(ending);
}

bool saveItem(Column& menu, const std::string& id, const std::string& title, const std::string& meaning) {
    const bool chosen = button(menu, id, {{title + "  ", FontRole::SmallBold}, {meaning, FontRole::Small, Ink::Muted}},
                               {.quiet = true, .wide = true, .role = ControlRole::MenuItem});
    if (chosen) menu.ui.closeDialog();
    return chosen;
}

std::optional<Problem> drawFaultsFirst(Ui& ui, const Writing& writing) {
    constexpr size_t kMostListed = 8;
    const Proofs& proofs = writing.proofs;
    Dialog dialog(ui, kFaultsFirstDialog, 32);
    if (!dialog) return std::nullopt;
    dialog.title(trn("Mend {} fault first", "Mend {} faults first", proofs.faultCount()));
    dialog->text(tr("Your class would meet what is wrong. A zip can be saved at any time, faults and all."));
    dialog->gap(0.4);
    for (size_t index = 0; index < std::min(proofs.faultCount(), kMostListed); ++index) {
        if (!proofMarkButton(*dialog, fmt::format("writing.save.fault.{}", index), proofs.findings()[index], writing))
            continue;
        ui.closeDialog();
        return proofs.findings()[index].problem;
    }
    return std::nullopt;
}

}  // namespace

void WritingSaving::takePage(NamedFile page, const Writing& writing) {
    std::string bytes = courseAsWebPage(writing.manuscript(), page);
    givenPage_ = std::move(page);
    awaitsPage_ = false;
    shell_.saveFile({savedName(writing.manuscript(), ".html"), std::move(bytes)});
}

void WritingSaving::saveWebPage(Ui& ui, Writing& writing, std::string_view pageName) {
    writing.proofread();
    writing.proofs.checkTranslations(writing.manuscript());
    if (writing.proofs.faultCount() > 0) return ui.openDialog(kFaultsFirstDialog);
    std::optional<NamedFile> page = givenPage_;
    if (!host_.hasFileSystem()) {
        page = {std::string(pageName), host_.ownPage()};
    } else if (const std::optional<std::string> path = findBuiltPage(pageName)) {
        page = readFile(*path, kMaxBundleBytes);
    }
    awaitsPage_ = !page;
    if (!page) return ui.openDialog(kAskingForPageDialog);
    shell_.saveFile({savedName(writing.manuscript(), ".html"), courseAsWebPage(writing.manuscript(), *page)});
}

void WritingSaving::drawMenu(Ui& ui, Writing& writing) {
    Dialog menu(ui, kMenu, 22);
    if (!menu) return;
    if (saveItem(*menu, "writing.save.html", tr("As a web page…"), tr("one file to give to the class")))
        saveWebPage(ui, writing, kBuiltPageName);
    if (host_.hasFileSystem() && findBuiltPage(kBuiltPythonPageName) &&
        saveItem(*menu, "writing.save.python", tr("As a web page with Python…"), tr("a larger file")))
        saveWebPage(ui, writing, kBuiltPythonPageName);
    if (saveItem(*menu, "writing.save.zip", tr("As a zip…"), tr("a backup, or for a colleague")))
        shell_.saveFile({savedName(writing.manuscript(), ".zip"), courseAsZip(writing.manuscript())});
    menu->gap(0.2);
    menu->note(tr("Drop either on this desk to go on editing."));
}

void WritingSaving::drawAsking(Ui& ui) {
    Dialog dialog(ui, kAskingForPageDialog, 28);
    if (!dialog) return;
    dialog.title(tr("Where is hitbox.html?"));
    dialog->text(
        tr("Your course goes into a copy of Hitbox's web page, hitbox.html, which is not beside this program. "
           "Choose that file, or drop it here. Any web page that Hitbox has saved will do too."));
    dialog->gap(0.3);
    dialog->note(tr("In Hitbox's source folder, ./run web makes it."));
    dialog->gap(0.6);
    if (button(*dialog, "writing.save.choose", tr("Choose the file…"), {.primary = true})) shell_.chooseFile(".html");
}

std::optional<Problem> WritingSaving::drawDialogs(Ui& ui, Writing& writing) {
    try {
        drawMenu(ui, writing);
    } catch (const InputError& error) {
        shell_.complain(error.what());
    }
    drawAsking(ui);
    // The file picker is a dialog too.
    if (ui.dialog().empty()) awaitsPage_ = false;
    return drawFaultsFirst(ui, writing);
}

}  // namespace hitbox
