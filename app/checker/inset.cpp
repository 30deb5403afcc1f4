#include "checker/inset.h"

#include <cmath>

#include "base/number.h"
#include "checker/wording.h"

namespace hitbox {
namespace {

constexpr double kProbeStep = 0.25;
constexpr size_t kProbeDepths = 720;
constexpr double kProbeSize = 400;
constexpr std::array kSideNames{msg("6 on the left and right", "left"), msg("6 on the left and right", "top"),
                                msg("6 on the left and right", "right"), msg("6 on the left and right", "bottom")};

bool isEven(const Insets& insets) {
    return std::all_of(insets.begin(), insets.end(), [&](double inset) { return inset == insets[0]; });
}

bool canHave(const Shape& shape, const Insets& insets) {
    if (!hasSize(shape)) return insets == Insets{};
    return !isRound(shape) || isEven(insets);
}

/// The simplest fraction of a probe's size that would measure as this amount, such as a third.
double shareBehind(double amount) {
    for (int parts = 1; parts < kProbeSize; ++parts) {
        const double share = std::round(amount / kProbeSize * parts) / parts;
        if (std::abs(share * kProbeSize - amount) <= kProbeStep / 2) return share;
    }
    return amount / kProbeSize;
}

/// To leave out half of a shape is a slip, such as halving a size that was already a half.
bool leavesMostOf(const Insets& shares) {
    return shares[0] + shares[2] < 0.5 && shares[1] + shares[3] < 0.5;
}

/// "6 on the left and right".
std::string amountsInWords(const Insets& insets, bool areShares) {
    const auto inWords = [&](double inset) {
        return areShares ? tr("{}% of its size", exactNumber(std::round(inset * 1000) / 10)) : exactNumber(inset);
    };
    if (isEven(insets)) return tr("{} all round", inWords(insets[0]));
    std::vector<std::string> groups;
    for (size_t side = 0; side < insets.size(); ++side) {
        const double amount = insets[side];
        if (amount == 0 || std::find(insets.begin(), insets.end(), amount) != insets.begin() + side) continue;
        std::vector<std::string> sides;
        for (size_t other = side; other < insets.size(); ++other) {
            if (insets[other] == amount) sides.push_back(tr(kSideNames[other]));
        }
        groups.push_back(tr("{} on the {}", inWords(amount), allOf(sides)));
    }
    return allOf(groups);
}

}  // namespace

std::vector<ShapePair> insetProbes(const CodeTask& task) {
    constexpr Bounds kBox{1000, 1000, 1000 + kProbeSize, 1000 + kProbeSize};
    constexpr std::array<Vec2, 4> kOutwards{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    const Shape a = filling(task.example.a, kBox);
    const Shape b = filling(task.example.b, kBox);
    const double touching = (bounds(a).width() + bounds(b).width()) / 2;
    std::vector<ShapePair> pairs;
    for (const Vec2 outwards : kOutwards) {
        for (size_t depth = 0; depth < kProbeDepths; ++depth) {
            // Between the steps, so that the touching rule does not matter.
            const double apart = touching - (static_cast<double>(depth) + 0.5) * kProbeStep;
            pairs.push_back({moved(a, centre(b) - centre(a) + outwards * apart), b});
        }
    }
    return pairs;
}

std::vector<Reading> insetsThatFit(const CodeTask& task, Convention convention, std::span<const Outcome> outcomes) {
    Insets sums{};
    if (outcomes.size() != sums.size() * kProbeDepths) return {};
    for (size_t side = 0; side < sums.size(); ++side) {
        const auto answers = outcomes.subspan(side * kProbeDepths, kProbeDepths);
        const auto firstHit = std::find_if(answers.begin(), answers.end(), saysHit);
        if (firstHit == answers.end()) return {};
        sums[side] = static_cast<double>(firstHit - answers.begin()) * kProbeStep;
    }
    if (sums == Insets{}) return {};

    std::vector<Reading> readings;
    for (const bool asShares : {false, true}) {
        for (const double firstShare : {0.5, 0.0, 1.0}) {
            Reading reading{.convention = convention, .insetsAreShares = asShares};
            for (size_t side = 0; side < sums.size(); ++side) {
                const double sum = asShares ? shareBehind(sums[side]) : sums[side];
                reading.insets[0][(side + 2) % sums.size()] = sum * firstShare;
                reading.insets[1][side] = sum * (1 - firstShare);
            }
            if (asShares && !(leavesMostOf(reading.insets[0]) && leavesMostOf(reading.insets[1]))) continue;
            if (canHave(task.example.a, reading.insets[0]) && canHave(task.example.b, reading.insets[1]))
                readings.push_back(reading);
        }
    }
    return readings;
}

std::string describeInsets(const CodeTask& task, const Reading& reading) {
    const auto& [first, second] = reading.insets;
    const auto inWords = [&](const Insets& insets) { return amountsInWords(insets, reading.insetsAreShares); };
    if (first == second) return tr("It acts as if each shape had an inset of {}.", inWords(first));
    const std::array<std::string, 2> names = argumentNames(task.example);
    if (first == Insets{}) return tr("It acts as if {} had an inset of {}.", names[1], inWords(second));
    if (second == Insets{}) return tr("It acts as if {} had an inset of {}.", names[0], inWords(first));
    return tr("It acts as if {} had an inset of {}, and {} one of {}.", names[0], inWords(first), names[1],
              inWords(second));
}

}  // namespace hitbox
