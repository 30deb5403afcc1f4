#include "pairs/case_maker.h"
#include "pairs/common/hairline.h"
#include "pairs/crossings/crossings.h"

namespace hitbox {

std::vector<CodeTask> Crossings::tasks() const {
    return {{.id = profile().id,
             .title = profile().title,
             .test = this,
             .example = {Point{4, 5}, Polygon{{{2, 2}, {12, 1}, {8, 5}, {11, 9}, {1, 8}}}},
             .brief = msg("point has x and y.\n"
                          "polygon.corners is a list of such points,\n"
                          "in order, either way round.\n"
                          "The polygon may have dents.\n"
                          "Return true if it is inside, false if not."),
             .signature = "pointInPolygon(point, polygon)",
             .thinning = 4}};
}

ShapePair Crossings::makeCase(CaseMaker& maker) const {
    const Polygon polygon = maker.anyPolygon();
    const int choice = maker.random().between(1, 100);
    Vec2 point = maker.spotIn(polygon.core().grown(choice <= 85 ? 0 : 2 * maker.scale().step));
    if (choice <= 30) {
        point = maker.spotOnOutline(polygon.points);
        point = point + maker.nudgeAside();
    } else if (choice <= 55) {
        // A ray along x or y then passes through a corner.
        const Vec2 corner = polygon.points[static_cast<size_t>(choice) % polygon.points.size()];
        point = choice <= 50 ? Vec2{point.x, corner.y} : Vec2{corner.x, point.y};
    }
    return {Point{point.x, point.y}, polygon};
}

std::span<const ContactPlace> Crossings::contactPlaces() const {
    static constexpr std::array<ContactPlace, 3> kPlaces{{{msg("the polygon's corners")},
                                                          {msg("level or upright edges")},
                                                          {.name = msg("slanted edges"), .mayRound = true}}};
    return kPlaces;
}

size_t Crossings::placeOfContact(const ShapePair& pair) const {
    const Vec2 point = position(pair.a);
    const std::vector<Vec2> corners = cornersOf(pair.b);
    if (std::find(corners.begin(), corners.end(), point) != corners.end()) return 0;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        if (isLevelOrUpright(to - from) && Bounds::around(from).joined(Bounds::around(to)).contains(point)) return 1;
        from = to;
    }
    return 2;
}

bool Crossings::isTooCloseToJudge(const ShapePair& pair) const {
    return hasHairlineGap(pair);
}

}  // namespace hitbox
