#include "shapes/kind.h"

namespace hitbox {

std::vector<ShapeHandle> handlesAround(const Bounds& box, bool withCorners) {
    std::vector<ShapeHandle> handles;
    for (int y = 1; y >= -1; --y) {
        for (int x = 1; x >= -1; --x) {
            const bool isCorner = x != 0 && y != 0;
            if ((x == 0 && y == 0) || (isCorner && !withCorners)) continue;
            handles.push_back({x, y, box.centre() + Vec2{x * box.width() / 2, y * box.height() / 2}});
        }
    }
    return handles;
}

}  // namespace hitbox
