#pragma once

#include "ui/toolkit/column.h"

struct ImDrawListSplitter;

namespace hitbox {

/// A part of the window that scrolls up and down when its contents are too tall.
class Panel : public Column {
public:
    Panel(Ui& owner, const std::string& id, const Bounds& area, Vec2 paddingEms = {1, 0.8}, double widestEms = 1000);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    /// Scrolls as little as will show `top` to `bottom`, preferring the top.
    void reveal(double top, double bottom);
    void scrollToTop();

    /// Lets the drag in progress scroll the panel, although it began on a control that has drags of its own.
    void scrollWithFinger() { ui.draggedPanel_ = id_; }

    /// Home, End, Up and Down, for a panel that is there to be read.
    void scrollWithKeys();

    /// PageUp and PageDown with `held`, for one of several panes.
    void scrollWithPageKeys(Modifiers held);

    const Bounds& area() const { return area_; }

    /// The height that the panel with this id needed in the last frame.
    static double neededHeight(Ui& ui, const std::string& id) { return ui.remembered(id + ".height"); }

private:
    /// A finger has no wheel.
    void scrollWithDrag();

    std::string id_;
    Bounds area_;
    double padding_;
    double top_;
};

/// Cuts a strip for the panel `id` off an area: as tall as it needs, up to a share of the whole.
Bounds cutTop(Ui& ui, Bounds& area, const std::string& id, double share = 0.4);
Bounds cutBottom(Ui& ui, Bounds& area, const std::string& id, double share = 0.4);

/// A tinted box around whatever is put in it.
class Card : public Column {
public:
    Card(Column& parent, Paint fill, Paint edge = {Ink::Border, 0});
    ~Card();
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;

private:
    Column& parent_;
    Paint fill_;
    Paint edge_;
    std::unique_ptr<ImDrawListSplitter> layers_;
};

/// A menu under its button or a sheet in the middle of the window, while Ui::dialog() is `id`.
/// Escape or a click outside closes it.
class Dialog {
public:
    Dialog(Ui& ui, const std::string& id, double widthEms);
    ~Dialog();
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;

    explicit operator bool() const { return panel_.has_value(); }
    Panel& operator*() { return *panel_; }
    Panel* operator->() { return &*panel_; }

    /// A title with a Close button beside it.
    void title(std::string_view words);

private:
    Ui& ui_;
    std::optional<Panel> panel_;
};

}  // namespace hitbox
