#include "scene/picture.h"

#include "scene/editing.h"
#include "shapes/knobs.h"

namespace hitbox {
namespace {

double tidyCoordinate(double value) {
    return std::clamp(tidy(value), -kMaxCoordinate, kMaxCoordinate);
}

}  // namespace

Bounds Picture::frameOn(const Shape& shape) const {
    return Bounds::at(position(shape) - origin(shape) + offset, size);
}

std::vector<Vec2> turnedWith(const Shape& shape, const Bounds& part) {
    std::vector<Vec2> corners = cornersOf(part);
    if (!isTurned(shape)) return corners;
    for (Vec2& corner : corners) corner = ownAxes(shape).toScene(corner - position(shape));
    return corners;
}

Bounds Picture::reachOn(const Shape& shape) const {
    return Hull::around(turnedWith(shape, frameOn(shape))).bounds();
}

Bounds Picture::opaqueBoundsOn(const Shape& shape) const {
    const Bounds pixels = image.opaqueBounds();
    const auto scaled = [&](Vec2 span) {
        return Vec2{span.x * size.x / image.size().x, span.y * size.y / image.size().y};
    };
    const Vec2 margin{flipped ? image.size().x - pixels.right : pixels.left, pixels.top};
    return Bounds::at(frameOn(shape).topLeft() + scaled(margin), scaled(pixels.size()));
}

void Picture::placeOn(const Shape& shape, Vec2 topLeft) {
    const Vec2 exact = topLeft - (position(shape) - origin(shape));
    offset = {tidyCoordinate(exact.x), tidyCoordinate(exact.y)};
}

Picture centredPicture(const Image& image, const Shape& shape, std::optional<Vec2> size) {
    const Bounds box = bounds(turnedTo(shape, 0));
    const double fitting = std::min(box.width() / image.size().x, box.height() / image.size().y);
    const Vec2 exact = size.value_or(image.size() * (fitting > 0 ? fitting : 1));
    Picture picture{image, {}, {tidyCoordinate(exact.x), tidyCoordinate(exact.y)}};
    picture.placeOn(shape, box.centre() - picture.size / 2);
    return picture;
}

}  // namespace hitbox
