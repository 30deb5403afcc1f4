#pragma once

#include "pairs/common/distance_test.h"
#include "pairs/common/marks.h"

namespace hitbox {

class CircleRect final : public DistanceTest {
public:
    static constexpr std::array kTakes{Pairing{ShapeForm::Circle, ShapeForm::Rect}};

    CircleRect()
        : DistanceTest("circle-rect", msg("Circle and rectangle"),
                       {Overlay::Clamp, Overlay::Nearest, Overlay::Regions, Overlay::Corners}) {}

    const Definition& definition() const override;
    Quiz quiz(const Trace& trace) const override;
    Facts facts(const Trace& trace) const override;
    void addJson(const Trace& trace, nlohmann::ordered_json& json) const override;
    void drawUnderShapes(Sketch& sketch, const Working& working) const override;
    void drawOverShapes(Sketch& sketch, const Working& working) const override;
    std::vector<CodeTask> tasks() const override;
    std::span<const MistakeForms> mistakeForms() const override;

protected:
    Rope ropeIn(const Trace& trace) const override;
    Words endWords(const Trace& trace) const override;
    std::string describeReach(const Trace& trace, const PairNames& names) const override;
    std::string describeTouch(const Trace& trace) const override;
    void drawSearchForEnd(Sketch& sketch, const Working& working) const override;
    void drawEnd(Sketch& sketch, const Working& working) const override;
    void shareReach(ShapePair& pair, double reach, CaseMaker& maker) const override;
};

inline constexpr Focus kClampXFocus{"clamp x"};
inline constexpr Focus kClampYFocus{"clamp y"};

/// One of the nine regions around a rectangle.
struct Region {
    std::string_view id;  ///< As lessons compare it.
    Message label;
    Message nearestPlace;  ///< Where the nearest point is, for a centre in this region.
};

/// In reading order.
inline constexpr std::array<Region, 9> kRegions{{
    {"top-left", msg("label of a region", "top-left"), msg("at the top-left corner")},
    {"top", msg("label of a region", "top"), msg("on the top edge")},
    {"top-right", msg("label of a region", "top-right"), msg("at the top-right corner")},
    {"left", msg("label of a region", "left"), msg("on the left edge")},
    {"inside"},
    {"right", msg("label of a region", "right"), msg("on the right edge")},
    {"bottom-left", msg("label of a region", "bottom-left"), msg("at the bottom-left corner")},
    {"bottom", msg("label of a region", "bottom"), msg("on the bottom edge")},
    {"bottom-right", msg("label of a region", "bottom-right"), msg("at the bottom-right corner")},
}};
inline constexpr size_t kInsideRegion = 4;

/// The one that the circle's centre is in.
size_t regionIn(const Trace& trace);

}  // namespace hitbox
