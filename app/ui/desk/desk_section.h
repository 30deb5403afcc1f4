#pragma once

#include "ui/views/view.h"

namespace hitbox {

struct CourseSource;

/// One tab of the teacher's desk.
class DeskSection : public View {
public:
    ViewSummary summary() const override { return {}; }

    /// Files that were dropped or chosen while it is on show. False leaves them to the application. Throws InputError.
    virtual bool takeFiles(const OfferedFiles& /*files*/) { return false; }

    /// For the tab that writes pages: a folder that the application has read. Throws InputError.
    virtual void takeCourse(const CourseSource& /*source*/) {}

    /// It is being projected, and the desk's own tabs make way.
    virtual bool fillsTheDesk() const { return false; }
};

}  // namespace hitbox
