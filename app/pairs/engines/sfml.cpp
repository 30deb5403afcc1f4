#include "pairs/engines/libraries.h"
#include "pairs/engines/library_geometry.h"

namespace hitbox::library {
namespace {

/// It wants an overlap of some area, so a size that is lost in rounding empties a rectangle too.
std::optional<Finding> ifEmptyInFloats(const Rect& rect) {
    const Spot<float> corner(rect.position());
    const Spot<float> size = (corner + Spot<float>(Vec2{rect.width, rect.height})) - corner;
    return ifEmpty({rect.x, rect.y, size.x, size.y});
}

struct SfmlFunctions {
    static Ruling rule(const Rect& a, const Rect& b) {
        return {"FloatRect::intersects",
                ifEmptyInFloats(a).value_or(ifEmptyInFloats(b).value_or(rectsMeet<float>(a, b, Touching::Miss)))};
    }
    static Ruling rule(const Rect& rect, const Point& point) {
        return {"FloatRect::contains", ifEmpty(rect).value_or(rectHolds<float>(rect, point, FarEdges::Outside))};
    }
};

}  // namespace

const Engine& sfml() {
    static constexpr Engine kEngine{.id = "sfml",
                                    .title = "SFML",
                                    .version = "2.5.1",
                                    .numbers = Engine::Numbers::Single,
                                    .evidence = Engine::Evidence::Tested,
                                    .otherwise = msg("SFML has no function for a {} and a {}."),
                                    .rule = ruleWith<SfmlFunctions>};
    return kEngine;
}

}  // namespace hitbox::library
