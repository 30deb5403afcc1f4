#pragma once

#include "authoring/page_templates.h"
#include "authoring/writing.h"
#include "ui/toolkit/column.h"
#include "ui/toolkit/text_field.h"
#include "ui/workbench/shell.h"

namespace hitbox {

inline constexpr const char* kCoursesDialog = "writing.courses";
inline constexpr const char* kAddingBuiltInDialog = "writing.built-in.add";

/// Starting a course, and going back to one that was begun before.
class WritingCourses {
public:
    WritingCourses(Shell& shell, Host& host) : shell_(shell), host_(host) {}

    /// For when no course is open.
    void drawWelcome(Ui& ui, const Bounds& area, Writing& writing);
    void drawDialogs(Ui& ui, Writing& writing);

private:
    void drawWaysToStart(Column& column, Writing& writing);
    void drawCoursesDialog(Ui& ui, Writing& writing);
    void drawNaming(Ui& ui, Writing& writing);
    void startFromOwnPage(Writing& writing);
    void drawDeleting(Ui& ui, Writing& writing);
    void drawBuiltInDialog(Ui& ui, Writing& writing);
    void drawBuiltInPages(Column& column);

    Shell& shell_;
    Host& host_;
    TextFields fields_;
    std::string title_;
    std::optional<bool> pageHasCourse_;
    std::optional<std::vector<ManuscriptShelf::Entry>> others_;  ///< While they are on show.
    ManuscriptShelf::Entry doomed_;
    std::vector<BuiltInPage> builtIn_;
    std::set<std::string> chosen_;
};

}  // namespace hitbox
