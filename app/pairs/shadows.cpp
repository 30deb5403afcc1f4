#include "pairs/shadows.h"

#include "base/number.h"
#include "pairs/common/marks.h"

namespace hitbox {
namespace {

/// Where an axis is drawn: a pixel on it, and the unit vector from the shapes toward it.
struct AxisPlace {
    Vec2 through;
    Vec2 outward;
};

/// Clear of both shapes, on the side that leaves most of the shadows in sight.
AxisPlace placeAxis(const Sketch& sketch, const Working& working, const Shadows& shadows) {
    const Bounds room{working.rulers.x + sketch.em(), working.rulers.y + 3 * sketch.em(),
                      sketch.canvas().right - sketch.em(), sketch.canvas().bottom - 2 * sketch.em()};
    const std::array ends{std::min(shadows.first.low, shadows.second.low),
                          std::max(shadows.first.high, shadows.second.high)};
    const auto pixelOn = [&](double along, Vec2 outward, double out) {
        return sketch.at(shadows.axis * along + outward * out);
    };
    const double middleOfGap =
        (std::min(shadows.first.high, shadows.second.high) + std::max(shadows.first.low, shadows.second.low)) / 2;
    std::optional<AxisPlace> best;
    double leastLost = 0;
    // Upward and leftward first, as the rulers are.
    const Vec2 normal = quarterTurned(shadows.axis) * (dot(quarterTurned(shadows.axis), {0.01, 1}) > 0 ? -1 : 1);
    for (const Vec2 outward : {normal, -normal}) {
        const Shadows across = shadowsOf(working.trace.first, working.trace.second, outward);
        const double clear = std::max(across.first.high, across.second.high) + 2.2 * sketch.em() / sketch.view().zoom;
        // It comes back toward the shapes, by steps, for as long as that brings more of it into sight.
        constexpr int kSteps = 12;
        for (int step = 0; step <= kSteps; ++step) {
            const double back = step * sketch.em();
            const double out = clear - back / sketch.view().zoom;
            double lost = back * 0.6;
            for (const double end : ends)
                lost += length(pixelOn(end, outward, out) - room.nearestTo(pixelOn(end, outward, out)));
            // The gap is what there is to see, so it and its label keep out from under buttons and badges.
            const Vec2 beyondGap = pixelOn(middleOfGap, outward, out) + outward * (2 * sketch.em());
            if (!sketch.isFree(Bounds::around(beyondGap).grown(sketch.em()))) lost += 3 * sketch.em();
            if (best && lost >= leastLost) continue;
            best = AxisPlace{pixelOn(0, outward, out), outward};
            leastLost = lost;
        }
    }
    return best.value_or(AxisPlace{});
}

std::string gapCaption(const Working& working, double gap, const ShadowCaption& caption) {
    constexpr double kDust = 1e-9;
    if (working.secrets.hides(caption.gapName)) return "?";
    if (std::abs(gap) < kDust) return tr("no gap, no overlap");
    const std::string size = roundedNumber(std::abs(gap), 2);
    if (gap > 0) return tr("gap {}", size);
    return caption.isLeast ? tr("least overlap {}", size) : tr("overlap {}", size);
}

}  // namespace

Shadow::Shadow(std::span<const Vec2> corners, double radius, Vec2 axis) {
    const auto [least, most] = std::minmax_element(
        corners.begin(), corners.end(), [&](Vec2 one, Vec2 other) { return dot(one, axis) < dot(other, axis); });
    lowest = *least - axis * radius;
    highest = *most + axis * radius;
    low = dot(*least, axis) - radius;
    high = dot(*most, axis) + radius;
}

Shadows shadowsOf(const Shape& first, const Shape& second, Vec2 axis) {
    return {axis, {cornersOf(first), radiusOf(first), axis}, {cornersOf(second), radiusOf(second), axis}};
}

void drawShadows(Sketch& sketch, const Working& working, const Shadows& shadows, const ShadowCaption& caption) {
    const AxisPlace place = placeAxis(sketch, working, shadows);
    const double pen = sketch.pen();
    const auto onAxis = [&](double along, double lane = 0) {
        return place.through + shadows.axis * (along * sketch.view().zoom) + place.outward * (lane * pen);
    };
    drawWholeLine(sketch, sketch.view().toScene(onAxis(shadows.first.low)), shadows.axis, {{Ink::Muted, 0.8F}, 1.2});
    for (const bool isFirst : {true, false}) {
        const Shadow& shadow = isFirst ? shadows.first : shadows.second;
        const Ink ink = isFirst ? working.firstInk() : working.secondInk();
        const double lane = isFirst ? -4 : 4;
        sketch.line(sketch.at(shadow.lowest), onAxis(shadow.low, lane), guideStroke(ink));
        sketch.line(sketch.at(shadow.highest), onAxis(shadow.high, lane), guideStroke(ink));
        sketch.line(onAxis(shadow.low, lane), onAxis(shadow.high, lane),
                    {.paint = ink, .width = 6, .focus = kShadowFocus});
        if (length(onAxis(shadow.high) - onAxis(shadow.low)) < 6 * pen)
            sketch.disc(onAxis(shadow.low, lane), 3.5 * pen, ink);
    }

    const double from = shadows.firstComesFirst() ? shadows.first.high : shadows.second.high;
    const double to = shadows.firstComesFirst() ? shadows.second.low : shadows.first.low;
    Ink ink = shadows.gap() > 0 ? Ink::Miss : Ink::Accent;
    if (working.concealed) ink = Ink::Text;
    if (shadows.gap() > 0 && !working.concealed) {
        const Vec2 light = quarterTurned(shadows.axis);
        drawBand(sketch, shadows.axis * from, shadows.axis * to, light, {ink, kTint});
        drawWholeLine(sketch, shadows.axis * ((from + to) / 2), light,
                      {.paint = ink, .width = 1.4, .dashed = true, .focus = kGapFocus});
    }
    sketch.path({onAxis(from, 9), onAxis(from, 15), onAxis(to, 15), onAxis(to, 9)},
                {.paint = ink, .width = 2, .focus = kGapFocus});
    sketch.label(gapCaption(working, shadows.gap(), caption), onAxis((from + to) / 2, 15), sideToward(place.outward),
                 ink, kGapFocus);
    const std::array ends{onAxis(std::min(shadows.first.low, shadows.second.low), 6),
                          onAxis(std::max(shadows.first.high, shadows.second.high), 6)};
    const Vec2 middle = sketch.canvas().centre();
    const size_t nearer = length(ends[0] - middle) < length(ends[1] - middle) ? 0 : 1;
    std::vector<LabelSpot> spots = spotsAlong(ends[nearer], ends[1 - nearer], sideToward(place.outward));
    for (const size_t end : {nearer, 1 - nearer})
        spots.push_back({ends[end], sideToward(place.outward + direction(ends[end] - ends[1 - end], shadows.axis))});
    sketch.label(caption.axis, std::move(spots), Ink::Muted);
}

}  // namespace hitbox
