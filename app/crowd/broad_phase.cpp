#include "crowd/broad_phase.h"

#include <numeric>

#include "crowd/grid.h"
#include "crowd/quadtree.h"

namespace hitbox {
namespace {

std::vector<BoxId> indicesOf(std::span<const Bounds> boxes) {
    std::vector<BoxId> indices(boxes.size());
    std::iota(indices.begin(), indices.end(), BoxId{0});
    return indices;
}

void offerAllPairs(std::span<const Bounds> boxes, const CandidateVisitor& visit) {
    const std::vector<BoxId> indices = indicesOf(boxes);
    for (const BoxId one : indices) visit(one, std::span(indices).subspan(one + 1));
}

/// In the order of their starts, each box meets those that start before it ends.
void offerAlongAxis(std::span<const Bounds> boxes, SortAxis axis, const CandidateVisitor& visit) {
    const auto start = axis == SortAxis::X ? &Bounds::left : &Bounds::top;
    const auto end = axis == SortAxis::X ? &Bounds::right : &Bounds::bottom;
    std::vector<BoxId> order = indicesOf(boxes);
    std::sort(order.begin(), order.end(), [&](BoxId a, BoxId b) { return boxes[a].*start < boxes[b].*start; });
    for (size_t place = 0; place < order.size(); ++place) {
        const std::span<const BoxId> later = std::span(order).subspan(place + 1);
        const double reach = boxes[order[place]].*end;
        const auto beyond =
            std::partition_point(later.begin(), later.end(), [&](BoxId other) { return boxes[other].*start <= reach; });
        visit(order[place], later.first(static_cast<size_t>(beyond - later.begin())));
    }
}

void offerByCentres(std::span<const Bounds> boxes, double cell, const CandidateVisitor& visit) {
    std::vector<Bounds> centres;
    centres.reserve(boxes.size());
    for (const Bounds& box : boxes) centres.push_back(Bounds::around(box.centre()));
    offerCellMates(centres, cell, visit);
}

}  // namespace

void forEachCandidate(std::span<const Bounds> boxes, const PairSearch& search, const CandidateVisitor& visit) {
    switch (search.method) {
        case BroadPhase::All: return offerAllPairs(boxes, visit);
        case BroadPhase::Grid: return offerCellMates(boxes, cellFor(boxes, search), visit);
        case BroadPhase::Sweep: return offerAlongAxis(boxes, search.axis, visit);
        case BroadPhase::Quadtree: return Quadtree(boxes).offerPairs(visit);
        case BroadPhase::CentreGrid: return offerByCentres(boxes, cellFor(boxes, search), visit);
    }
}

size_t countCandidates(std::span<const Bounds> boxes, const PairSearch& search) {
    size_t count = 0;
    forEachCandidate(boxes, search, [&](BoxId /*one*/, std::span<const BoxId> others) { count += others.size(); });
    return count;
}

std::vector<BoxId> candidatesOfBox(std::span<const Bounds> boxes, const PairSearch& search, BoxId box) {
    std::vector<BoxId> candidates;
    if (search.method == BroadPhase::Quadtree) {
        candidates = Quadtree(boxes).candidatesOf(box);
        std::sort(candidates.begin(), candidates.end());
        return candidates;
    }
    const double cell = cellFor(boxes, search);
    const auto seenAs = [&](const Bounds& whole) -> Bounds {
        if (search.usesCells()) {
            const CellRange cells = cellsFiledUnder(whole, search.method, cell);
            return {static_cast<double>(cells.left), static_cast<double>(cells.top), static_cast<double>(cells.right),
                    static_cast<double>(cells.bottom)};
        }
        if (search.method == BroadPhase::All) return {};
        return search.axis == SortAxis::X ? Bounds{whole.left, 0, whole.right, 0}
                                          : Bounds{0, whole.top, 0, whole.bottom};
    };
    const Bounds own = seenAs(boxes[box]);
    for (BoxId other = 0; other < boxes.size(); ++other) {
        if (other != box && boxesMeet(own, seenAs(boxes[other]))) candidates.push_back(other);
    }
    return candidates;
}

std::vector<IndexPair> meetingBoxes(std::span<const Bounds> boxes, const PairSearch& search) {
    std::vector<IndexPair> pairs;
    forEachCandidate(boxes, search, [&](BoxId one, std::span<const BoxId> others) {
        for (const BoxId other : others) {
            if (boxesMeet(boxes[one], boxes[other])) pairs.push_back(IndexPair::of(one, other));
        }
    });
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

}  // namespace hitbox
