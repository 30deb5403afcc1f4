#pragma once

#include <tuple>

#include "pairs/pair_test.h"

namespace hitbox {

/// Works out, while compiling, which test takes which kinds of shape.
template <class... Tests>
struct TestList {
    struct Choice {
        size_t test = 0;
        bool swapped = false;
        int claims = 0;
    };

    /// By the kinds of A and of B.
    static constexpr auto kChoices = [] {
        std::array<std::array<Choice, kKindCount>, kKindCount> choices{};
        size_t test = 0;
        for (const std::span<const KindPair> takes : {std::span<const KindPair>(Tests::kTakes)...}) {
            for (const KindPair kinds : takes) {
                const int claims = choices[kinds.first][kinds.second].claims + 1;
                choices[kinds.second][kinds.first] = {.test = test, .swapped = true, .claims = claims};
                choices[kinds.first][kinds.second] = {.test = test, .swapped = false, .claims = claims};
            }
            ++test;
        }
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
        static const std::tuple<Tests...> kTests;
        static constexpr std::array<const PairTest*, sizeof...(Tests)> kPointers{&std::get<Tests>(kTests)...};
        return kPointers;
    }
};

}  // namespace hitbox
