#pragma once

#include "ui/toolkit/ui.h"
#include "ui/workbench/bench.h"

namespace hitbox {

/// What the pointer does on a world's canvas besides moving shapes: it paints tiles, drags velocities, and picks a
/// shape that has moved.
class WorldPointer {
public:
    struct Touch {
        Interaction state;
        Vec2 point;  ///< In scene units.
        double zoom = 1;
    };

    /// Returns whether it has taken the pointer for this frame.
    bool follow(Ui& ui, const Touch& touch, const Bench& bench, const Timeline& timeline,
                std::optional<size_t>& selected);

    std::optional<TilePlace> brushPlace() const { return brushPlace_; }

    bool aims = true;  ///< Velocities can be dragged.
    std::optional<Tile> brush;

private:
    void paint(Ui& ui, const Touch& touch, const Bench& bench, TileMap& tiles, Tile tile);
    void paintWithKeys(Ui& ui, const Bench& bench, TileMap& tiles, Tile tile);

    bool holds_ = false;  ///< The press in progress is ours.
    std::optional<size_t> aimed_;
    Vec2 last_;
    std::optional<TilePlace> brushPlace_;
};

}  // namespace hitbox
