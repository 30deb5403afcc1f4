#include "figure/layers.h"

namespace hitbox {

void drawPictures(Sketch& sketch, const Scene& scene, const FigureOptions& options) {
    // A little of the paper shows through, so that the working stands out in both themes.
    constexpr float kOpacity = 0.85F;
    for (size_t index = scene.shapes.size(); index-- > 0;) {
        const SceneShape& entry = scene.shapes[index];
        if (!entry.picture || options.hides(index)) continue;
        const Picture& picture = *entry.picture;
        const Bounds frame = picture.frameOn(entry.shape);
        sketch.image(picture.image,
                     isTurned(entry.shape) ? Bounds::at(turnedWith(entry.shape, frame).front(), frame.size()) : frame,
                     {.opacity = kOpacity, .flipped = picture.flipped, .degrees = angleOf(entry.shape).value_or(0)});
        // Clear margins cannot be seen, so a picture that can be fitted to shows how far they reach.
        if (options.selected != index || !options.resizeHandles) continue;
        const auto outline = [&](const Bounds& part, const Stroke& stroke) {
            std::vector<Vec2> corners = turnedWith(entry.shape, part);
            for (Vec2& corner : corners) corner = sketch.at(corner);
            sketch.path(corners, stroke, /*closed=*/true);
        };
        outline(frame, {{Ink::Muted, 0.6F}, 1});
        outline(picture.opaqueBoundsOn(entry.shape), {.paint = Ink::Muted, .width = 1.2, .dashed = true});
    }
}

}  // namespace hitbox
