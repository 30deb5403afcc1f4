#include "figure/svg_images.h"

#include <fmt/core.h>

#include "geometry/turn.h"
#include "image/base64.h"

namespace hitbox {
namespace {

/// Office programs and older editors know only this form of href.
constexpr std::string_view kLinkAttribute = R"(xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href)";

}  // namespace

std::string SvgImages::use(const Mark& mark) {
    const Image& image = *mark.image;
    used_.emplace(image.id(), image);
    const Vec2 size = mark.points[1] - mark.points[0];
    const Vec2 scale{size.x / image.size().x, size.y / image.size().y};
    const TurnedAxes axes{mark.points[0], arrowAt(mark.degrees)};
    // Adding zero turns -0 into 0.
    const Vec2 across = axes.across * (mark.flipped ? -scale.x : scale.x) + Vec2{};
    const Vec2 down = axes.down() * scale.y + Vec2{};
    const Vec2 start = axes.toScene({mark.flipped ? size.x : 0, 0});
    return fmt::format(
        R"svg(<use {}="#image-{}" transform="matrix({:.6g} {:.6g} {:.6g} {:.6g} {:.2f} {:.2f})" opacity="{:.2f}"/>)svg"
        "\n",
        kLinkAttribute, image.id(), across.x, across.y, down.x, down.y, start.x, start.y, mark.paint.alpha);
}

std::string SvgImages::definitions() const {
    std::string images;
    for (const auto& [id, image] : used_) {
        images += fmt::format(
            R"(<image id="image-{}" width="{}" height="{}"{} {}="{}"/>)"
            "\n",
            id, image.size().x, image.size().y,
            image.isPixelArt() ? R"( image-rendering="optimizeSpeed" style="image-rendering:pixelated")" : "",
            kLinkAttribute, pngAddress(image.bytes()));
    }
    return images.empty() ? "" : "<defs>\n" + images + "</defs>\n";
}

}  // namespace hitbox
