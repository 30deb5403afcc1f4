#pragma once

#include "scene/form_editing.h"
#include "sketch/viewport.h"
#include "ui/toolkit/ui.h"

namespace hitbox {

/// Draws a new shape on a canvas: a polygon corner by corner, and a segment from one end to the other.
class ShapePen {
public:
    ShapePen(Shape kind, Vec2 start) : kind_(std::move(kind)), tip_(start) {}

    /// `pointer` is in scene units and snapped. Within `reach` of the first corner, a press closes a polygon.
    void followPointer(const Ui& ui, const Interaction& state, Vec2 pointer, double reach);

    /// `step` is how far an arrow key moves the pen.
    void followKeys(Ui& ui, double step);

    bool canFinish() const { return corners_.size() >= (takesCorners(kind_) ? kFewestCorners : 2); }
    void finish();

    /// Once it is finished.
    const std::optional<Shape>& drawn() const { return drawn_; }

    /// The corners so far, and then the pen's tip.
    std::vector<Vec2> draft() const;
    std::string hint() const;
    const std::string& refusal() const { return refusal_; }

private:
    void placeCorner();

    Shape kind_;
    Vec2 tip_;
    std::vector<Vec2> corners_;
    std::optional<Shape> drawn_;
    std::string refusal_;
    Vec2 lastPointer_;
    bool pressed_ = false;
};

/// The way that an arrow key points; zero for any other key.
Vec2 arrowOf(Key key);

}  // namespace hitbox
