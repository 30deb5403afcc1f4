#include "sketch/label_placer.h"

#include <array>
#include <optional>
#include <utility>

#include "sketch/clipping.h"

namespace hitbox {
namespace {

/// From a label to its anchor, in ems.
constexpr std::array kLabelGaps{0.4, 0.9, 1.6, 2.4, 3.4, 4.6, 6.0, 8.0, 11.0};
constexpr double kLongestGapWithoutLeader = 1;

/// How much further away, in ems, a label would rather be than on the opposite side.
constexpr double kCostOfOppositeSide = 1.8;

/// A piece of the drawing that a label must keep off.
struct Obstacle {
    enum class Form { Segment, Ring, Patch };

    Form form = Form::Patch;
    Bounds box;
    Vec2 from;  ///< A segment's ends. A ring is the circle in its box.
    Vec2 to;
    size_t mark = 0;

    bool meets(const Bounds& area) const {
        if (!box.overlaps(area)) return false;
        if (form == Form::Segment) return clipSegment(from, to, area).has_value();
        if (form == Form::Patch) return true;
        const Vec2 middle = box.centre();
        const Vec2 furthest{std::max(middle.x - area.left, area.right - middle.x),
                            std::max(middle.y - area.top, area.bottom - middle.y)};
        return length(area.nearestTo(middle) - middle) <= box.width() / 2 && length(furthest) >= box.width() / 2;
    }
};

struct Place {
    Vec2 side;
    double gap = 0;
    double cost = 0;
};

/// Sixteen sides at each distance, the best first.
std::vector<Place> placesToward(Vec2 wanted) {
    constexpr std::array kParts{0.0, -1.0, 1.0, -0.5, 0.5};
    std::vector<Place> places;
    for (const double x : kParts) {
        for (const double y : kParts) {
            if (std::max(std::abs(x), std::abs(y)) < 1) continue;
            const double turn = (1 - dot(direction({x, y}), direction(wanted, {}))) / 2;
            for (const double gap : kLabelGaps) places.push_back({{x, y}, gap, gap + kCostOfOppositeSide * turn});
        }
    }
    std::stable_sort(places.begin(), places.end(), [](const Place& a, const Place& b) { return a.cost < b.cost; });
    return places;
}

class LabelPlacer {
public:
    LabelPlacer(Figure& figure, const std::vector<Bounds>& reserved) : figure_(figure), reserved_(reserved) {
        for (size_t index = 0; index < figure.marks.size(); ++index) noteMark(index);
    }

    void place(LabelWish wish) {
        if (wish.fixed) {
            if (isClear(wish.label.box)) figure_.labels.push_back(std::move(wish.label));
            return;
        }
        if (!tryAllPlaces(wish) && std::exchange(wish.avoided, std::nullopt)) tryAllPlaces(wish);
    }

private:
    bool tryAllPlaces(LabelWish& wish) {
        for (const LabelSpot& spot : wish.spots) {
            if (tryPlace(wish, spot.anchor, {spot.side, kLabelGaps.front()})) return true;
        }
        // A few anchors, spread over all the spots, are enough to keep the line to one of them short.
        constexpr size_t kMostAnchors = 4;
        const size_t stride = (wish.spots.size() + kMostAnchors - 1) / kMostAnchors;
        for (const Place& other : placesToward(wish.spots.front().side)) {
            for (size_t index = 0; index < wish.spots.size(); index += stride) {
                if (tryPlace(wish, wish.spots[index].anchor, other)) return true;
            }
        }
        return false;
    }

    /// Widths and the opacity of lines count for nothing: they change under the pointer, and a label must not.
    void noteMark(size_t index) {
        const Mark& mark = figure_.marks[index];
        const std::vector<Vec2>& points = mark.points;
        Bounds box = Bounds::around(points.front()).grown(mark.radius);
        const bool solid = mark.paint.alpha > 0.5F;
        if (mark.kind == Mark::Kind::Line || mark.kind == Mark::Kind::Loop) {
            for (size_t end = mark.kind == Mark::Kind::Loop ? 0 : 1; end < points.size(); ++end) {
                const Vec2 from = points[(end + points.size() - 1) % points.size()];
                const Bounds span = Bounds::around(from).joined(Bounds::around(points[end]));
                obstacles_.push_back({Obstacle::Form::Segment, span, from, points[end], index});
            }
        } else if (mark.kind == Mark::Kind::Ring) {
            obstacles_.push_back({.form = Obstacle::Form::Ring, .box = box, .mark = index});
        } else if (solid && (mark.kind == Mark::Kind::Disc || mark.kind == Mark::Kind::Polygon)) {
            for (const Vec2 point : points) box = box.joined(Bounds::around(point));
            obstacles_.push_back({.box = box, .mark = index});
        } else if (solid && mark.kind == Mark::Kind::Boxes && mark.paint.ink == Ink::Canvas) {
            papers_.push_back({.box = box.joined(Bounds::around(points.back())), .mark = index});
        }
    }

    bool isClear(const Bounds& box) const {
        const auto covers = [&](const Label& label) { return label.box.overlaps(box); };
        if (std::any_of(figure_.labels.begin(), figure_.labels.end(), covers)) return false;
        size_t firstInSight = 0;
        for (const Obstacle& paper : papers_) {
            if (paper.box.encloses(box)) firstInSight = paper.mark;
        }
        const Bounds room = box.grown(1.5 * figure_.metrics.pen());
        return std::none_of(obstacles_.begin(), obstacles_.end(), [&](const Obstacle& obstacle) {
            return obstacle.mark >= firstInSight && obstacle.meets(room);
        });
    }

    /// Unless it would cross a label. From an anchor that lies under one, it starts at that label's edge.
    bool drawLeader(Vec2 anchor, Vec2 end, Ink ink) {
        const double pen = figure_.metrics.pen();
        Vec2 start = anchor;
        for (const Label& other : figure_.labels) {
            if (!other.box.contains(anchor)) continue;
            if (const auto covered = clipSegment(anchor, end, other.box.grown(pen))) start = covered->second;
        }
        const auto crosses = [&](const Label& other) { return clipSegment(start, end, other.box).has_value(); };
        if (std::any_of(figure_.labels.begin(), figure_.labels.end(), crosses)) return false;
        figure_.marks.push_back({Mark::Kind::Line, {start, end}, {ink, 0.6F}, pen});
        noteMark(figure_.marks.size() - 1);
        return true;
    }

    bool tryPlace(LabelWish& wish, Vec2 anchor, const Place& place) {
        const double em = figure_.metrics.em;
        const Vec2 size = wish.label.box.size();
        const Bounds corners{2, 2, figure_.size.x - size.x - 2, figure_.size.y - size.y - 2};
        const Bounds box =
            Bounds::at(corners.nearestTo(boxBeside(anchor, place.side, size, place.gap * em).topLeft()), size);
        const auto covers = [&](const Bounds& area) { return area.overlaps(box); };
        if (!Bounds::at({}, figure_.size).encloses(box) || std::any_of(reserved_.begin(), reserved_.end(), covers) ||
            (wish.avoided && covers(*wish.avoided)) || !isClear(box))
            return false;

        const Vec2 end = box.grown(figure_.metrics.pen()).nearestTo(anchor);
        const bool far = std::min(place.gap, length(end - anchor) / em) > kLongestGapWithoutLeader;
        if (far && !drawLeader(anchor, end, wish.label.ink)) return false;
        wish.label.box = box;
        wish.label.backed = place.side != Vec2{};
        figure_.labels.push_back(std::move(wish.label));
        return true;
    }

    Figure& figure_;
    const std::vector<Bounds>& reserved_;
    std::vector<Obstacle> obstacles_;
    std::vector<Obstacle> papers_;  ///< Cards, which hide what was drawn before them.
};

}  // namespace

Bounds boxBeside(Vec2 anchor, Vec2 side, Vec2 size, double gap) {
    return Bounds::at(anchor - size / 2 + Vec2{side.x * (size.x / 2 + gap), side.y * (size.y / 2 + gap)}, size);
}

std::vector<LabelSpot> spotsAround(const Bounds& box) {
    std::vector<LabelSpot> spots;
    const Vec2 half = box.size() / 2;
    for (const Vec2 side : {Vec2{0, -1}, {0, 1}, {1, 0}, {-1, 0}})
        spots.push_back({box.centre() + Vec2{side.x * half.x, side.y * half.y}, side});
    // Still from the middle of the top or the bottom, which a round shape reaches too.
    for (const Vec2 side : {Vec2{1, -1}, {-1, -1}, {1, 1}, {-1, 1}})
        spots.push_back({box.centre() + Vec2{0, side.y * half.y}, side});
    return spots;
}

std::vector<LabelSpot> spotsAlong(Vec2 from, Vec2 to, Vec2 side) {
    constexpr int kSteps = 12;
    std::vector<LabelSpot> spots;
    for (int step = 0; step <= kSteps; ++step) spots.push_back({from + (to - from) * step / kSteps, side});
    return spots;
}

void placeLabels(Figure& figure, std::vector<LabelWish> wishes, const std::vector<Bounds>& reserved) {
    LabelPlacer placer(figure, reserved);
    for (LabelWish& wish : wishes) placer.place(std::move(wish));
}

}  // namespace hitbox
