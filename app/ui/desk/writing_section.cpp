#include "ui/desk/writing_section.h"

#include "authoring/course_bundle.h"
#include "authoring/page_scene.h"
#include "ui/desk/writing_courses.h"
#include "ui/desk/writing_files.h"
#include "ui/desk/writing_help.h"
#include "ui/desk/writing_pages.h"
#include "ui/desk/writing_preview.h"
#include "ui/desk/writing_saving.h"
#include "ui/desk/writing_shapes.h"
#include "ui/desk/writing_text.h"
#include "ui/desk/writing_upkeep.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

/// Where there is room, the text has a pane of its own beside the others.
enum class WritingPane { Text, Preview, Shapes, Help };

class WritingSection final : public DeskSection {
public:
    WritingSection(Shell& shell, Host& host)
        : shell_(shell),
          writing_(host.storage(), hasGlyph),
          upkeep_(shell, host, writing_),
          courses_(shell, host),
          pages_(shell),
          saving_(shell, host),
          preview_(shell, host),
          shapes_(shell) {}

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override;
    std::optional<double> tickInterval() const override;
    bool tick() override;
    void flush() override { upkeep_.flush(); }
    bool warnOfUnsavedWork() override;
    void reword() override {
        writing_.proofs.forget();
        if (writing_.isOpen()) writing_.proofread();
    }
    bool takeFiles(const OfferedFiles& offered) override;
    void takeCourse(const CourseSource& source) override {
        upkeep_.catchUp();
        startWritingFrom(source, WhichPictures::Named, writing_, shell_);
    }

private:
    CourseView* previewOnShow() const { return shown_ == WritingPane::Preview ? preview_.view() : nullptr; }
    void readUndoKeys(Ui& ui);
    void drawPagesRow(Ui& ui, Bounds& area);
    void drawPanesRow(Ui& ui, Bounds& area, bool beside);
    void drawPreview(Ui& ui, Panes& panes, const Bounds& area, bool beside);
    void drawOpenCourse(Ui& ui, Panes& panes, Bounds area);
    void usePicture(Manuscript& manuscript, const std::string& path);

    Shell& shell_;
    Writing writing_;
    WritingUpkeep upkeep_;
    WritingCourses courses_;
    WritingPages pages_;
    WritingSaving saving_;
    WritingText text_;
    WritingPreview preview_;
    WritingShapes shapes_;
    WritingPane chosen_ = WritingPane::Text;
    WritingPane shown_ = WritingPane::Text;
};

ViewSummary WritingSection::summary() const {
    if (shown_ == WritingPane::Shapes) return shapes_.summary();
    return previewOnShow() ? previewOnShow()->summary() : ViewSummary{};
}

std::optional<double> WritingSection::tickInterval() const {
    const std::optional<double> own = upkeep_.tickInterval();
    const std::optional<double> played = previewOnShow() ? previewOnShow()->tickInterval() : std::nullopt;
    if (own && played) return std::min(*own, *played);
    return own ? own : played;
}

bool WritingSection::tick() {
    const bool played = previewOnShow() != nullptr && previewOnShow()->tick();
    return upkeep_.tick() || played;
}

bool WritingSection::warnOfUnsavedWork() {
    if (!writing_.holdsUnkeptWork()) return false;
    shell_.complain(tr("What you wrote could not all be kept. Save it as a zip, or close again to go without it."));
    return true;
}

void WritingSection::usePicture(Manuscript& manuscript, const std::string& path) {
    const std::string& file = writing_.path();
    if (!isPagePath(file)) return shell_.notify(tr("The course now has the picture {}.", inQuotes(path)));
    const std::optional<size_t> shape = shown_ == WritingPane::Shapes ? shapes_.selectedOnPage() : std::nullopt;
    const std::string& text = manuscript.textOf(file);
    manuscript.write(file,
                     shape ? withShapePicture(text, *shape, path) : withDialoguePicture(text, text_.caret(), path));
    shell_.notify(tr("The picture is on the page. Write what it shows beside its name, for those who cannot see it."));
}

bool WritingSection::takeFiles(const OfferedFiles& offered) {
    upkeep_.catchUp();
    WritingFiles files = sortWritingFiles(offered);
    if (files.bundle && saving_.awaitsPage()) {
        saving_.takePage(std::move(*files.bundle), writing_);
    } else if (files.bundle) {
        startWritingFrom(unpackCourse(*files.bundle).source(), WhichPictures::All, writing_, shell_);
    } else if (files.course) {
        takeCourse(*files.course);
    } else if (files.pages.empty() && files.pictures.empty()) {
        return false;
    } else if (!writing_.isOpen()) {
        if (files.pages.empty()) throw InputError(tr("Start a course first, and then drop its pictures here."));
        files.pages.insert(files.pages.end(), files.pictures.begin(), files.pictures.end());
        takeCourse({"lessons", sortCourseFiles(std::move(files.pages), "lessons")});
    } else {
        if (!files.pages.empty()) addPageFiles(files.pages, writing_);
        // One picture is meant for the open page. Several are a supply.
        const bool used = files.pages.empty() && files.pictures.size() == 1;
        if (!used && !files.pictures.empty()) shell_.notify(tr("The pictures are under Page, ready to be used."));
        writing_.change([&](Manuscript& manuscript) {
            for (const NamedFile& picture : files.pictures) {
                const std::string path = addPicture(manuscript, picture);
                if (used) usePicture(manuscript, path);
            }
            return writing_.path();
        });
    }
    return true;
}

void WritingSection::readUndoKeys(Ui& ui) {
    // A canvas, a field and the preview's own editor each have their own.
    const bool elsewhere = ui.focusedRole() == ControlRole::Canvas || ui.typing();
    if (elsewhere && !ui.hasFocus(WritingText::kEditorId)) return;
    if (ui.takeKey(Key::Z, kCtrl, Repeats::Yes)) writing_.undo();
    if (ui.takeKey(Key::Y, kCtrl, Repeats::Yes) || ui.takeKey(Key::Z, kCtrlShift, Repeats::Yes)) writing_.redo();
}

void WritingSection::drawPagesRow(Ui& ui, Bounds& area) {
    const Bounds strip = cutTop(ui, area, "writing.pages.row");
    ui.fill({strip.left, strip.bottom - ui.pen(), strip.right, strip.bottom}, Ink::Border);
    Panel row(ui, "writing.pages.row", strip, {0.7, 0.3});
    const std::optional<std::string> picture = pages_.draw(row, writing_);
    if (!picture) return;
    try {
        writing_.change([&](Manuscript& manuscript) {
            usePicture(manuscript, *picture);
            return writing_.path();
        });
    } catch (const InputError& error) {
        shell_.notify(error.what());
    }
}

void WritingSection::drawPanesRow(Ui& ui, Bounds& area, bool beside) {
    constexpr std::array<std::string_view, 4> kNames{"text", "preview", "shapes", "help"};
    constexpr std::array kTitles{msg("Text"), msg("Preview"), msg("Shapes"), msg("Help")};
    const Bounds strip = cutTop(ui, area, "writing.panes.row");
    ui.fill({strip.left, strip.bottom - ui.pen(), strip.right, strip.bottom}, Ink::Border);
    Panel row(ui, "writing.panes.row", strip, {0.7, 0.3});
    for (size_t index = beside ? 1 : 0; index < kTitles.size(); ++index) {
        const auto pane = static_cast<WritingPane>(index);
        const ButtonStyle style{.quiet = true, .selected = pane == shown_, .role = ControlRole::Tab};
        if (button(row, fmt::format("writing.pane.{}", kNames[index]), tr(kTitles[index]), style)) chosen_ = pane;
    }
    if (previewOnShow() != nullptr && !writing_.proofs.reads(writing_.page())) {
        row.caption(tr("As it was before the fault"), Ink::Warning);
    } else if (previewOnShow() != nullptr && button(row, "writing.replay", tr("Play from the start"))) {
        preview_.playFromStart(writing_);
    }
    if (!writing_.isKeptWhole()) row.caption(tr("Not kept: save a zip"), kFaultInk, FontRole::SmallBold);

    const double width = buttonWidth(ui, tr("Course")) + buttonWidth(ui, tr("Save")) + ui.em(1.9);
    const Bounds box = row.placeAtRight({std::min(width, row.width()), controlHeight(ui)});
    Column corner(ui, box.left, box.right, box.top);
    menuButton(corner, kCoursesDialog, tr("Course"), {.quiet = true});
    menuButton(corner, WritingSaving::kMenu, tr("Save"), {.selected = true});
}

void WritingSection::drawPreview(Ui& ui, Panes& panes, const Bounds& area, bool beside) {
    const Scale whole = ui.scale();
    if (beside) ui.shareWindow(Form::TwoPanes, std::floor(area.width() * 0.48));
    preview_.draw(ui, panes, area, writing_);
    ui.shareWindow(whole.form, whole.leftWidth);
}

void WritingSection::drawOpenCourse(Ui& ui, Panes& panes, Bounds area) {
    constexpr double kEmsForBoth = 62;
    constexpr double kLeastEmsBesideText = 38;
    const bool beside = area.width() >= ui.em(kEmsForBoth);
    shown_ = beside && chosen_ == WritingPane::Text ? WritingPane::Preview : chosen_;
    readUndoKeys(ui);
    if (ui.takeKey(Key::S, kCtrl)) ui.openDialog(WritingSaving::kMenu);

    if (beside) {
        Bounds left = area;
        left.right = area.right - std::max(ui.em(kLeastEmsBesideText), std::floor(area.width() * 0.56));
        area.left = left.right + ui.pen();
        ui.fill({left.right, area.top, area.left, area.bottom}, Ink::Border);
        drawPagesRow(ui, left);
        if (text_.draw(ui, left, writing_)) upkeep_.noteTyping();
        drawPanesRow(ui, area, beside);
    } else if (!ui.hasFocus(WritingText::kEditorId) || area.height() >= ui.em(24)) {
        // What an on-screen keyboard leaves goes to the text.
        drawPanesRow(ui, area, beside);
        drawPagesRow(ui, area);
    }
    text_.follow(writing_);
    if (shown_ == WritingPane::Preview) preview_.follow(writing_, text_.caretLine());
    switch (shown_) {
        case WritingPane::Text:
            if (text_.draw(ui, area, writing_)) upkeep_.noteTyping();
            break;
        case WritingPane::Preview: drawPreview(ui, panes, area, beside); break;
        case WritingPane::Shapes: shapes_.draw(ui, area, writing_); break;
        case WritingPane::Help: drawWritingHelp(ui, area, writing_); break;
    }
    if (const std::optional<Problem> fault = saving_.drawDialogs(ui, writing_)) {
        if (!beside) chosen_ = WritingPane::Text;
        text_.goTo(ui, writing_, *fault);
    }
}

void WritingSection::draw(Ui& ui, Panes& panes, const Bounds& area) {
    upkeep_.catchUp();
    ui.fill({area.left, area.top, area.right, area.top + ui.pen()}, Ink::Border);
    const Bounds below{area.left, area.top + ui.pen(), area.right, area.bottom};
    writing_.isOpen() ? drawOpenCourse(ui, panes, below) : courses_.drawWelcome(ui, below, writing_);
    courses_.drawDialogs(ui, writing_);
    upkeep_.noteFrame();
}

}  // namespace

std::unique_ptr<DeskSection> makeWritingSection(Shell& shell, Host& host) {
    return std::make_unique<WritingSection>(shell, host);
}

}  // namespace hitbox
