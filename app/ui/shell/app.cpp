#include "ui/shell/app.h"

#include <ctime>

#include "checker/languages.h"
#include "course/course_file.h"
#include "figure/svg.h"
#include "scene/outcome.h"
#include "ui/shell/course_folder.h"
#include "ui/shell/key_help.h"
#include "ui/shell/top_bar.h"
#include "ui/toolkit/clock.h"
#include "ui/views/code_view.h"
#include "ui/views/gallery_view.h"
#include "ui/views/games_view.h"
#include "ui/views/practice_view.h"
#include "ui/views/sandbox_view.h"

namespace hitbox {
namespace {

constexpr double kSavePauseSeconds = 0.25;
constexpr double kSaveRetrySeconds = 5;
constexpr double kCourseWatchSeconds = 0.4;

std::string spokenVerdict(const ViewSummary& summary, bool askingClass) {
    if (summary.game) return askingClass ? "" : summary.game->state().ending();
    if (summary.codeLab && askingClass) return tr("The verdict is hidden.");
    if (summary.codeLab) return summary.codeLab->spoken();
    if (summary.scene && summary.scene->world && !summary.workbench->concealed())
        return summary.workbench->world.spoken(*summary.scene);
    if (!summary.scene || !summary.scene->hasPair()) return "";
    if (summary.workbench->concealed()) return tr("The verdict is hidden.");
    if (!summary.workbench->showsVerdict()) return "";
    const VerdictText verdict = describeOutcome(*summary.scene, summary.workbench->checks());
    return verdict.headline + ". " + verdict.sentence;
}

std::string withoutNumbers(std::string text) {
    std::erase_if(text,
                  [](char letter) { return std::string_view("0123456789.-").find(letter) != std::string_view::npos; });
    return text;
}

std::string_view firstSentence(std::string_view text) {
    return text.substr(0, text.find('.'));
}

}  // namespace

std::unique_ptr<Client> makeApp(Host& host, const Launch& launch) {
    return std::make_unique<App>(host, launch);
}

App::App(Host& host, const Launch& launch)
    : host_(host),
      launch_(launch),
      keeper_(launch.still ? nullptr : &host.storage(), launch.profile),
      ui_(host),
      trial_(launch.trial),
      trialLanguage_(launch.trialLanguage),
      current_(launch.view) {
    ui_.presenting = launch.present;
    followPresenting();
    for (const std::string& message : keeper_.takeMessages()) complain(message);
    if (launch.theme) keeper_.work.preferences.theme = launch.theme;
    keeper_.work.preferences.textPercent = launch.textPercent.value_or(keeper_.work.preferences.textPercent);
    keeper_.work.preferences.language = launch.language.value_or(keeper_.work.preferences.language);
    if (!launch.courseFolder.empty()) openCourseFolder(launch.courseFolder);
    if (!launch.courseFiles.empty()) openCourse(launch.courseFiles, launch.courseName);
    if (!course_) openBuiltInCourse();
    if (launch.plan) startPlan(*launch.plan);
    if (launch.page) showPageNumber(*launch.page);
    if (launch.scene) openInSandbox(*launch.scene);
    if (!launch.classPaths.empty()) open({.paths = launch.classPaths});
    if (!launch.scenePath.empty()) picker_.startNear(launch.scenePath);
    if (launch.still) courseView().player.revealAll();
    current_ = launch.view;
    ui_.recordsText = launch.recordsText;
    if (launch.present && !launch.still) host.setFullScreen(true);
}

View& App::view(ViewKind kind) {
    std::unique_ptr<View>& slot = views_[static_cast<size_t>(kind)];
    if (slot) return *slot;
    constexpr uint64_t kSeeds = 10'000;
    switch (kind) {
        case ViewKind::Course: slot = std::make_unique<CourseView>(*this, host_, *course_); break;
        case ViewKind::Sandbox: slot = std::make_unique<SandboxView>(*this); break;
        case ViewKind::Cases: slot = std::make_unique<GalleryView>(*this); break;
        case ViewKind::Practice:
            slot = std::make_unique<PracticeView>(
                *this, launch_.seed.value_or(static_cast<uint64_t>(std::time(nullptr)) % kSeeds));
            break;
        case ViewKind::Games: slot = std::make_unique<GamesView>(*this, launch_.game); break;
        case ViewKind::Code: slot = std::make_unique<CodeView>(*this, host_); break;
        case ViewKind::Desk: slot = std::make_unique<DeskView>(*this, host_); break;
    }
    return *slot;
}

std::vector<FontRequest> App::fonts(const Display& display) {
    scale_ = Scale(display, work().preferences.textPercent, ui_.presenting, panes_.showLeft);
    return scale_.fonts();
}

FrameResult App::frame(const FrameInput& input) {
    catchUp();
    followLanguage();
    const Theme systemTheme = host_.prefersDark().value_or(false) ? Theme::Dark : Theme::Light;
    ui_.beginFrame(input, scale_, work().preferences.theme.value_or(systemTheme));
    ui_.reducesMotion = launch_.still || work().preferences.reduceMotion.value_or(host_.prefersReducedMotion());
    Bounds area = ui_.window();
    drawTopBar(ui_, *this, panes_, current_, area);
    if (const std::optional<ViewKind> left = std::exchange(drawnView_, current_); left != current_) {
        if (left) view(*left).flush();
        ui_.leaveEditing();
        panes_.forgetTab();
        host_.rememberPlace(fmt::format("view={}", kViewNames[static_cast<size_t>(current_)]));
    }
    followPresenting();
    messages_.draw(ui_, area);
    asking_.follow(ui_, view(current_), kViewNames[static_cast<size_t>(current_)]);
    view(current_).draw(ui_, panes_, area);
    drawKeyHelp(ui_);
    handIn_.draw(ui_, *this);
    if (const auto path = picker_.draw(ui_, *this)) open({{*path}});
    readWindowKeys(ui_, *this, panes_, current_);
    followPresenting();
    ui_.endFrame();

    announce();
    // What was earned is saved as soon as this frame is on screen; typing and nudging wait for a pause.
    if (!saveFailed_ && keeper_.hasEarnings()) saveDue_ = secondsNow();
    if (!saveDue_ && keeper_.hasChanges()) saveDue_ = secondsNow() + kSavePauseSeconds;
    return {ui_.animating, ui_.colour(Ink::Panel), ui_.typing(), ui_.caret};
}

void App::followPresenting() {
    if (std::exchange(work().presentation.running, ui_.presenting) == ui_.presenting) return;
    keepPresentedCode(work());
    if (views_[static_cast<size_t>(ViewKind::Course)]) courseView().player.setPresenting(ui_.presenting);
}

void App::catchUp() {
    // Nobody works in another window without this one first falling idle or losing the focus.
    const double now = secondsNow();
    const std::optional<double> before = std::exchange(lastFrameTime_, now);
    if (saveFailed_ || (before && now - *before < kSavePauseSeconds)) return;
    keeper_.refresh();
}

void App::announce() {
    const std::vector<std::string> messages = messages_.all();
    const std::string newest = messages.empty() ? "" : messages.back();
    if (newest != announcedMessage_) host_.announce("message", announcedMessage_ = newest);
    if (ui_.pointerDown()) return;
    const ViewSummary shown = view(current_).summary();
    std::string pictures = shown.scene ? describePictures(*shown.scene, shown.hiddenShapes) : "";
    if (pictures != announcedPictures_) host_.announce("pictures", announcedPictures_ = std::move(pictures));
    std::string verdict = spokenVerdict(shown, ui_.askingClass);
    // A nudge that changes only the reason's numbers is not worth the whole sentence again.
    const bool nudged =
        shown.workbench && shown.workbench->canvas.selected && ui_.hasFocus("canvas") && shown.scene->isAboutItsPair();
    if (nudged && withoutNumbers(verdict) == withoutNumbers(announcedVerdict_)) return;
    // A held key is heard only where the verdict itself flips.
    if (ui_.keyRepeating() && firstSentence(verdict) == firstSentence(announcedVerdict_)) return;
    if (verdict != announcedVerdict_) host_.announce("verdict", announcedVerdict_ = std::move(verdict));
}

void App::save() {
    saveFailed_ = !keeper_.save();
    saveDue_ = saveFailed_ ? std::optional(secondsNow() + kSaveRetrySeconds) : std::nullopt;
}

std::optional<double> App::tickInterval() const {
    std::optional<double> soonest;
    for (const std::optional<double> interval :
         {messages_.tickInterval(), currentView() ? currentView()->tickInterval() : std::nullopt,
          saveDue_ ? std::optional(std::max(0.0, *saveDue_ - secondsNow())) : std::nullopt,
          courseFolder_.empty() ? std::nullopt : std::optional(kCourseWatchSeconds)}) {
        if (interval && (!soonest || *interval < *soonest)) soonest = interval;
    }
    return soonest;
}

bool App::tick() {
    bool changed = messages_.tick();
    changed = view(current_).tick() || changed;
    if (saveDue_ && secondsNow() >= *saveDue_) save();
    for (const std::string& message : keeper_.takeMessages()) {
        complain(message);
        changed = true;
    }
    if (!courseFolder_.empty() && courseFolderStamp(courseFolder_) != courseStamp_) {
        reloadCourse();
        changed = true;
    }
    return changed;
}

void App::flush() {
    for (const std::unique_ptr<View>& made : views_) {
        if (made) made->flush();
    }
    keepPresentedCode(work());
    save();
    lastFrameTime_.reset();
}

bool App::mayClose() {
    flush();
    for (size_t index = 0; index < views_.size(); ++index) {
        if (!views_[index] || !views_[index]->warnOfUnsavedWork()) continue;
        current_ = static_cast<ViewKind>(index);
        return false;
    }
    return true;
}

void App::showPage(size_t index) {
    followPresenting();
    courseView().player.jumpTo(index);
    current_ = ViewKind::Course;
}

void App::startPlan(const Plan& plan) {
    followPresenting();
    courseView().startPlan(plan, ui_.presenting);
    ui_.closeDialog();
    current_ = ViewKind::Course;
}

void App::tryPageAgain(size_t index) {
    courseView().player.tryAgain(index);
    current_ = ViewKind::Course;
}

void App::openInSandbox(const Scene& scene) {
    // The sandbox is saved, so its shapes are named as the learner saw them.
    Scene own = scene;
    for (SceneShape& entry : own.shapes) {
        if (!entry.title.empty()) entry.name = std::exchange(entry.title, "");
    }
    static_cast<SandboxView&>(view(ViewKind::Sandbox)).open(own);
    ui_.leaveEditing();
    current_ = ViewKind::Sandbox;
}

void App::chooseFile(std::string_view extension) {
    if (host_.hasFileSystem()) return picker_.askToOpen(ui_, extension);
    host_.pickFiles(endingsLike(extension), extension.empty());
}

void App::saveFile(NamedFile file) {
    if (host_.hasFileSystem()) return picker_.askToSave(ui_, std::move(file));
    host_.download(file);
}

}  // namespace hitbox
