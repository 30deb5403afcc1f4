#include "scene/picture_editing.h"

#include "scene/editing.h"
#include "shapes/knobs.h"

namespace hitbox {
namespace {

/// The same outline, with its x, y at `pin`.
Shape pinnedAt(const Shape& shape, Vec2 pin) {
    return withOrigin(shape, origin(shape) + pin - position(shape), OriginEdit::KeepBox);
}

}  // namespace

std::vector<Image> imagesOf(const Scene& scene) {
    std::vector<Image> images;
    for (const SceneShape& entry : scene.shapes) {
        if (entry.picture && std::find(images.begin(), images.end(), entry.picture->image) == images.end())
            images.push_back(entry.picture->image);
    }
    return images;
}

std::string imagesFault(std::span<const Image> images) {
    if (images.size() > kMaxSceneImages)
        return trn("a scene may have {} picture at most", "a scene may have {} different pictures at most",
                   kMaxSceneImages);
    size_t bytes = 0;
    for (const Image& image : images) bytes += image.bytes().size();
    return bytes > kMaxSceneImageBytes ? tr("a scene's pictures may take 8 MB in all") : "";
}

Scene withoutPictures(Scene scene) {
    for (SceneShape& entry : scene.shapes) entry.picture.reset();
    return scene;
}

SceneShape shapeForImage(const Image& image, Vec2 topLeft) {
    const Vec2 size = image.size();
    const Shape box = makeRect(topLeft.x, topLeft.y, size.x, size.y);
    return {withOrigin(box, {size.x / 2, size.y}, OriginEdit::KeepBox), "", Picture{image, {}, size}};
}

void replaceShape(SceneShape& entry, const Shape& shape) {
    if (entry.picture && !haveSameSizes(entry.shape, shape))
        entry.picture->placeOn(shape, entry.picture->frameOn(placedAt(entry.shape, position(shape))).topLeft());
    entry.shape = shape;
}

void reshape(SceneShape& entry, const Shape& shape) {
    const Shape before = std::exchange(entry.shape, entry.picture ? pinnedAt(shape, position(entry.shape)) : shape);
    if (entry.picture) entry.picture->placeOn(entry.shape, entry.picture->frameOn(before).topLeft());
}

void reform(SceneShape& entry, const Shape& shape) {
    const Shape before = std::exchange(entry.shape, shape);
    if (entry.picture) entry.picture->placeOn(shape, entry.picture->frameOn(before).topLeft());
}

SceneShape withHitboxAround(SceneShape entry, const Shape& like, const Bounds& part) {
    // A picture that is not a unit to a pixel would give numbers with many digits. Four are as fine as its pixels.
    const double side = std::max({entry.picture->size.x, entry.picture->size.y, 1e-6});
    const double step = std::min(0.1, std::pow(10, std::floor(std::log10(side)) - 3));
    const Vec2 pin = position(entry.shape);
    const auto rounded = [&](double edge, double from) { return from + std::round((edge - from) / step) * step; };
    const Bounds box{rounded(part.left, pin.x), rounded(part.top, pin.y), rounded(part.right, pin.x),
                     rounded(part.bottom, pin.y)};
    // The part is measured before the turn, about an x, y that stays.
    const double angle = angleOf(entry.shape).value_or(0);
    reshape(entry, limited(filling(like, box)));
    entry.shape = turnedTo(entry.shape, angle);
    return entry;
}

void flip(SceneShape& entry) {
    const double x = position(entry.shape).x;
    const Bounds frame = entry.picture->frameOn(entry.shape);
    Shape& shape = entry.shape;
    if (hasOrigin(shape)) {
        const Vec2 mirrored = origin(shape) + Vec2{2 * (centre(turnedTo(shape, 0)).x - x), 0};
        shape = turnedTo(withOrigin(shape, mirrored, OriginEdit::KeepPosition), 0 - angleOf(shape).value_or(0));
    } else {
        Shape mirrored = shape;
        const std::vector<Vec2> corners = cornersOf(shape);
        for (size_t index = 1; index < corners.size(); ++index)
            mirrored = withCornerAt(mirrored, index, {2 * x - corners[index].x, corners[index].y});
        shape = limitedOr(mirrored, shape);
    }
    entry.picture->placeOn(entry.shape, {2 * x - frame.right, frame.top});
    entry.picture->flipped = !entry.picture->flipped;
}

}  // namespace hitbox
