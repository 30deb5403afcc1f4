#include "pairs/common/prepared_slips.h"
#include "pairs/separating_axes/separating_axes.h"

namespace hitbox {
namespace {

enum class EdgesTried { None, All, AllButLast };

/// Separating axes on the whole shapes, dents or no dents. Moving a shape only shifts its shadows.
template <EdgesTried OfFirst, EdgesTried OfSecond>
class SomeAxes {
public:
    SomeAxes(const Shape& first, const Shape& second, Touching touching) : touching_(touching) {
        const std::array corners{cornersOf(first), cornersOf(second)};
        addAxes(corners[0], OfFirst, corners);
        addAxes(corners[1], OfSecond, corners);
    }

    bool operator()(Vec2 move) const {
        return std::all_of(bands_.begin(), bands_.end(), [&](const Band& band) {
            const double shift = dot(move, band.axis);
            return isWithin(band.low, shift, touching_) && isWithin(shift, band.high, touching_);
        });
    }

private:
    /// The shifts of the first shape's shadow at which it meets the second one's.
    struct Band {
        Vec2 axis;
        double low;
        double high;
    };

    static std::array<double, 2> shadowEnds(const std::vector<Vec2>& corners, Vec2 axis) {
        const auto [low, high] = std::minmax_element(
            corners.begin(), corners.end(), [&](Vec2 one, Vec2 other) { return dot(one, axis) < dot(other, axis); });
        return {dot(*low, axis), dot(*high, axis)};
    }

    void addAxes(const std::vector<Vec2>& own, EdgesTried tried, const std::array<std::vector<Vec2>, 2>& both) {
        if (tried == EdgesTried::None) return;
        for (size_t index = 0; index + (tried == EdgesTried::All ? 0 : 1) < own.size(); ++index) {
            const Vec2 axis = quarterTurned(own[(index + 1) % own.size()] - own[index]);
            if (axis == Vec2{}) continue;
            const auto first = shadowEnds(both[0], axis);
            const auto second = shadowEnds(both[1], axis);
            bands_.push_back({axis, second[0] - first[1], second[1] - first[0]});
        }
    }

    std::vector<Band> bands_;
    Touching touching_;
};

}  // namespace

std::vector<MistakeForms> SeparatingAxes::ownSlips() const {
    using namespace slips;
    constexpr EdgesTried kAll = EdgesTried::All;
    if (pairing().has(ShapeForm::Concave))
        return {formsOf("concave-as-convex", kByMoving<SomeAxes<kAll, kAll>>, {misread<dentsFilled>})};
    std::vector<MistakeForms> own{formsOf("one-shape-axes", kByMoving<SomeAxes<kAll, EdgesTried::None>>,
                                          {kByMoving<SomeAxes<EdgesTried::None, kAll>>.verdict})};
    // A box's last edge has the same axis as the one opposite.
    if (pairing().has(ShapeForm::Convex))
        own.push_back(
            formsOf("closing-edge-missing", kByMoving<SomeAxes<EdgesTried::AllButLast, EdgesTried::AllButLast>>));
    return own;
}

}  // namespace hitbox
