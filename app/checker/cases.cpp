#include "checker/cases.h"

#include <map>

#include "checker/pair_encoding.h"
#include "pairs/case_maker.h"
#include "pairs/pair_test.h"

namespace hitbox {
namespace {

constexpr std::array<CaseScale, 7> kCaseScales{{
    {1, 0, 3, 4, 3000},             // The smallest whole numbers.
    {1, 0, 12, 12, 6000},           // Unequal sizes.
    {1, -20, 10, 16, 4500},         // Negative coordinates.
    {0.25, -24, 24, 24, 4500},      // Fractions.
    {1.0 / 16, -24, 24, 20, 1500},  // Shapes under one unit, where squaring makes a length smaller.
    {1, -100, 1900, 400, 5000},     // A game's screen.
    {50, -4000, 4000, 1600, 1000},  // A game's world, whose squares pass 32 bits.
}};

ShapePair nextCase(const CodeTask& task, CaseMaker& maker) {
    ShapePair pair = task.test->makeCase(maker);
    if (task.origins) {
        maker.giveOrigin(pair.a);
        maker.giveOrigin(pair.b);
    }
    return pair;
}

/// Equal pairs get equal numbers; it orders pairs of one complexity the same way on every platform.
uint32_t fingerprintOf(const ShapePair& pair) {
    uint64_t hash = 0;
    for (const Shape* shape : {&pair.a, &pair.b}) {
        for (const ShapeField& field : givenFields(*shape, true)) {
            hash = hash * 1000003 + static_cast<uint64_t>(static_cast<int64_t>(numberIn(*shape, field) / kFinestStep));
        }
    }
    return static_cast<uint32_t>(Random(hash).next());
}

/// Each shape well inside the other, and both in one place, which chance might leave out of a few cases.
std::array<ShapePair, 3> nestedPairs(const CodeTask& task) {
    constexpr Bounds kOuter{10, 20, 90, 100};
    constexpr Bounds kInner{40, 50, 56, 66};
    const auto& [a, b] = task.example;
    return {{{filling(a, kInner), filling(b, kOuter)},
             {filling(a, kOuter), filling(b, kInner)},
             {filling(a, kOuter), filling(b, kOuter)}}};
}

/// Draws one case for every `thinning` of a whole set; with 1, as many as the task has.
CaseSet makeCases(const CodeTask& task, std::optional<Convention> convention, int thinning) {
    const int share = thinning > 1 ? thinning : task.thinning;
    Random random(1);
    std::vector<ShapePair> drawn;
    std::vector<std::pair<uint64_t, size_t>> order;
    size_t total = 0;
    for (const CaseScale& scale : kCaseScales) total += static_cast<size_t>(scale.share / share);
    drawn.reserve(total);
    for (const CaseScale& scale : kCaseScales) {
        CaseMaker maker(task.example, scale, random);
        for (int count = 0; count < scale.share / share; ++count) {
            const ShapePair& pair = drawn.emplace_back(admittedBy(convention, nextCase(task, maker)));
            order.emplace_back(static_cast<uint64_t>(complexityOf(pair)) << 32 | fingerprintOf(pair), order.size());
        }
    }
    std::sort(order.begin(), order.end());
    if (thinning > 1) {
        for (const ShapePair& pair : nestedPairs(task)) {
            order.emplace_back(0, drawn.size());
            drawn.push_back(pair);
        }
    }

    CaseSet cases;
    cases.pairs.reserve(total);
    for (const auto& entry : order) {
        const ShapePair& pair = drawn[entry.second];
        const Contact contact = contactOf(pair);
        if (contact == Contact::Unfair || (!cases.pairs.empty() && cases.pairs.back() == pair)) continue;
        cases.pairs.push_back(pair);
        cases.contacts.push_back(contact);
    }
    cases.encoded = encodePairs(cases.pairs, task);
    return cases;
}

const CaseSet& keptCases(const CodeTask& task, std::optional<Convention> convention, int thinning) {
    static std::map<std::tuple<std::string_view, bool, int>, CaseSet> made;
    // The other conventions only write the same shapes differently.
    CaseSet& cases = made[{task.id, hasPart(convention, Convention::Squares), thinning}];
    if (cases.pairs.empty()) cases = makeCases(task, convention, thinning);
    return cases;
}

std::vector<MovingPair> makeMovingCases(const CodeTask& task) {
    constexpr int kThinning = 4;
    Random random(1);
    std::vector<std::pair<uint64_t, MovingPair>> drawn;
    for (const CaseScale& scale : kCaseScales) {
        CaseMaker maker(task.example, scale, random);
        for (int count = 0; count < scale.share / kThinning; ++count) {
            const MovingPair moving = task.numbers->makeCase(maker);
            if (task.numbers->rightAnswers(moving).empty()) continue;
            // Speed weighs most, and a case in which a tie is broken shows a mistake least clearly.
            const ShapePair speed{makePoint(std::abs(moving.velocity.x), std::abs(moving.velocity.y)), makePoint(0, 0)};
            const int complexity =
                complexityOf(moving.pair) + 4 * complexityOf(speed) + (task.numbers->isBorderline(moving) ? 30 : 0);
            const uint32_t fingerprint = fingerprintOf({moved(moving.pair.a, moving.velocity * 7), moving.pair.b});
            drawn.emplace_back(static_cast<uint64_t>(complexity) << 32 | fingerprint, moving);
        }
    }
    std::stable_sort(drawn.begin(), drawn.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<MovingPair> cases;
    for (const auto& entry : drawn) {
        if (cases.empty() || cases.back() != entry.second) cases.push_back(entry.second);
    }
    return cases;
}

}  // namespace

std::span<const MovingPair> movingCasesFor(const CodeTask& task) {
    static std::map<std::string_view, std::vector<MovingPair>> made;
    std::vector<MovingPair>& cases = made[task.id];
    if (cases.empty()) cases = makeMovingCases(task);
    return cases;
}

std::vector<MovingPair> movingSamplesFor(const CodeTask& task) {
    constexpr size_t kSamples = 60;
    const std::span<const MovingPair> cases = movingCasesFor(task);
    std::vector<MovingPair> samples;
    samples.reserve(kSamples);
    for (size_t index = 0; index < kSamples; ++index) samples.push_back(cases[index * cases.size() / kSamples]);
    return samples;
}

const CaseSet& casesFor(const CodeTask& task, std::optional<Convention> convention) {
    return keptCases(task, convention, 1);
}

const CaseSet& samplesFor(const CodeTask& task, std::optional<Convention> convention) {
    constexpr int kThinning = 200;
    return keptCases(task, convention, kThinning);
}

std::vector<ShapePair> insideOutPairs(const CodeTask& task) {
    constexpr size_t kCount = 600;
    Random random(2);
    CaseMaker maker(task.example, kCaseScales[1], random);
    std::vector<ShapePair> pairs;
    while (pairs.size() < kCount) {
        ShapePair& pair = pairs.emplace_back(nextCase(task, maker));
        turnInsideOut(pair.a, random);
        turnInsideOut(pair.b, random);
    }
    return pairs;
}

}  // namespace hitbox
