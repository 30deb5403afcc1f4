#include "pairs/engines/libraries.h"
#include "pairs/engines/library_geometry.h"

namespace hitbox::library {
namespace {

struct SdlFunctions {
    static Ruling rule(const Rect& a, const Rect& b) {
        return {"SDL_HasIntersection",
                ifEmpty(a).value_or(ifEmpty(b).value_or(rectsMeet<double>(a, b, Touching::Miss)))};
    }
    static Ruling rule(const Rect& rect, const Point& point) {
        return {"SDL_PointInRect", ifEmpty(rect).value_or(rectHolds<double>(rect, point, FarEdges::Outside))};
    }
    static Ruling rule(const Rect& rect, const Segment& segment) {
        return {"SDL_IntersectRectAndLine", clipToPixels(rect, segment)};
    }
};

bool areBeyondOneSide(Vec2 a, Vec2 b, const Bounds& pixels) {
    return std::max(a.x, b.x) < pixels.left || std::min(a.x, b.x) > pixels.right || std::max(a.y, b.y) < pixels.top ||
           std::min(a.y, b.y) > pixels.bottom;
}

/// Where the line meets the row or column of pixels that `end` is beyond, rounded towards the line's start.
Vec2 broughtToSide(Vec2 end, const Segment& line, const Bounds& pixels) {
    const Vec2 side = pixels.nearestTo(end);
    const Vec2 step = line.end - line.start;
    if (side.y != end.y) return {line.start.x + std::trunc(step.x * (side.y - line.start.y) / step.y), side.y};
    return {side.x, line.start.y + std::trunc(step.y * (side.x - line.start.x) / step.x)};
}

}  // namespace

Finding clipToPixels(const Rect& rect, const Segment& segment) {
    if (const auto empty = ifEmpty(rect)) return *empty;
    const Bounds pixels = Bounds::at(rect.position(), {rect.width - 1, rect.height - 1});
    const std::string covered = tr("The rectangle is the pixels from ({}, {}) to ({}, {}).", shown(pixels.left),
                                   shown(pixels.top), shown(pixels.right), shown(pixels.bottom));
    Segment line = segment;
    while (!pixels.contains(line.start) || !pixels.contains(line.end)) {
        if (areBeyondOneSide(line.start, line.end, pixels)) {
            return {.hit = false,
                    .sentence = covered + " " + tr("Clipped in whole numbers, the line passes them by."),
                    .ownRule = true};
        }
        Vec2& outside = pixels.contains(line.start) ? line.end : line.start;
        outside = broughtToSide(outside, line, pixels);
    }
    return {.hit = true,
            .sentence = covered + " " +
                        tr("Clipped in whole numbers, the line meets them at ({}, {}).", shown(line.start.x),
                           shown(line.start.y)),
            .ownRule = true};
}

const Engine& sdl2() {
    static constexpr Engine kEngine{.id = "sdl2",
                                    .title = "SDL2",
                                    .version = "2.26.5",
                                    .numbers = Engine::Numbers::Whole,
                                    .evidence = Engine::Evidence::Tested,
                                    .otherwise = msg("SDL2 has no function for a {} and a {}."),
                                    .rule = ruleWith<SdlFunctions>};
    return kEngine;
}

}  // namespace hitbox::library
