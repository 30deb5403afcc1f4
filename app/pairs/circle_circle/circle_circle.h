#pragma once

#include "pairs/common/distance_test.h"

namespace hitbox {

class CircleCircle final : public DistanceTest {
public:
    static constexpr std::array kTakes{Pairing{ShapeForm::Circle, ShapeForm::Circle}};

    CircleCircle() : DistanceTest("circle-circle", msg("Two circles")) {}

    const Definition& definition() const override;
    std::vector<CodeTask> tasks() const override;
    std::span<const MistakeForms> mistakeForms() const override;

protected:
    Rope ropeIn(const Trace& trace) const override;
    std::string describeReach(const Trace& trace, const PairNames& names) const override;
    void shareReach(ShapePair& pair, double reach, CaseMaker& maker) const override;
};

}  // namespace hitbox
