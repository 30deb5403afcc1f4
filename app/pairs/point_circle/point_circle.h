#pragma once

#include "pairs/common/distance_test.h"

namespace hitbox {

class PointCircle final : public DistanceTest {
public:
    /// Of two points, the second is a circle of radius zero.
    static constexpr std::array kTakes{Pairing{ShapeForm::Point, ShapeForm::Circle},
                                       Pairing{ShapeForm::Point, ShapeForm::Point}};

    PointCircle() : DistanceTest("point-circle", msg("Point and circle")) {}

    const Definition& definition() const override;
    std::vector<CodeTask> tasks() const override;
    std::span<const MistakeForms> mistakeForms() const override;

protected:
    Rope ropeIn(const Trace& trace) const override;
    std::string describeReach(const Trace& trace, const PairNames& names) const override;
    void shareReach(ShapePair& pair, double reach, CaseMaker& maker) const override;
};

}  // namespace hitbox
