#include "figure/growth_plot.h"

#include "base/message.h"
#include "base/number.h"
#include "crowd/grid.h"
#include "sketch/sketch.h"

namespace hitbox {

GrowthCurve measureGrowth(std::span<const Bounds> boxes, PairSearch search) {
    search.cell = cellFor(boxes, search);
    GrowthCurve curve{search.method};
    // Closer together where the curves bend most, which is also where they are cheap to measure.
    for (const size_t percent : {0, 1, 2, 4, 7, 12, 20, 30, 40, 55, 70, 85, 100}) {
        const size_t count = boxes.size() * percent / 100;
        if (!curve.points.empty() && curve.points.back().x == static_cast<double>(count)) continue;
        curve.points.push_back(
            {static_cast<double>(count), static_cast<double>(countCandidates(boxes.first(count), search))});
    }
    return curve;
}

Ink inkOf(BroadPhase method) {
    constexpr std::array kInks{Ink::Text, Ink::Miss, Ink::A, Ink::Accent, Ink::Warning};
    return kInks[static_cast<size_t>(method)];
}

Figure growthPlot(std::span<const GrowthCurve> curves, BroadPhase chosen, Vec2 size, LabelMetrics metrics) {
    Sketch sketch({size}, metrics);
    Vec2 most{1, 1};
    for (const GrowthCurve& curve : curves)
        most = {std::max(most.x, curve.points.back().x), std::max(most.y, curve.points.back().y)};
    const bool byPowers = curves.size() > 2;
    const auto heightOf = [&](double tests) {
        return byPowers ? std::log10(std::max(tests, 1.0)) / std::log10(std::max(most.y, 10.0)) : tests / most.y;
    };
    const Bounds plot{sketch.labelSize(groupedNumber(std::max(most.y, 10.0))).x + 4, metrics.em, size.x - metrics.em,
                      size.y - 2.2 * metrics.em};
    const auto pixel = [&](Vec2 point) {
        return Vec2{plot.left + plot.width() * point.x / most.x, plot.bottom - plot.height() * heightOf(point.y)};
    };

    std::vector<double> levels{0, std::floor(most.y / 2), most.y};
    if (byPowers) levels = {1};
    while (byPowers && levels.back() * 10 <= most.y) levels.push_back(levels.back() * 10);
    for (const double level : levels) {
        sketch.line(pixel({0, level}), pixel({most.x, level}), {Ink::Border, 1});
        sketch.fixedLabel(groupedNumber(level), pixel({0, level}) - Vec2{3, 0}, {-1, 0}, Ink::Muted);
    }
    const Vec2 below{0, 0.5 * metrics.em};
    sketch.fixedLabel(trn("{1} shape", "{1} shapes", static_cast<size_t>(most.x), groupedNumber(most.x)),
                      pixel({most.x, 0}) + below, {-1, 1}, Ink::Muted);
    sketch.fixedLabel("0", pixel({}) + below, {1, 1}, Ink::Muted);

    for (const GrowthCurve& curve : curves) {
        std::vector<Vec2> line;
        line.reserve(curve.points.size());
        for (const Vec2 point : curve.points) line.push_back(pixel(point));
        const bool stressed = curve.method == chosen;
        sketch.path(line, {inkOf(curve.method), stressed ? 3 : 1.4});
        sketch.disc(line.back(), (stressed ? 4.5 : 2.5) * metrics.pen(), inkOf(curve.method));
    }
    return sketch.finish();
}

}  // namespace hitbox
