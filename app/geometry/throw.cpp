#include "geometry/throw.h"

#include "geometry/collide.h"
#include "geometry/contact_zone.h"
#include "geometry/sweep.h"

namespace hitbox {
namespace {

/// B with a margin of half a tick's travel on every side.
Shape thickened(Shape shape, double margin) {
    if (shape.kind != ShapeKind::Rect) return makeCircle(centre(shape).x, centre(shape).y, shape.radius + margin);
    const Bounds box = core(shape).grown(margin);
    return makeRect(box.left, box.top, box.width(), box.height());
}

/// The time, in ticks, at the end of each frame; it starts with 0.
std::vector<double> frameTimes(double frameTicks, double untilTicks, std::optional<double> stallAtTicks) {
    std::vector<double> times{0};
    while (times.size() == 1 || (times.back() <= untilTicks && times.size() <= kMaxThrowFrames)) {
        const bool stalls = stallAtTicks && times.back() + frameTicks >= *stallAtTicks;
        times.push_back(times.back() + (stalls ? std::max(kLongFrameTicks, frameTicks) : frameTicks));
        if (stalls) stallAtTicks.reset();
    }
    return times;
}

/// Bounding the step slows the game down, so the same flight takes more frames.
std::vector<double> boundedTimes(const std::vector<double>& times) {
    std::vector<double> bounded{0};
    for (size_t frame = 1; bounded.back() < times.back(); ++frame) {
        const size_t known = std::min(frame, times.size() - 1);
        bounded.push_back(bounded.back() + std::min(1.0, times[known] - times[known - 1]));
    }
    return bounded;
}

std::vector<double> subdividedTimes(const std::vector<double>& times) {
    std::vector<double> fine{0};
    for (size_t frame = 1; frame < times.size(); ++frame) {
        for (int part = 1; part <= kSubsteps; ++part) {
            fine.push_back(times[frame - 1] + (times[frame] - times[frame - 1]) * part / kSubsteps);
        }
    }
    return fine;
}

}  // namespace

ThrowReport runThrow(const Shape& a, const Shape& b, std::optional<Touching> touching, const Throw& motion) {
    const Vec2 velocity = motion.velocity;
    const double speed = length(velocity);
    const Vec2 heading = direction(velocity);
    const ContactZone zone(a, b);
    double ahead = 0;
    for (const Vec2 corner : zone.corners()) ahead = std::max(ahead, dot(corner, heading) + zone.radius);
    const double untilTicks = speed > 0 ? ahead / speed : 0;

    std::vector<double> times = frameTimes(motion.frameTicks(), untilTicks, std::nullopt);
    if (motion.longFrame) {
        const auto arrival = sweep(a, velocity * times.back(), b, touching);
        times = frameTimes(motion.frameTicks(), untilTicks, times.back() * (arrival ? arrival->time : 0.5));
    }

    ThrowReport report;
    report.flight = velocity * times.back();
    for (size_t frame = 1; frame < times.size(); ++frame) {
        report.longestStep = std::max(report.longestStep, speed * (times[frame] - times[frame - 1]));
    }
    if (const auto entry = sweep(a, report.flight, b, touching)) {
        report.contact = report.flight * entry->time;
        report.normal = entry->normal;
        // The flight may end early, so the way out is found by coming back from well beyond B.
        const Vec2 beyond = heading * (std::ceil(ahead) + 1);
        const auto exit = sweep(moved(a, beyond), -beyond, b, touching);
        const double inside = exit ? length(beyond) * (1 - exit->time) - length(*report.contact) : 0;
        constexpr double kTidy = 1e9;  // So that 42 does not come out as 41.999999999999993.
        report.safeStep = std::max(0.0, std::round(inside * kTidy) / kTidy);
    }

    const auto sample = [&](const std::vector<double>& at, const Shape& target, std::optional<Touching> rule) {
        ThrowRun run{target};
        for (size_t index = 0; index < at.size() && !run.caught; ++index) {
            run.samples.push_back(velocity * at[index]);
            run.caught = collides(moved(a, run.samples.back()), target, rule);
        }
        return run;
    };
    ThrowRun swept{b};
    for (size_t frame = 1; frame < times.size() && !swept.caught; ++frame) {
        const Vec2 from = velocity * times[frame - 1];
        const Vec2 step = velocity * times[frame] - from;
        const auto contact = sweep(moved(a, from), step, b, touching);
        swept.caught = contact.has_value();
        swept.samples.push_back(from + step * (contact ? contact->time : 1));
    }
    report.runs = {sample(times, b, touching), sample(boundedTimes(times), b, touching),
                   sample(times, thickened(b, speed / 2), touching), sample(subdividedTimes(times), b, touching),
                   swept};
    return report;
}

double catchRate(const Shape& a, const Shape& b, std::optional<Touching> touching, const ThrowReport& report,
                 double stepLength) {
    if (!report.contact) return 0;
    // B is convex, so the first sample past the contact decides each throw.
    constexpr int kThrows = 100;
    const Vec2 step = direction(report.flight) * stepLength;
    int caught = 0;
    for (int index = 0; index < kThrows; ++index) {
        if (collides(moved(a, *report.contact + step * ((index + 0.5) / kThrows)), b, touching)) ++caught;
    }
    return static_cast<double>(caught) / kThrows;
}

}  // namespace hitbox
