#pragma once

#include <map>

#include "sketch/sketch.h"

namespace hitbox {

/// Draws thousands of shapes quickly: as plain patches without outlines, in a few marks for each ink.
class Throng {
public:
    explicit Throng(Sketch& sketch) : sketch_(sketch) {}

    void add(const Shape& shape, Ink ink);

    /// In the order of the inks, so that Muted lies under the rest.
    void finish();

private:
    struct Patches {
        std::vector<Vec2> boxes;
        std::vector<Vec2> discs;
    };

    Sketch& sketch_;
    std::map<Ink, Patches> patches_;
};

}  // namespace hitbox
