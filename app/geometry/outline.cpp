#include "geometry/outline.h"

#include <limits>
#include <map>

#include "geometry/distance.h"

namespace hitbox {
namespace {

using Places = std::vector<size_t>;

double turnAt(Vec2 before, Vec2 corner, Vec2 after) {
    return cross(corner - before, after - corner);
}

/// Of a run of equal corners, the last: the one whose edge has a length.
Places distinctCorners(Outline corners) {
    Places places;
    for (size_t index = 0; index < corners.size(); ++index) {
        if (corners[index] != corners[(index + 1) % corners.size()]) places.push_back(index);
    }
    return places;
}

double doubledArea(Outline corners) {
    double sum = 0;
    for (size_t index = 2; index < corners.size(); ++index)
        sum += cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    return sum;
}

Places clockwisePlaces(Outline corners) {
    Places places = distinctCorners(corners);
    if (doubledArea(corners) < 0) std::reverse(places.begin(), places.end());
    return places;
}

/// The three corners around one place of a loop.
std::array<size_t, 3> around(const Places& loop, size_t at) {
    return {loop[(at + loop.size() - 1) % loop.size()], loop[at], loop[(at + 1) % loop.size()]};
}

/// Whether the triangle at a corner of a clockwise loop can be cut off.
bool isEar(Outline corners, const Places& loop, const std::array<size_t, 3>& ear) {
    const Vec2 a = corners[ear[0]];
    const Vec2 b = corners[ear[1]];
    const Vec2 c = corners[ear[2]];
    return turnAt(a, b, c) > 0 && std::none_of(loop.begin(), loop.end(), [&](size_t place) {
               const Vec2 point = corners[place];
               return std::find(ear.begin(), ear.end(), place) == ear.end() && turnAt(a, b, point) >= 0 &&
                      turnAt(b, c, point) >= 0 && turnAt(c, a, point) >= 0;
           });
}

/// Short diagonals first, which leaves few slivers.
ConvexCut triangulated(Outline corners, Places loop) {
    ConvexCut cut;
    while (loop.size() > 3) {
        size_t best = 0;
        double shortest = std::numeric_limits<double>::infinity();
        for (size_t at = 0; at < loop.size(); ++at) {
            const auto ear = around(loop, at);
            const Vec2 diagonal = corners[ear[2]] - corners[ear[0]];
            if (dot(diagonal, diagonal) >= shortest || !isEar(corners, loop, ear)) continue;
            shortest = dot(diagonal, diagonal);
            best = at;
        }
        const auto ear = around(loop, best);
        cut.parts.emplace_back(ear.begin(), ear.end());
        cut.seams.push_back({ear[2], ear[0]});
        loop.erase(loop.begin() + static_cast<ptrdiff_t>(best));
    }
    cut.parts.push_back(std::move(loop));
    return cut;
}

/// The part that has this edge, turned so that the edge is the one that closes it.
std::vector<Places>::iterator partClosedBy(std::vector<Places>& parts, size_t from, size_t to) {
    return std::find_if(parts.begin(), parts.end(), [&](Places& part) {
        const auto start = std::find(part.begin(), part.end(), to);
        if (start == part.end()) return false;
        std::rotate(part.begin(), start, part.end());
        return part.back() == from;
    });
}

/// Takes out each seam that the parts on its two sides do not need, as Hertel and Mehlhorn do. Long ones go first.
void mergeParts(Outline corners, ConvexCut& cut) {
    const auto lengthOf = [&](const std::array<size_t, 2>& seam) {
        return length(corners[seam[0]] - corners[seam[1]]);
    };
    std::stable_sort(cut.seams.begin(), cut.seams.end(),
                     [&](const auto& one, const auto& other) { return lengthOf(one) > lengthOf(other); });
    std::vector<std::array<size_t, 2>> needed;
    for (const auto& seam : cut.seams) {
        const auto one = partClosedBy(cut.parts, seam[0], seam[1]);
        Places merged = *one;
        const auto other = partClosedBy(cut.parts, seam[1], seam[0]);
        const size_t joint = merged.size() - 1;
        merged.insert(merged.end(), other->begin() + 1, other->end() - 1);
        const auto bendsOut = [&](size_t at) {
            const auto places = around(merged, at);
            return turnAt(corners[places[0]], corners[places[1]], corners[places[2]]) >= 0;
        };
        if (bendsOut(0) && bendsOut(joint)) {
            *one = std::move(merged);
            cut.parts.erase(other);
        } else {
            needed.push_back(seam);
        }
    }
    cut.seams = std::move(needed);
}

}  // namespace

bool isFlat(Outline corners) {
    const auto other = std::find_if(corners.begin(), corners.end(), [&](Vec2 corner) { return corner != corners[0]; });
    return std::all_of(other, corners.end(), [&](Vec2 corner) { return turnAt(corners[0], *other, corner) == 0; });
}

bool isConvex(Outline corners) {
    bool left = false;
    bool right = false;
    Vec2 lastEdge;
    // Round, and on to the first edge again, which has none before it the first time.
    for (size_t step = 0; step < 2 * corners.size(); ++step) {
        const Vec2 edge = corners[(step + 1) % corners.size()] - corners[step % corners.size()];
        if (edge == Vec2{}) continue;
        left = left || cross(lastEdge, edge) < 0;
        right = right || cross(lastEdge, edge) > 0;
        if (step >= corners.size()) break;
        lastEdge = edge;
    }
    return !left || !right;
}

std::vector<Vec2> clockwiseCorners(Outline corners) {
    std::vector<Vec2> loop;
    for (const size_t place : clockwisePlaces(corners)) loop.push_back(corners[place]);
    return loop;
}

std::optional<EdgeClash> findClash(Outline corners) {
    if (isFlat(corners)) return std::nullopt;
    const Places starts = distinctCorners(corners);
    std::vector<Hull> edges;
    edges.reserve(starts.size());
    for (const size_t start : starts)
        edges.push_back(Hull::around({corners[start], corners[(start + 1) % corners.size()]}));
    for (const Touching touching : {Touching::Miss, Touching::Hit}) {
        for (size_t one = 0; one < edges.size(); ++one) {
            // Neighbours share a corner. One that folds back over its neighbour touches the edge after that.
            for (size_t other = one + 2; other < edges.size() - (one == 0 ? 1 : 0); ++other) {
                if (meet(edges[one], edges[other], {touching, Measure::Gaps}))
                    return EdgeClash{starts[one], starts[other], touching == Touching::Miss};
            }
        }
    }
    return std::nullopt;
}

ConvexCut cutIntoConvexParts(Outline corners) {
    Places loop = clockwisePlaces(corners);
    if (loop.empty()) return {{Places{0}}};
    if (isConvex(corners)) return {{std::move(loop)}};

    // A drag, a sweep or a shading asks again and again for one outline in different places.
    constexpr size_t kMostRemembered = 2048;
    thread_local std::map<std::vector<std::pair<double, double>>, ConvexCut> remembered;
    std::vector<std::pair<double, double>> offsets;
    offsets.reserve(corners.size());
    for (const Vec2 corner : corners) offsets.emplace_back(corner.x - corners[0].x, corner.y - corners[0].y);
    if (const auto known = remembered.find(offsets); known != remembered.end()) return known->second;

    std::vector<Vec2> relative;
    relative.reserve(corners.size());
    for (const auto& [x, y] : offsets) relative.push_back({x, y});
    ConvexCut cut = triangulated(relative, std::move(loop));
    mergeParts(relative, cut);
    if (remembered.size() >= kMostRemembered) remembered.clear();
    remembered.emplace(std::move(offsets), cut);
    return cut;
}

}  // namespace hitbox
