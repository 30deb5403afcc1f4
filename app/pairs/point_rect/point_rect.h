#pragma once

#include "pairs/common/four_checks.h"

namespace hitbox {

class PointRect final : public FourChecksTest {
public:
    static constexpr std::array kTakes{Pairing{ShapeForm::Point, ShapeForm::Rect}};

    PointRect() : FourChecksTest("point-rect", msg("Point and rectangle"), Touching::Hit) {}

    const Definition& definition() const override;
    void drawOverShapes(Sketch& sketch, const Working& working) const override;
    std::vector<CodeTask> tasks() const override;
    std::span<const MistakeForms> mistakeForms() const override;

protected:
    std::array<Bounds, 2> boxesIn(const Trace& trace) const override;
    std::string describeOverlap(const std::string& first, const std::string& second) const override;
};

}  // namespace hitbox
