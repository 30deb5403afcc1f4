#include "ui/desk/writing_courses.h"

#include <ctime>

#include "authoring/course_bundle.h"
#include "ui/desk/writing_files.h"
#include "ui/desk/writing_text.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

constexpr const char* kNamingCourseDialog = "writing.new";
constexpr const char* kCopyingBuiltInDialog = "writing.built-in.copy";

bool wayButton(Column& column, const std::string& id, const std::string& title, const std::string& meaning) {
    const bool chosen =
        button(column, id, {{title + "  ", FontRole::Bold, Ink::Accent}, {meaning, FontRole::Small, Ink::Muted}},
               {.wide = true});
    column.gap(0.15);
    if (chosen) column.ui.closeDialog();
    return chosen;
}

std::string describeEntry(const ManuscriptShelf::Entry& entry) {
    if (entry.time == 0)
        return trn("{} page, lost when this window closes", "{} pages, lost when this window closes", entry.pages);
    const auto time = static_cast<std::time_t>(entry.time);
    std::tm local{};
    localtime_r(&time, &local);
    constexpr int kFirstYear = 1900;
    const std::string when = fmt::format("{}-{:02}-{:02} {:02}:{:02}", local.tm_year + kFirstYear, local.tm_mon + 1,
                                         local.tm_mday, local.tm_hour, local.tm_min);
    return trn("{} page, {}", "{} pages, {}", entry.pages, when);
}

}  // namespace

void WritingCourses::startFromOwnPage(Writing& writing) {
    try {
        startWritingFrom(unpackCourse({"hitbox.html", host_.ownPage()}).source(), WhichPictures::All, writing, shell_);
    } catch (const InputError& error) {
        shell_.complain(error.what());
    }
}

void WritingCourses::drawNaming(Ui& ui, Writing& writing) {
    Dialog dialog(ui, kNamingCourseDialog, 26);
    if (!dialog) return;
    dialog.title(tr("What is the course called?"));
    const FieldEvent typed = fields_.field(ui, {"writing.new.title", ControlRole::TextField, tr("Title"), title_},
                                           dialog->take(controlHeight(ui)), FontRole::Small);
    if (typed.changed) title_ = typed.text;
    dialog->gap(0.2);
    dialog->note(tr("You can change this later, under Course."));
    dialog->gap(0.5);
    if (!button(*dialog, "writing.new.confirm", tr("Start writing"), {.primary = true}) && !typed.entered) return;
    ui.closeDialog();
    writing.start(newManuscript(std::exchange(title_, ""), unguessableBits()));
    WritingText::invite(ui);
}

void WritingCourses::drawWaysToStart(Column& column, Writing& writing) {
    if (!pageHasCourse_) pageHasCourse_ = holdsCourse(host_.ownPage());
    if (*pageHasCourse_ && wayButton(column, "writing.start.own", tr("This web page's course"), tr("to go on with it")))
        startFromOwnPage(writing);
    if (wayButton(column, "writing.start.new", tr("A new course…"), tr("one page to begin with"))) {
        column.ui.openDialog(kNamingCourseDialog);
        column.ui.focusOn("writing.new.title", ControlRole::TextField);
    }
    if (wayButton(column, "writing.start.example", tr("The example"), tr("two pages to change")))
        writing.start(exampleManuscript(unguessableBits()));
    if (wayButton(column, "writing.start.built-in", tr("Built-in pages…"), tr("a copy of those that you choose")))
        column.ui.openDialog(kCopyingBuiltInDialog);
    if (wayButton(column, "writing.start.zip", tr("A zip…"), tr("of a course's folder"))) shell_.chooseFile(".zip");
    if (wayButton(column, "writing.start.html", tr("A web page…"), tr("that was saved here")))
        shell_.chooseFile(".html");
    if (wayButton(column, "writing.start.folder", tr("A folder…"), tr("which is copied, and left as it is")))
        shell_.chooseFile("");
}

void WritingCourses::drawWelcome(Ui& ui, const Bounds& area, Writing& writing) {
    Panel panel(ui, "writing.welcome", area, {1, ui.scale().compact ? 0.8 : 2.5}, 30);
    panel.text(tr("Write your own pages"), FontRole::Title);
    panel.gap(0.4);
    panel.text(tr("Type a page, and play it as you go. Then save the course as one web page to give to your class."));
    panel.heading(tr("Start from"));
    drawWaysToStart(panel, writing);
    panel.gap(0.4);
    panel.note(tr("What you type is kept on this computer as you type it, and is sent nowhere."));
}

void WritingCourses::drawCoursesDialog(Ui& ui, Writing& writing) {
    Dialog dialog(ui, kCoursesDialog, 30);
    if (!dialog) return others_.reset();
    if (!others_) others_ = writing.otherCourses();
    dialog.title(writing.manuscript().title());
    if (wayButton(*dialog, "writing.settings", tr("Settings"), tr("its title and its speakers, in course.toml")))
        writing.turnTo(kCourseKeysPath);
    if (!others_->empty()) dialog->heading(tr("Your other courses"));
    for (size_t index = 0; index < others_->size(); ++index) {
        const ManuscriptShelf::Entry& entry = (*others_)[index];
        const std::string id = fmt::format("writing.course.{}", index);
        const double top = dialog->y();
        Column name(ui, dialog->left(), dialog->right() - buttonWidth(ui, tr("Delete…")), top);
        if (wayButton(name, id, entry.title, describeEntry(entry))) writing.reopen(entry.key);
        Column corner(ui, name.right(), dialog->right(), top);
        if (button(corner, id + ".delete", tr("Delete…"),
                   {.quiet = true, .atRight = true, .spoken = tr("Delete {}", entry.title)})) {
            doomed_ = entry;
            ui.openDialog("writing.delete");
        }
        dialog->take(name.y() - top);
    }
    dialog->heading(tr("Start another from"));
    drawWaysToStart(*dialog, writing);
    dialog->note(tr("This course will still be here."));
}

void WritingCourses::drawDeleting(Ui& ui, Writing& writing) {
    Dialog question(ui, "writing.delete", 24);
    if (!question) return;
    question.title(tr("Delete {}?", inQuotes(doomed_.title)));
    question->note(describeEntry(doomed_));
    question->text(tr("This cannot be undone. Any zip or web page that you saved of it stays."));
    question->gap(0.6);
    if (!button(*question, "writing.delete.confirm", tr("Delete"), {.primary = true, .ink = kFaultInk})) return;
    writing.discard(doomed_.key);
    ui.closeDialog();
}

void WritingCourses::drawBuiltInPages(Column& column) {
    const auto choose = [&](const std::string& id, const std::string& label, std::span<const BuiltInPage> pages) {
        bool all = std::all_of(pages.begin(), pages.end(), [&](const auto& page) { return chosen_.count(page.path); });
        if (!checkBox(column, id, label, all)) return;
        for (const BuiltInPage& page : pages) chosen_.erase(page.path);
        for (const BuiltInPage& page : all ? pages : pages.first(0)) chosen_.insert(page.path);
    };
    choose("writing.built-in.all", tr("The whole course"), builtIn_);
    for (size_t first = 0, end = 0; first < builtIn_.size(); first = end) {
        while (end < builtIn_.size() && builtIn_[end].chapter == builtIn_[first].chapter) ++end;
        const std::span<const BuiltInPage> pages = std::span(builtIn_).subspan(first, end - first);
        column.heading(pages[0].chapter);
        if (pages.size() > 1) choose(fmt::format("writing.built-in.chapter.{}", first), tr("The whole chapter"), pages);
        column.endRow();
        for (size_t index = first; index < end; ++index)
            choose(fmt::format("writing.built-in.{}", index), builtIn_[index].title, {&builtIn_[index], 1});
    }
}

void WritingCourses::drawBuiltInDialog(Ui& ui, Writing& writing) {
    const bool adding = ui.dialog() == kAddingBuiltInDialog;
    Dialog dialog(ui, adding ? kAddingBuiltInDialog : kCopyingBuiltInDialog, 44);
    if (!dialog) return chosen_.clear();
    if (builtIn_.empty()) builtIn_ = builtInPagesToCopy();
    dialog.title(tr("Choose built-in pages"));
    const size_t count = chosen_.size();
    const std::string label =
        adding ? trn("Add {} page", "Add {} pages", count) : trn("Copy {} page", "Copy {} pages", count);
    // The list is long, so it has the button at both ends.
    const auto confirm = [&](const std::string& id) {
        const bool clicked = button(*dialog, id, label, {.primary = true, .enabled = count > 0});
        dialog->gap(0.4);
        return clicked;
    };
    const bool above = confirm("writing.built-in.confirm");
    drawBuiltInPages(*dialog);
    dialog->gap(0.6);
    if (!confirm("writing.built-in.confirm-below") && !above) return;
    ui.closeDialog();
    std::vector<std::string> paths;
    for (const BuiltInPage& page : builtIn_) {
        if (chosen_.count(page.path) != 0) paths.push_back(page.path);
    }
    if (!adding) return writing.start(copyOfBuiltInPages(paths, unguessableBits()));
    writing.change([&](Manuscript& manuscript) { return addBuiltInPages(manuscript, writing.path(), paths); });
}

void WritingCourses::drawDialogs(Ui& ui, Writing& writing) {
    drawCoursesDialog(ui, writing);
    drawNaming(ui, writing);
    drawDeleting(ui, writing);
    try {
        drawBuiltInDialog(ui, writing);
    } catch (const InputError& error) {
        shell_.complain(error.what());
    }
}

}  // namespace hitbox
