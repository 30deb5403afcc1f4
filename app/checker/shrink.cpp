#include "checker/shrink.h"

#include "pairs/case_maker.h"

namespace hitbox {
namespace {

std::vector<double*> numbersOf(ShapePair& pair, const CodeTask& task) {
    std::vector<double*> numbers;
    for (Shape* shape : {&pair.a, &pair.b}) {
        for (const ShapeField& field : givenFields(*shape, task.origins)) numbers.push_back(&numberIn(*shape, field));
    }
    return numbers;
}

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

}  // namespace

std::vector<ShapePair> simplerPairs(const ShapePair& pair, const CodeTask& task) {
    const int limit = complexityOf(pair);
    std::vector<std::pair<int, ShapePair>> found;
    ShapePair draft = pair;
    const std::vector<double*> numbers = numbersOf(draft, task);
    const auto offerDraft = [&] {
        const int complexity = complexityOf(draft);
        if (complexity < limit && contactOf(draft) != Contact::Unfair) found.emplace_back(complexity, draft);
        draft = pair;
    };

    // Every number at once, to the nearest whole one or the nearest step.
    for (const double factor : {1.0 / 64, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
        for (const double step : {1.0, kFinestStep}) {
            for (double* number : numbers) *number = std::round(*number * factor / step) * step;
            offerDraft();
        }
    }

    // Both shapes together along an axis.
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        for (const Vec2 start : {position(pair.a), position(pair.b)}) {
            for (const double change : simplifyingChanges(dot(start, axis))) {
                draft = {moved(pair.a, axis * change), moved(pair.b, axis * change)};
                offerDraft();
            }
        }
    }

    // One number, alone or with another that makes up for it.
    for (double* number : numbers) {
        for (const double change : simplifyingChanges(*number)) {
            *number += change;
            offerDraft();
            for (double* other : numbers) {
                if (other == number) continue;
                for (const double sign : {1, -1}) {
                    *number += change;
                    *other += sign * change;
                    offerDraft();
                }
            }
        }
    }

    std::stable_sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<ShapePair> pairs;
    pairs.reserve(found.size());
    for (const auto& entry : found) pairs.push_back(entry.second);
    return pairs;
}

}  // namespace hitbox
