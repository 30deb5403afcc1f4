#pragma once

#include "ui/workbench/shell.h"

namespace hitbox {

/// A shell for a view that must leave no trace: its progress and drafts begin blank and are never saved.
class ScratchShell : public Shell {
public:
    /// Both must outlive it.
    ScratchShell(Shell& outer, const Course& lessons) : outer_(outer), course_(lessons) {
        work_.preferences = outer.work().preferences;
    }

    void notify(const std::string& notice) override { outer_.notify(notice); }
    void complain(const std::string& complaint) override { outer_.complain(complaint); }
    Work& work() override { return work_; }
    KeptImages& keptImages() override { return images_; }
    const Course& course() const override { return course_; }
    void showPage(size_t index) override { wantedPage = index; }
    void openInSandbox(const Scene& scene) override { outer_.openInSandbox(scene); }
    void chooseFile(std::string_view /*extension*/) override { notify(tr("Files cannot be opened here.")); }
    void saveFile(NamedFile file) override { outer_.saveFile(std::move(file)); }

    /// Where a link has led, for the view's owner to take.
    std::optional<size_t> wantedPage;

private:
    Shell& outer_;
    const Course& course_;
    Work work_;
    KeptImages images_{nullptr, ""};
};

}  // namespace hitbox
