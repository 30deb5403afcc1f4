#pragma once

#include "platform/host.h"

namespace hitbox {

/// How the panes share the window.
enum class Form {
    ThreePanes,
    TwoPanes,  ///< The picture, and one column beside it for all else.
    Stacked    ///< The picture above that column.
};

/// The window's sizes, in pixels, from its own size and the user's choices alone.
struct Scale {
    Scale() = default;
    Scale(const Display& display, int textPercent, bool presenting, bool withLeftPane);

    /// In the order of FontRole.
    std::vector<FontRequest> fonts() const;

    Form form = Form::ThreePanes;
    bool compact = false;  ///< A phone, or text so large that there is no more room than on one.
    bool touch = false;
    double em = 16;
    double smallEm = 14;
    double monoEm = 13;
    double codeEm = 13;
    double labelEm = 13;
    double titleEm = 21;
    double marginEm = 16;  ///< Where room is short, margins do not grow with the text.
    double smallestTarget = 0;
    double leftWidth = 0;
    double rightWidth = 0;
};

}  // namespace hitbox
