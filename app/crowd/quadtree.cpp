#include "crowd/quadtree.h"

#include <numeric>

namespace hitbox {
namespace {

constexpr size_t kQuarters = 4;

bool reachesQuarter(const Bounds& box, Vec2 middle, size_t quarter) {
    const bool across = quarter % 2 == 0 ? box.left <= middle.x : box.right >= middle.x;
    const bool down = quarter / 2 == 0 ? box.top <= middle.y : box.bottom >= middle.y;
    return across && down;
}

bool liesOnDivide(const Bounds& box, Vec2 middle) {
    return (box.left <= middle.x && middle.x <= box.right) || (box.top <= middle.y && middle.y <= box.bottom);
}

/// Around the centres, so that one very long box does not stretch it. What sticks out belongs to the nearest square.
Bounds rootSquare(std::span<const Bounds> boxes) {
    if (boxes.empty()) return {};
    Bounds all = Bounds::around(boxes.front().centre());
    for (const Bounds& box : boxes) all = all.joined(Bounds::around(box.centre()));
    // From a corner, because a row of boxes would all lie on the first divide of a square that was centred on them.
    return Bounds::at(all.topLeft(), Vec2{1, 1} * std::max(all.width(), all.height()));
}

}  // namespace

Quadtree::Quadtree(std::span<const Bounds> boxes) : boxes_(boxes), order_(boxes.size()) {
    std::iota(order_.begin(), order_.end(), BoxId{0});
    nodes_.push_back({rootSquare(boxes), order_});
    split(0, 0);
}

void Quadtree::split(size_t node, int depth) {
    std::span<BoxId> rest = nodes_[node].held;
    if (rest.size() <= kMostInALeaf || depth == kDeepest) return;
    const auto take = [&](const auto& belongs) {
        const auto end = std::partition(rest.begin(), rest.end(), [&](BoxId box) { return belongs(boxes_[box]); });
        const std::span<BoxId> taken = rest.first(static_cast<size_t>(end - rest.begin()));
        rest = rest.subspan(taken.size());
        return taken;
    };
    const Bounds square = nodes_[node].square;
    const Vec2 middle = square.centre();
    const size_t firstChild = nodes_.size();
    nodes_[node] = {square, take([&](const Bounds& box) { return liesOnDivide(box, middle); }), firstChild};
    for (size_t quarter = 0; quarter < kQuarters; ++quarter) {
        const Vec2 corner{quarter % 2 == 0 ? square.left : square.right, quarter / 2 == 0 ? square.top : square.bottom};
        nodes_.push_back({Bounds::around(middle).joined(Bounds::around(corner)),
                          take([&](const Bounds& box) { return reachesQuarter(box, middle, quarter); })});
    }
    for (size_t quarter = 0; quarter < kQuarters; ++quarter) split(firstChild + quarter, depth + 1);
}

void Quadtree::offerPairs(const CandidateVisitor& visit) const {
    for (const Node& node : nodes_) {
        for (size_t place = 0; place < node.held.size(); ++place) {
            visit(node.held[place], node.held.subspan(place + 1));
            offerBelow(node.held[place], node, visit);
        }
    }
}

const Quadtree::Node* Quadtree::childFor(BoxId box, const Node& node) const {
    if (!node.isSplit() || liesOnDivide(boxes_[box], node.square.centre())) return nullptr;
    size_t quarter = 0;
    while (!reachesQuarter(boxes_[box], node.square.centre(), quarter)) ++quarter;
    return &nodes_[node.firstChild + quarter];
}

std::vector<BoxId> Quadtree::candidatesOf(BoxId box) const {
    std::vector<BoxId> candidates;
    const CandidateVisitor collect = [&](BoxId one, std::span<const BoxId> others) {
        std::remove_copy(others.begin(), others.end(), std::back_inserter(candidates), one);
    };
    // Of those held further up, the ones that reach every square on the way down.
    const Node* node = &nodes_.front();
    collect(box, node->held);
    while (const Node* child = childFor(box, *node)) {
        const auto quarter = static_cast<size_t>(child - &nodes_[node->firstChild]);
        std::erase_if(candidates,
                      [&](BoxId other) { return !reachesQuarter(boxes_[other], node->square.centre(), quarter); });
        node = child;
        collect(box, node->held);
    }
    offerBelow(box, *node, collect);
    return candidates;
}

void Quadtree::offerBelow(BoxId one, const Node& node, const CandidateVisitor& visit) const {
    if (!node.isSplit()) return;
    for (size_t quarter = 0; quarter < kQuarters; ++quarter) {
        if (!reachesQuarter(boxes_[one], node.square.centre(), quarter)) continue;
        const Node& child = nodes_[node.firstChild + quarter];
        if (!child.held.empty()) visit(one, child.held);
        offerBelow(one, child, visit);
    }
}

}  // namespace hitbox
