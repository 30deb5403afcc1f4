#pragma once

#include "authoring/writing.h"
#include "ui/views/course_view.h"

namespace hitbox {

/// The open page as a learner gets it. It is its view's whole shell, so nothing that is done in it is saved.
class WritingPreview final : public Shell {
public:
    WritingPreview(Shell& outer, Host& host) : outer_(outer), host_(host) {}

    /// Plays the page as far as the turn that has this line, whenever the page or that turn is another.
    void follow(const Writing& writing, int caretLine);
    void playFromStart(const Writing& writing);

    /// Turns to whichever page the preview goes on to.
    void draw(Ui& ui, Panes& panes, const Bounds& area, Writing& writing);

    /// Null while the page has never read without a fault.
    CourseView* view() const { return view_.get(); }

    void notify(const std::string& notice) override { outer_.notify(notice); }
    void complain(const std::string& complaint) override { outer_.complain(complaint); }
    Work& work() override { return work_; }
    KeptImages& keptImages() override { return images_; }
    const Course& course() const override { return course_; }
    void showPage(size_t index) override { view_->player.jumpTo(index); }
    void openInSandbox(const Scene& scene) override { outer_.openInSandbox(scene); }
    void chooseFile(std::string_view /*extension*/) override { notify(tr("A preview opens no files.")); }
    void saveFile(NamedFile file) override { outer_.saveFile(std::move(file)); }

private:
    void play(const Writing& writing, size_t turns);

    Shell& outer_;
    Host& host_;
    Work work_;
    KeptImages images_{nullptr, ""};
    Course course_;
    std::unique_ptr<CourseView> view_;  ///< After what it refers to.
    std::string path_;
    uint64_t edition_ = 0;
    size_t turnOfCaret_ = 0;
    Language language_ = Language::JavaScript;  ///< The teacher's own, when the preview last took it.
};

}  // namespace hitbox
