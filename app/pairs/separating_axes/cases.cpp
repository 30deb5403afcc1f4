#include "pairs/case_maker.h"
#include "pairs/common/hairline.h"
#include "pairs/separating_axes/separating_axes.h"

namespace hitbox {
namespace {

// The listing is given convex parts, which a learner is not. These count touching as a hit.

constexpr std::string_view kDentsInJavaScript = R"(function side(p, q, r) {
  return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
}

function edgesOf(corners) {
  return corners.map((p, i) => [p, corners[(i + 1) % corners.length]]);
}

function rangesMeet(a1, a2, b1, b2) {
  return Math.max(a1, a2) >= Math.min(b1, b2) && Math.max(b1, b2) >= Math.min(a1, a2);
}

function edgesMeet(p, q, r, s) {
  if (side(p, q, r) * side(p, q, s) > 0) return false;
  if (side(r, s, p) * side(r, s, q) > 0) return false;
  return rangesMeet(p.x, q.x, r.x, s.x) && rangesMeet(p.y, q.y, r.y, s.y);
}

function isInside(point, corners) {
  let crossings = 0;
  for (const [p, q] of edgesOf(corners)) {
    const straddles = (p.y > point.y) !== (q.y > point.y);
    if (straddles && side(p, q, point) * (q.y - p.y) > 0) crossings += 1;
  }
  return crossings % 2 === 1;
}

function polygonsCollide(a, b) {
  const others = edgesOf(b.corners);
  for (const [p, q] of edgesOf(a.corners)) {
    for (const [r, s] of others) {
      if (edgesMeet(p, q, r, s)) return true;
    }
  }
  return isInside(a.corners[0], b.corners) || isInside(b.corners[0], a.corners);
}
)";

constexpr std::string_view kDentsInPython = R"(def side(p, q, r):
    return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x)

def edges_of(corners):
    return list(zip(corners, corners[1:] + corners[:1]))

def ranges_meet(a1, a2, b1, b2):
    return max(a1, a2) >= min(b1, b2) and max(b1, b2) >= min(a1, a2)

def edges_meet(p, q, r, s):
    if side(p, q, r) * side(p, q, s) > 0:
        return False
    if side(r, s, p) * side(r, s, q) > 0:
        return False
    return ranges_meet(p.x, q.x, r.x, s.x) and ranges_meet(p.y, q.y, r.y, s.y)

def is_inside(point, corners):
    crossings = 0
    for p, q in edges_of(corners):
        straddles = (p.y > point.y) != (q.y > point.y)
        if straddles and side(p, q, point) * (q.y - p.y) > 0:
            crossings += 1
    return crossings % 2 == 1

def polygons_collide(a, b):
    others = edges_of(b.corners)
    for p, q in edges_of(a.corners):
        for r, s in others:
            if edges_meet(p, q, r, s):
                return True
    return is_inside(a.corners[0], b.corners) or is_inside(b.corners[0], a.corners)
)";

}  // namespace

std::vector<CodeTask> SeparatingAxes::tasks() const {
    if (pairing().first == ShapeForm::Convex && pairing().second == ShapeForm::Convex) {
        return {{.id = profile().id,
                 .title = msg("Two convex polygons"),
                 .test = this,
                 .example = {Polygon{{{1, 4}, {5, 1}, {6, 7}}}, Polygon{{{8, 3}, {12, 2}, {13, 7}, {9, 9}, {7, 6}}}},
                 .brief = msg("a.corners and b.corners are lists of points\n"
                              "with x and y, in order, either way round.\n"
                              "Both polygons are convex: they have no dents.\n"
                              "Return true if they overlap, false if not."),
                 .signature = "polygonsCollide(a, b)",
                 .thinning = 6}};
    }
    if (pairing().first != ShapeForm::Concave) return {};
    return {
        {.id = "concave-polygons",
         .title = msg("Two polygons, with dents"),
         .test = this,
         .example = {Polygon{{{1, 2}, {8, 5}, {1, 8}, {3, 5}}}, Polygon{{{7, 1}, {13, 2}, {13, 8}, {7, 9}, {10, 5}}}},
         .brief = msg("a.corners and b.corners are lists of points\n"
                      "with x and y, in order, either way round.\n"
                      "Either polygon may have dents.\n"
                      "Return true if they overlap, false if not."),
         .signature = "polygonsCollide(a, b)",
         .thinning = 12,
         .answers = {kDentsInJavaScript, kDentsInPython}}};
}

ShapePair SeparatingAxes::makeCase(CaseMaker& maker) const {
    Random& random = maker.random();
    const auto polygon = [&] { return pairing().has(ShapeForm::Concave) ? maker.anyPolygon() : maker.convexPolygon(); };
    Polygon first = polygon();
    Polygon second = polygon();
    const int choice = random.between(1, 100);
    if (choice <= 20) {
        // Large enough to hold the other, inside or in a dent.
        for (Vec2& corner : second.points) corner = second.position() + (corner - second.position()) * 4;
    }
    Vec2 target = maker.spotIn(second.core());
    if (choice > 45) {
        target = maker.spotOnOutline(second.points);
        target = target + maker.nudgeAside();
    }
    // Its first corner may be any of them. One that points at the other polygon is likely to touch it and no more.
    Vec2 tip = first.position();
    if (choice > 55) {
        const Vec2 inward = second.core().centre() - target;
        tip = *std::max_element(first.points.begin(), first.points.end(),
                                [&](Vec2 one, Vec2 other) { return dot(one, inward) < dot(other, inward); });
    }
    first.placeAt(first.position() + (target - tip));
    return random.chance(50) ? ShapePair{first, second} : ShapePair{second, first};
}

std::span<const ContactPlace> SeparatingAxes::contactPlaces() const {
    static constexpr std::array<ContactPlace, 2> kPlaces{
        {{msg("level or upright edges")}, {.name = msg("slanted edges"), .mayRound = true}}};
    return kPlaces;
}

size_t SeparatingAxes::placeOfContact(const ShapePair& pair) const {
    // An edge of one lies along the side of its bounds, and the other's bounds begin there.
    const auto restsOnEdgeOf = [](const Shape& shape, const Bounds& other) {
        const Bounds own = core(shape);
        const std::vector<Vec2> corners = cornersOf(shape);
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            if (from.x == to.x &&
                ((to.x == own.left && to.x == other.right) || (to.x == own.right && to.x == other.left)))
                return true;
            if (from.y == to.y &&
                ((to.y == own.top && to.y == other.bottom) || (to.y == own.bottom && to.y == other.top)))
                return true;
            from = to;
        }
        return false;
    };
    return restsOnEdgeOf(pair.a, core(pair.b)) || restsOnEdgeOf(pair.b, core(pair.a)) ? 0 : 1;
}

bool SeparatingAxes::isTooCloseToJudge(const ShapePair& pair) const {
    return hasHairlineGap(pair);
}

}  // namespace hitbox
