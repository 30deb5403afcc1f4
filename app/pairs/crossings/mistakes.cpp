#include "pairs/common/prepared_slips.h"
#include "pairs/crossings/crossings.h"

namespace hitbox {
namespace {

/// Which of an edge's ends count as crossed when the ray passes through them.
enum class EndsCounted { Upper, Lower, Both, BothAndLevelEdges, Neither };
enum class Loop { Closed, Open };
enum class RayHeading { Right, Left };

/// What every method here starts from. On the outline they follow the rule.
class PointAndCorners {
public:
    PointAndCorners(const Shape& point, const Shape& polygon, Touching touching)
        : point_(position(point)), corners_(cornersOf(polygon)), touching_(touching) {}

protected:
    /// Visits each edge's ends as seen from the point, with the closing edge first. Gives the answer on the outline.
    template <class Visitor>
    std::optional<bool> visitEdges(Vec2 move, const Visitor& visit) const {
        const Vec2 point = point_ + move;
        Vec2 from = corners_.back() - point;
        for (size_t index = 0; index < corners_.size(); ++index) {
            const Vec2 to = corners_[index] - point;
            if (cross(from, to) == 0 && dot(from, to) <= 0) return touching_ == Touching::Hit;
            visit(from, to, index);
            from = to;
        }
        return std::nullopt;
    }

private:
    Vec2 point_;
    std::vector<Vec2> corners_;
    Touching touching_;
};

template <EndsCounted Ends, Loop Edges, RayHeading Heading>
class Miscount : public PointAndCorners {
public:
    using PointAndCorners::PointAndCorners;

    bool operator()(Vec2 move) const {
        bool odd = false;
        const auto onOutline = visitEdges(move, [&](Vec2 from, Vec2 to, size_t index) {
            if ((Edges == Loop::Closed || index > 0) && (from.y < to.y ? crosses(from, to) : crosses(to, from)))
                odd = !odd;
        });
        return onOutline.value_or(odd);
    }

private:
    static bool crosses(Vec2 upper, Vec2 lower) {
        constexpr double kSign = Heading == RayHeading::Right ? 1 : -1;
        if (upper.y > 0 || lower.y < 0) return false;
        if (upper.y == lower.y) return Ends == EndsCounted::BothAndLevelEdges && upper.x * kSign > 0;
        if (upper.y == 0 && (Ends == EndsCounted::Lower || Ends == EndsCounted::Neither)) return false;
        if (lower.y == 0 && (Ends == EndsCounted::Upper || Ends == EndsCounted::Neither)) return false;
        return cross(upper, lower) * kSign > 0;
    }
};

/// Inside is on the same side of every edge, which holds only where there is no dent.
class SameSideOfAll : public PointAndCorners {
public:
    SameSideOfAll(const Shape& point, const Shape& polygon, Touching touching)
        : PointAndCorners(point, polygon, touching), allowsInLine_(touching == Touching::Hit) {}

    bool operator()(Vec2 move) const {
        bool anyLeft = false;
        bool anyRight = false;
        bool anyInLine = false;
        const auto onOutline = visitEdges(move, [&](Vec2 from, Vec2 to, size_t /*index*/) {
            anyLeft = anyLeft || cross(from, to) < 0;
            anyRight = anyRight || cross(from, to) > 0;
            anyInLine = anyInLine || (cross(from, to) == 0 && from != to);
        });
        return onOutline.value_or(anyLeft != anyRight && (allowsInLine_ || !anyInLine));
    }

private:
    bool allowsInLine_;
};

template <Loop Edges, EndsCounted Usual, EndsCounted... Others>
MistakeForms miscounts(std::string_view id) {
    using namespace slips;
    return formsOf(id, kByMoving<Miscount<Usual, Edges, RayHeading::Right>>,
                   {kByMoving<Miscount<Usual, Edges, RayHeading::Left>>.verdict,
                    kByMoving<Miscount<Others, Edges, RayHeading::Right>>.verdict...,
                    kByMoving<Miscount<Others, Edges, RayHeading::Left>>.verdict...});
}

}  // namespace

std::vector<MistakeForms> Crossings::ownSlips() const {
    using namespace slips;
    return {miscounts<Loop::Closed, EndsCounted::Both, EndsCounted::BothAndLevelEdges, EndsCounted::Neither>(
                "vertex-counted-twice"),
            miscounts<Loop::Open, EndsCounted::Upper, EndsCounted::Lower>("closing-edge-missing"),
            formsOf("concave-as-convex", kByMoving<SameSideOfAll>, {misread<dentsFilled>})};
}

}  // namespace hitbox
