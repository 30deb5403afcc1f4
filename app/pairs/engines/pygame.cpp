#include "pairs/engines/libraries.h"
#include "pairs/engines/library_geometry.h"

namespace hitbox::library {
namespace {

struct PygameFunctions {
    static Ruling rule(const Rect& a, const Rect& b) {
        return {"Rect.colliderect", ifEmpty(a).value_or(ifEmpty(b).value_or(rectsMeet<double>(a, b, Touching::Miss)))};
    }
    static Ruling rule(const Rect& rect, const Point& point) {
        return {"Rect.collidepoint", ifEmpty(rect).value_or(rectHolds<double>(rect, point, FarEdges::Outside))};
    }
    static Ruling rule(const Rect& rect, const Segment& segment) {
        return {"Rect.clipline", clipToPixels(rect, segment)};
    }

    /// A sprite's centre is that of its Rect, and so is whole.
    static Ruling rule(const Circle& a, const Circle& b) {
        return {"sprite.collide_circle", withinReach(Spot<double>(a.position() - b.position()), a.radius + b.radius)};
    }
};

}  // namespace

const Engine& pygame() {
    static constexpr Engine kEngine{.id = "pygame",
                                    .title = "pygame",
                                    .version = "2.1.2",
                                    .numbers = Engine::Numbers::Whole,
                                    .evidence = Engine::Evidence::Tested,
                                    .otherwise = msg("pygame has no function for a {} and a {}."),
                                    .rule = ruleWith<PygameFunctions>};
    return kEngine;
}

}  // namespace hitbox::library
