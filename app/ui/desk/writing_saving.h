#pragma once

#include "authoring/writing.h"
#include "ui/toolkit/column.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// Saving the course as a zip or as a web page. The desktop program must first find Hitbox's own page, or ask for it.
class WritingSaving {
public:
    static constexpr const char* kMenu = "writing.save";

    WritingSaving(Shell& shell, Host& host) : shell_(shell), host_(host) {}

    /// Returns a fault that the teacher has chosen to go to.
    std::optional<Problem> drawDialogs(Ui& ui, Writing& writing);

    /// Whether a file that arrives now is the page that was asked for.
    bool awaitsPage() const { return awaitsPage_; }

    /// Throws InputError.
    void takePage(NamedFile page, const Writing& writing);

private:
    void drawMenu(Ui& ui, Writing& writing);
    void saveWebPage(Ui& ui, Writing& writing, std::string_view pageName);
    void drawAsking(Ui& ui);

    Shell& shell_;
    Host& host_;
    std::optional<NamedFile> givenPage_;
    bool awaitsPage_ = false;
};

}  // namespace hitbox
