#pragma once

#include "ui/toolkit/ui.h"

namespace hitbox {

/// The window's type scale and its column widths, from its size alone.
struct Scale {
    Scale(const Display& display, int textPercent, bool presenting, bool withLeftPane);

    std::vector<FontRequest> fonts() const;

    double em;
    double codeEm;
    std::optional<double> largeCodeEm;
    double leftWidth;
    double rightWidth;
};

struct PaneAreas {
    std::optional<Bounds> left;
    std::optional<Bounds> middle;
    std::optional<Bounds> right;
};

/// Three panes side by side. Where the window is too narrow for that, those that do not fit become tabs.
class Panes {
public:
    /// The names are for the tabs; a pane without one is not wanted.
    PaneAreas arrange(Ui& ui, Bounds area, const std::array<Message, 3>& names, bool narrowRight = false);

    void setScale(const Scale& scale) {
        leftWidth_ = scale.leftWidth;
        rightWidth_ = scale.rightWidth;
    }

    /// Whether it was hidden or behind another tab.
    void bringOutLeft() {
        showLeft = true;
        tab_ = 0;
    }

    bool showLeft = true;
    bool showRight = true;

private:
    double leftWidth_ = 0;
    double rightWidth_ = 0;
    size_t tab_ = 0;
};

}  // namespace hitbox
