#pragma once

#include "course/course.h"
#include "records/kept_images.h"
#include "records/work.h"

namespace hitbox {

struct Plan;

/// What a view may ask of the application around it.
class Shell {
public:
    virtual ~Shell() = default;

    /// A notice goes away by itself; a complaint stays until it is dismissed.
    virtual void notify(const std::string& notice) = 0;
    virtual void complain(const std::string& complaint) = 0;

    /// Whatever is changed here is saved.
    virtual Work& work() = 0;
    virtual KeptImages& keptImages() = 0;
    virtual const Course& course() const = 0;
    virtual void showPage(size_t index) = 0;
    virtual void openInSandbox(const Scene& scene) = 0;

    /// Goes straight to a task that was shown or skipped.
    virtual void tryPageAgain(size_t index) { showPage(index); }

    /// Shows the course, and has it follow the plan.
    virtual void startPlan(const Plan& /*plan*/) {}

    /// The chosen file is opened as if it had been dropped on the window. No extension asks for a lessons folder.
    virtual void chooseFile(std::string_view extension) = 0;

    /// Asks where to put a file, suggesting its name.
    virtual void saveFile(NamedFile file) = 0;
};

}  // namespace hitbox
