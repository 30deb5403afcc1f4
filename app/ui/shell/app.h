#pragma once

#include "course/course_file.h"
#include "records/keeper.h"
#include "ui/desk/desk_view.h"
#include "ui/shell/asking.h"
#include "ui/shell/file_picker.h"
#include "ui/shell/launch.h"
#include "ui/shell/messages.h"
#include "ui/views/course_view.h"
#include "ui/views/hand_in_dialog.h"

namespace hitbox {

struct OpenedCode;

/// The application: the views, and what they share.
class App final : public Client, public Shell {
public:
    App(Host& host, const Launch& launch);
    ~App() override;

    std::vector<FontRequest> fonts(const Display& display) override;
    FrameResult frame(const FrameInput& input) override;
    std::optional<double> tickInterval() const override;
    bool tick() override;
    void open(const OfferedFiles& files) override;
    std::string endingsOfClassWork() const override;
    void follow(const std::string& link) override;
    void flush() override;
    bool mayClose() override;
    std::string describe() const override;

    void notify(const std::string& notice) override { messages_.notify(notice); }
    void complain(const std::string& complaint) override { messages_.complain(complaint); }
    Work& work() override { return keeper_.work; }
    KeptImages& keptImages() override { return keeper_.images; }
    const Course& course() const override { return *course_; }
    void showPage(size_t index) override;
    void tryPageAgain(size_t index) override;
    void openInSandbox(const Scene& scene) override;
    void startPlan(const Plan& plan) override;
    void chooseFile(std::string_view extension) override;
    void saveFile(NamedFile file) override;

private:
    /// Each view is made when it is first shown.
    View& view(ViewKind kind);
    const View* currentView() const { return views_[static_cast<size_t>(current_)].get(); }
    CourseView& courseView() { return static_cast<CourseView&>(view(ViewKind::Course)); }
    DeskView& deskView() { return static_cast<DeskView&>(view(ViewKind::Desk)); }
    void save();
    void followPresenting();
    void catchUp();
    void announce();

    // In app_opening.cpp.
    void openFile(const NamedFile& file, const std::string& path, std::span<const NamedFile> others = {});
    void openCode(const OpenedCode& code, Language language);
    void openPicture(const NamedFile& file);
    void importProgress(const NamedFile& file);
    bool openBundle(const OfferedFiles& files);
    void openCourseFolder(const std::string& folder);
    void openCourse(const std::vector<NamedFile>& files, const std::string& name);
    void reloadCourse();
    void showPageNumber(int number);

    // In app_language.cpp.
    /// Settles the interface's language for a course, and returns the one to show the course in.
    std::string speak(const CourseLanguages& course);
    void openBuiltInCourse();
    void followLanguage();
    void reword();
    void rewordViews();
    void tryCatalogue(const NamedFile& file);

    /// Returns the rest of the fragment.
    std::string takeLanguageOfLink(const std::string& fragment);

    Host& host_;
    Launch launch_;
    Keeper keeper_;
    Ui ui_;
    Scale scale_;
    Panes panes_;
    Asking asking_;
    Messages messages_;
    FilePicker picker_;
    HandInDialog handIn_;
    std::unique_ptr<Course> course_;
    std::function<LoadedCourse()> readCourse_;  ///< The same course afresh, as it was written.
    std::string spokenSetting_;
    std::shared_ptr<const Catalogue> trial_;
    std::string trialLanguage_;
    std::string courseFolder_;
    uint64_t courseStamp_ = 0;
    std::array<std::unique_ptr<View>, kViewNames.size()> views_;
    ViewKind current_;
    std::optional<double> saveDue_;
    bool saveFailed_ = false;
    std::optional<double> lastFrameTime_;  ///< None while the window is out of use.
    std::optional<ViewKind> drawnView_;
    std::string announcedVerdict_;
    std::string announcedMessage_;
    std::string announcedPictures_;
};

}  // namespace hitbox
