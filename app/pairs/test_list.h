#pragma once

#include "pairs/pair_test.h"

namespace hitbox {

/// Works out, while compiling, which test takes which forms of shape.
template <class... Tests>
struct TestList {
    struct Choice {
        size_t test = 0;
        bool swapped = false;
        int claims = 0;
    };

    /// A class that is made from a pairing has an instance for each that it takes. Any other has one for them all.
    template <class Test>
    static constexpr bool kIsPerPairing = std::is_constructible_v<Test, Pairing>;

    static constexpr bool covers(ShapeForm taken, size_t form) {
        if (taken == ShapeForm::Polygon) return covers(ShapeForm::Convex, form) || covers(ShapeForm::Concave, form);
        return static_cast<size_t>(taken) == form;
    }

    /// By the forms of A and of B.
    static constexpr auto kChoices = [] {
        std::array<std::array<Choice, kFormCount>, kFormCount> choices{};
        size_t test = 0;
        const auto claim = [&](std::span<const Pairing> takes, bool perPairing) {
            for (const Pairing& pairing : takes) {
                for (size_t cell = 0; cell < kFormCount * kFormCount; ++cell) {
                    const size_t first = cell / kFormCount;
                    const size_t second = cell % kFormCount;
                    if (!covers(pairing.first, first) || !covers(pairing.second, second)) continue;
                    const int claims = choices[first][second].claims + 1;
                    choices[second][first] = {.test = test, .swapped = true, .claims = claims};
                    choices[first][second] = {.test = test, .swapped = false, .claims = claims};
                }
                if (perPairing || &pairing == &takes.back()) ++test;
            }
        };
        (claim(Tests::kTakes, kIsPerPairing<Tests>), ...);
        return choices;
    }();

    static constexpr bool takesEachPairOnce() {
        for (const auto& row : kChoices) {
            for (const Choice& choice : row) {
                if (choice.claims != 1) return false;
            }
        }
        return true;
    }

    static std::span<const PairTest* const> instances() {
        static const std::vector<const PairTest*> kAll = [] {
            std::vector<const PairTest*> all;
            (addInstances<Tests>(all), ...);
            return all;
        }();
        return kAll;
    }

private:
    template <class Test>
    static void addInstances(std::vector<const PairTest*>& all) {
        if constexpr (kIsPerPairing<Test>) {
            static const std::vector<Test> kInstances(Test::kTakes.begin(), Test::kTakes.end());
            for (const Test& instance : kInstances) all.push_back(&instance);
        } else {
            static const Test kInstance;
            all.push_back(&kInstance);
        }
    }
};

}  // namespace hitbox
