#include "checker/shrink.h"

#include "pairs/case_maker.h"

namespace hitbox {
namespace {

/// One of a pair's numbers.
struct PairField {
    Shape ShapePair::*shape;
    ShapeField field;

    double& in(ShapePair& pair) const { return numberIn(pair.*shape, field); }
};

constexpr std::array kBothShapes{&ShapePair::a, &ShapePair::b};

/// Gathers the drafts that are simpler than a pair, and fair.
class Drafts {
public:
    Drafts(const ShapePair& pair, const CodeTask& task) : pair_(pair), task_(task), limit_(complexityOf(pair)) {}

    template <class Change>
    void offer(const Change& change) {
        ShapePair draft = pair_;
        change(draft);
        // Most drafts go no further, and admitting one is the dearer step. It may move a turned box's origin.
        if (!isTurned(draft.b) && complexityOf(draft) >= limit_) return;
        const std::optional<ShapePair> admitted = task_.admitted(std::move(draft));
        if (!admitted) return;
        const int complexity = complexityOf(*admitted);
        if (complexity < limit_ && contactOf(*admitted) != Contact::Unfair) found_.emplace_back(complexity, *admitted);
    }

    std::vector<ShapePair> simplestFirst() {
        std::stable_sort(found_.begin(), found_.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
        std::vector<ShapePair> pairs;
        pairs.reserve(found_.size());
        for (auto& entry : found_) pairs.push_back(std::move(entry.second));
        return pairs;
    }

private:
    const ShapePair& pair_;
    const CodeTask& task_;
    int limit_;
    std::vector<std::pair<int, ShapePair>> found_;
};

/// What might be added to a number to simplify it: all of it, its fraction, and ever smaller parts.
std::vector<double> simplifyingChanges(double value) {
    std::vector<double> changes{-value, 1 - value, std::floor(value) - value, std::ceil(value) - value};
    if (value < 0) changes.push_back(-2 * value);
    if (value != std::floor(value)) {
        for (const double parts : {2, 4, 16}) {
            changes.push_back(std::floor(value * parts) / parts - value);
            changes.push_back(std::ceil(value * parts) / parts - value);
        }
    }
    for (auto part = static_cast<int>(value / 2); part != 0; part /= 2) changes.push_back(-part);
    std::sort(changes.begin(), changes.end());
    changes.erase(std::unique(changes.begin(), changes.end()), changes.end());
    std::erase(changes, 0.0);
    return changes;
}

/// Every number at once, to the nearest whole one or the nearest step.
void offerScalings(Drafts& drafts, std::span<const PairField> numbers) {
    for (const double factor : {1.0 / 64, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
        for (const double step : {1.0, kFinestStep}) {
            drafts.offer([&](ShapePair& draft) {
                for (const PairField& number : numbers)
                    number.in(draft) = std::round(number.in(draft)*factor / step) * step;
            });
        }
    }
}

/// Both shapes together along an axis, and one of several corners alone.
void offerMoves(Drafts& drafts, const ShapePair& pair) {
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        for (const auto shape : kBothShapes) {
            const bool isUpright = isUprightKind(pair.*shape);
            const Vec2 start = hasOrigin(pair.*shape) ? position(pair.*shape) : core(pair.*shape).topLeft();
            for (const double change : simplifyingChanges(dot(start, axis))) {
                const Vec2 move = axis * change;
                drafts.offer([&](ShapePair& draft) { draft = {moved(pair.a, move), moved(pair.b, move)}; });
                if (!isUpright) drafts.offer([&](ShapePair& draft) { draft.*shape = moved(pair.*shape, move); });
            }
        }
    }
}

/// One number, alone or with another that makes up for it.
void offerSingleChanges(Drafts& drafts, ShapePair pair, std::span<const PairField> numbers) {
    for (const PairField& number : numbers) {
        for (const double change : simplifyingChanges(number.in(pair))) {
            drafts.offer([&](ShapePair& draft) { number.in(draft) += change; });
            for (const PairField& other : numbers) {
                // A polygon has too many numbers to try every two: only a corner's own go together.
                const bool isSameCorner =
                    other.shape == number.shape && other.field.index / 2 == number.field.index / 2;
                if (&other == &number || (takesCorners(pair.b) && !isSameCorner)) continue;
                for (const double sign : {1, -1}) {
                    drafts.offer([&](ShapePair& draft) {
                        number.in(draft) += change;
                        other.in(draft) += sign * change;
                    });
                }
            }
        }
    }
}

void offerFewerCorners(Drafts& drafts, const ShapePair& pair) {
    for (const auto shape : kBothShapes) {
        const std::vector<Vec2> corners = cornersOf(pair.*shape);
        if (!takesCorners(pair.*shape) || corners.size() == kFewestCorners) continue;
        for (size_t dropped = 0; dropped < corners.size(); ++dropped) {
            std::vector<Vec2> fewer = corners;
            fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(dropped));
            drafts.offer([&](ShapePair& draft) { setCorners(draft.*shape, fewer); });
        }
    }
}

}  // namespace

std::vector<ShapePair> simplerPairs(const ShapePair& pair, const CodeTask& task) {
    Drafts drafts(pair, task);
    std::vector<PairField> lengths;
    for (const auto shape : kBothShapes) {
        for (const ShapeField& field : givenFields(pair.*shape, task.origins)) {
            if (field.role != ShapeField::Role::Angle) {
                lengths.push_back({shape, field});
                continue;
            }
            for (const double angle : {90, 45, 30, 60, 15, 135, -45})
                drafts.offer([&](ShapePair& draft) { numberIn(draft.*shape, field) = angle; });
        }
    }
    offerScalings(drafts, lengths);
    offerMoves(drafts, pair);
    offerSingleChanges(drafts, pair, lengths);
    offerFewerCorners(drafts, pair);
    return drafts.simplestFirst();
}

}  // namespace hitbox
