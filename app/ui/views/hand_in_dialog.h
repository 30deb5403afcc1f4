#pragma once

#include "ui/toolkit/text_field.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// Saves the file that a learner hands in or keeps as a backup. It asks for their name only until it has one.
class HandInDialog {
public:
    static void handIn(Ui& ui);
    static void handInUnderAnotherName(Ui& ui);

    static bool isAskedFor(const Ui& ui);

    void draw(Ui& ui, Shell& shell);

private:
    TextFields fields_;
    std::optional<std::string> typed_;  ///< While it is open.
};

}  // namespace hitbox
