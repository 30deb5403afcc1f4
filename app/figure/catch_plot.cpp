#include "figure/catch_plot.h"

#include "base/message.h"
#include "base/number.h"
#include "sketch/sketch.h"

namespace hitbox {

Figure catchPlot(const Scene& scene, const ThrowReport& report, Vec2 size, LabelMetrics metrics) {
    Sketch sketch({size}, metrics);
    const double speed = length(scene.motion->velocity);
    const double ticks = std::max(scene.motion->frameTicks(), scene.motion->longFrame ? kLongFrameTicks : 0);
    const double safeSpeed = report.safeStep / ticks;
    const double topSpeed = std::ceil(std::max({safeSpeed * 4, speed * 1.15, 1.0}) / 10) * 10;
    const Bounds plot{3.2 * metrics.em, metrics.em, size.x - metrics.em, size.y - 2 * metrics.em};
    const auto rateAt = [&](double at) {
        return catchRate(scene.shapeA(), scene.shapeB(), scene.touching, report, at * ticks);
    };
    const auto pixel = [&](double at, double rate) {
        return Vec2{plot.left + plot.width() * at / topSpeed, plot.bottom - plot.height() * rate};
    };

    for (const int percent : {0, 50, 100}) {
        sketch.line(pixel(0, percent / 100.0), pixel(topSpeed, percent / 100.0), {Ink::Border, 1});
        sketch.fixedLabel(tr("{}%", percent), pixel(0, percent / 100.0) - Vec2{2, 0}, {-1, 0}, Ink::Muted);
    }
    const Vec2 below{0, 0.3 * metrics.em};
    sketch.box({plot.left, plot.top, pixel(safeSpeed, 0).x, plot.bottom}, {Ink::Accent, kTint});
    sketch.fixedLabel(tr("speed {}", roundedNumber(topSpeed)), pixel(topSpeed, 0) + below, {-1, 1}, Ink::Muted);
    sketch.fixedLabel(roundedNumber(safeSpeed, 1), pixel(safeSpeed, 0) + below, {0, 1}, Ink::Accent);

    constexpr int kPoints = 40;
    std::vector<Vec2> curve{pixel(0, rateAt(topSpeed / kPoints / 100))};
    for (int index = 0; index <= kPoints; ++index) {
        const double at = safeSpeed + (topSpeed - safeSpeed) * index / kPoints;
        curve.push_back(pixel(at, rateAt(at)));
    }
    sketch.path(curve, {Ink::Accent, 2});
    const double rate = rateAt(speed);
    sketch.disc(pixel(speed, rate), 4.5 * metrics.pen(), Ink::A);
    sketch.label(tr("{}% caught", std::lround(rate * 100)), pixel(speed, rate), {1, rate > 0.85 ? 1.0 : -1.0}, Ink::A);
    return sketch.finish();
}

}  // namespace hitbox
