#include "sketch/throng.h"

namespace hitbox {

void Throng::add(const Shape& shape, Ink ink) {
    const Bounds canvas = sketch_.canvas();
    const Bounds pixels = sketch_.view().toPixels(reachOf(shape));
    if (!pixels.grown(1).overlaps(canvas)) return;
    const double side = std::max(pixels.width(), pixels.height());
    const bool speck = side < 3;
    const bool plain = isRound(shape) || (isUprightKind(shape) && radiusOf(shape) == 0);
    if (!speck && (!plain || side > std::min(canvas.width(), canvas.height()) / 2))
        return sketch_.shape(shape, {ink, 1.2}, 0.08F);
    // Nothing is so thin that it vanishes.
    const Bounds patch = pixels.joined(Bounds::around(pixels.centre()).grown(0.9));
    Patches& patches = patches_[ink];
    std::vector<Vec2>& corners = isRound(shape) ? patches.discs : patches.boxes;
    corners.insert(corners.end(), {patch.topLeft(), patch.bottomRight()});
}

void Throng::finish() {
    for (auto& [ink, patches] : patches_) {
        const Paint paint{ink, ink == Ink::Muted ? 0.45F : 0.85F};
        sketch_.boxes(std::move(patches.boxes), paint);
        sketch_.discs(std::move(patches.discs), paint);
    }
    patches_.clear();
}

}  // namespace hitbox
