#pragma once

#include "ui/views/view.h"

namespace hitbox {

/// One tab of the teacher's desk.
class DeskSection : public View {
public:
    ViewSummary summary() const override { return {}; }

    /// Files that were dropped or chosen while it is on show. False leaves them to the application. Throws InputError.
    virtual bool takeFiles(const OfferedFiles& /*files*/) { return false; }
};

}  // namespace hitbox
