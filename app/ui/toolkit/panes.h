#pragma once

#include <array>

#include "ui/toolkit/ui.h"

namespace hitbox {

/// What a view has to show.
struct PaneWishes {
    /// Left, middle and right, for their tabs. A pane without a name is not wanted.
    std::array<Message, 3> names;
    bool narrowRight = false;
    bool startsOnRight = false;  ///< Where the left and the right are tabs.
    bool tallPicture = false;    ///< A game or an editor, which has a row of buttons too.

    /// The height that the left pane needs, if it tells a story that should stay in sight above the right one.
    std::optional<double> storyHeight;

    /// What the left pane must show all at once. A picture above it gives up some of its own height for that.
    double taskHeight = 0;

    /// The id of a panel that ends the left column, whichever pane is above it.
    std::string footerId;
};

struct PaneAreas {
    std::optional<Bounds> left;
    std::optional<Bounds> middle;
    std::optional<Bounds> right;
    std::optional<Bounds> footer;
    bool rightIsBehindTab = false;
};

/// Three panes side by side. With less room, the left and the right share a column, or take turns in it as tabs.
/// The middle one is the picture, and stays in sight.
class Panes {
public:
    PaneAreas arrange(Ui& ui, Bounds area, const PaneWishes& wishes);

    /// Where room is short, the tabs go in this part of the top bar.
    void putTabsIn(const Bounds& room) { tabRoom_ = room; }

    void chooseLeftTab() { rightTab_ = false; }
    void chooseRightTab() { rightTab_ = true; }
    void forgetTab() { rightTab_.reset(); }

    bool showLeft = true;
    bool showRight = true;

private:
    void shareColumn(Ui& ui, Bounds column, const PaneWishes& wishes, PaneAreas& areas);

    /// Returns whether the right pane is the one on show.
    bool drawTabs(Ui& ui, Bounds& column, const PaneWishes& wishes);

    Bounds tabRoom_;
    std::optional<bool> rightTab_;
};

}  // namespace hitbox
