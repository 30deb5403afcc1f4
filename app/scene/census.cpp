#include "scene/census.h"

#include <utility>
#include "crowd/grid.h"
#include "pairs/collide.h"

namespace hitbox {

struct CensusMemory::Last {
    std::vector<Shape> shapes;
    std::optional<Touching> touching;
    PairSearch search;
    std::shared_ptr<const Census> census;
    std::optional<size_t> asked;  ///< The shape whose candidates these are.
    std::vector<BoxId> candidates;
};

namespace {

/// A test can round two shapes into touching where their boxes round apart. A power of two keeps centres exact.
constexpr double kRoundingMargin = 1.0 / (1 << 20);

/// With more changed than this, a new search is quicker than testing each of them against all the rest.
constexpr size_t kMostShapesToRetest = 8;

Bounds searchBoxOf(const Shape& shape) {
    const Bounds reach = reachOf(shape).grown(kRoundingMargin);
    // Two rays can meet beyond any box, so the boxes of all rays share a point.
    return isEndless(shape) ? reach.joined({}) : reach;
}

/// Always in the order of the list, so that no method can round differently from another.
bool pairCollides(const Scene& scene, IndexPair pair) {
    return collides(scene.shapes[pair.first].shape, scene.shapes[pair.second].shape, scene.touching);
}

/// Adds a colliding pair to the tallies or, with a `change` of -1, takes it away.
void tallyPair(Census& census, BroadPhase method, IndexPair pair, int change) {
    const auto cellsOf = [&](BoxId box) { return cellsFiledUnder(census.boxes[box], method, census.cell); };
    const bool dropped = method == BroadPhase::CentreGrid && !cellsOf(pair.first).shares(cellsOf(pair.second));
    for (Census::Tally* tally : {&census.pairs, &census.ofShape[pair.first], &census.ofShape[pair.second]}) {
        tally->colliding += change;
        if (dropped) tally->dropped += change;
    }
}

void tallyShape(Census& census, const CensusMemory::Last& last, BoxId shape, int change) {
    for (BoxId other = 0; other < last.shapes.size(); ++other) {
        if (other == shape || !boxesMeet(census.boxes[shape], census.boxes[other])) continue;
        const IndexPair pair = IndexPair::of(shape, other);
        if (collides(last.shapes[pair.first], last.shapes[pair.second], last.touching))
            tallyPair(census, last.search.method, pair, change);
    }
}

/// Nothing if the last census is of no use.
std::optional<std::vector<BoxId>> changedShapes(const CensusMemory::Last& last, const Scene& scene) {
    if (!last.census || last.shapes.size() != scene.shapes.size() || last.touching != scene.touching)
        return std::nullopt;
    std::vector<BoxId> changed;
    for (BoxId index = 0; index < last.shapes.size(); ++index) {
        if (last.shapes[index] != scene.shapes[index].shape) changed.push_back(index);
        if (changed.size() > kMostShapesToRetest) return std::nullopt;
    }
    return changed;
}

void countCosts(Census& census, const PairSearch& search) {
    census.tests = countCandidates(census.boxes, search);
    census.entries = census.mostEntries = 0;
    for (const Bounds& box : census.boxes) {
        const double cells = cellsFiledUnder(box, search.method, census.cell).count();
        census.entries += cells;
        census.mostEntries = std::max(census.mostEntries, cells);
    }
}

}  // namespace

CensusMemory::CensusMemory() : last_(std::make_shared<Last>()) {}

std::vector<Bounds> searchBoxes(const Scene& scene) {
    std::vector<Bounds> boxes;
    boxes.reserve(scene.shapes.size());
    for (const SceneShape& entry : scene.shapes) boxes.push_back(searchBoxOf(entry.shape));
    return boxes;
}

size_t findCollidingPairs(const Scene& scene, const PairSearch& search, const std::function<void(IndexPair)>& found) {
    const std::vector<Bounds> boxes = searchBoxes(scene);
    size_t tests = 0;
    forEachCandidate(boxes, search, [&](BoxId one, std::span<const BoxId> others) {
        tests += others.size();
        for (const BoxId other : others) {
            const IndexPair pair = IndexPair::of(one, other);
            if (boxesMeet(boxes[one], boxes[other]) && pairCollides(scene, pair)) found(pair);
        }
    });
    return tests;
}

std::vector<bool> Scene::collidingShapes() const {
    const std::vector<Bounds> boxes = searchBoxes(*this);
    std::vector<bool> colliding(shapes.size());
    size_t clear = shapes.size();
    forEachCandidate(boxes, {}, [&](BoxId one, std::span<const BoxId> others) {
        // In a heap, the first few tests settle it for everyone.
        if (clear == 0) return;
        for (const BoxId other : others) {
            const size_t news = (colliding[one] ? 0 : 1) + (colliding[other] ? 0 : 1);
            if (news == 0 || !boxesMeet(boxes[one], boxes[other]) || !pairCollides(*this, IndexPair::of(one, other)))
                continue;
            colliding[one] = colliding[other] = true;
            clear -= news;
        }
    });
    return colliding;
}

bool Scene::collidesWithAny(size_t index) const {
    if (crowd) return censusOf(*this)->ofShape[index].colliding > 0;
    const Bounds box = searchBoxOf(shapes[index].shape);
    for (BoxId other = 0; other < shapes.size(); ++other) {
        if (other != index && boxesMeet(box, searchBoxOf(shapes[other].shape)) &&
            pairCollides(*this, IndexPair::of(static_cast<BoxId>(index), other)))
            return true;
    }
    return false;
}

std::shared_ptr<const Census> censusOf(const Scene& scene) {
    CensusMemory::Last& last = scene.censuses.last();
    const PairSearch& search = scene.crowd->search;
    const std::optional<std::vector<BoxId>> changed = changedShapes(last, scene);
    if (changed && changed->empty() && last.search == search) return last.census;

    std::vector<Bounds> boxes = searchBoxes(scene);
    const double cell = cellFor(boxes, search);
    const auto drops = [](const PairSearch& used) { return used.method == BroadPhase::CentreGrid; };
    Census census;
    if (changed && drops(search) == drops(last.search) && (!drops(search) || cell == last.census->cell)) {
        census = *last.census;
        census.cell = cell;
        for (const BoxId shape : *changed) {
            tallyShape(census, last, shape, -1);
            last.shapes[shape] = scene.shapes[shape].shape;
            census.boxes[shape] = boxes[shape];
            tallyShape(census, last, shape, 1);
        }
    } else {
        census = {.boxes = std::move(boxes), .cell = cell, .ofShape = std::vector<Census::Tally>(scene.shapes.size())};
        findCollidingPairs(scene, {}, [&](IndexPair pair) { tallyPair(census, search.method, pair, 1); });
        last.shapes.clear();
        for (const SceneShape& entry : scene.shapes) last.shapes.push_back(entry.shape);
    }
    countCosts(census, search);
    last.touching = scene.touching;
    last.search = search;
    last.asked.reset();
    last.census = std::make_shared<const Census>(std::move(census));
    return last.census;
}

std::vector<BoxId> candidatesOf(const Scene& scene, size_t shape) {
    const std::shared_ptr<const Census> census = censusOf(scene);
    CensusMemory::Last& last = scene.censuses.last();
    if (std::exchange(last.asked, shape) != shape)
        last.candidates = candidatesOfBox(census->boxes, scene.crowd->search, static_cast<BoxId>(shape));
    return last.candidates;
}

}  // namespace hitbox
