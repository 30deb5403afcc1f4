#include "scene/throw.h"

#include "pairs/collide.h"

namespace hitbox {
namespace {

/// The first of `low` to `high` for which `holds`, which is true from there on; `high` if there is none before it.
template <class Predicate>
int64_t firstWhere(int64_t low, int64_t high, const Predicate& holds) {
    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        if (holds(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/// Numbers up to this are exact in a double. Bounded steps and substeps take several tests for one frame.
constexpr int64_t kMostTests = int64_t{1} << 52;
constexpr int64_t kMostFrames = kMostTests / 256;

/// When a throw is tested. Test 0 is at the start, and times are in ticks.
struct Schedule {
    double frameTicks = 1;
    std::optional<int64_t> lateFrame;  ///< Counted from 1.
    double lateFrameTicks = 0;
    int testsAFrame = 1;
    int64_t lastTest = 1;

    double endOfFrame(int64_t frame) const {
        if (!lateFrame || frame < *lateFrame) return static_cast<double>(frame) * frameTicks;
        return static_cast<double>(frame - 1) * frameTicks + lateFrameTicks;
    }
    double timeOf(int64_t test) const {
        const int64_t frame = test / testsAFrame;
        const double start = endOfFrame(frame);
        return start + (endOfFrame(frame + 1) - start) * static_cast<double>(test % testsAFrame) / testsAFrame;
    }
    double longestGap() const { return std::max(frameTicks, lateFrameTicks) / testsAFrame; }

    int64_t firstTestFrom(double ticks) const {
        return firstWhere(1, kMostTests, [&](int64_t test) { return timeOf(test) >= ticks; });
    }
    void runPast(double ticks) { lastTest = firstTestFrom(std::nextafter(ticks, HUGE_VAL)); }
};

/// Bounding the step slows the game down, so the same flight takes more frames.
Schedule withBoundedSteps(const Schedule& frames) {
    Schedule bounded{std::min(1.0, frames.frameTicks), frames.lateFrame, std::min(1.0, frames.lateFrameTicks)};
    bounded.lastTest = bounded.firstTestFrom(frames.timeOf(frames.lastTest));
    return bounded;
}

Schedule withSubsteps(Schedule frames) {
    frames.testsAFrame = kSubsteps;
    frames.lastTest *= kSubsteps;
    return frames;
}

/// How far A must go along `heading` to be past all contact with the target.
double distancePast(const Shape& a, const Shape& target, Vec2 heading) {
    double ahead = 0;
    for (const Hull& zone : contactZones(a, target)) {
        for (const Vec2 corner : zone.corners()) ahead = std::max(ahead, dot(corner, heading) + zone.radius());
    }
    return ahead;
}

/// A on its way. It is tested only where the answer can change, so a slow throw costs no more than a fast one.
struct Flight {
    Shape a;
    std::optional<Touching> touching;
    Vec2 velocity;

    /// How far A travels in contact with the target, from a first contact at `entry`.
    double stretchThrough(const Shape& target, Vec2 entry) const {
        // The flight may end inside a thickened target, so the way out is found by coming back from beyond it.
        const Vec2 heading = direction(velocity);
        const Vec2 beyond = heading * (std::ceil(distancePast(a, target, heading)) + 1);
        const auto exit = sweep(moved(a, beyond), -beyond, target, touching);
        const double inside = exit ? length(beyond) * (1 - exit->time) - length(entry) : 0;
        constexpr double kTidy = 1e9;  // So that 42 does not come out as 41.999999999999993.
        return std::max(0.0, std::round(inside * kTidy) / kTidy);
    }

    void record(ThrowRun& run, const Schedule& schedule, int64_t first, int64_t last) const {
        run.tests = last - first + 1;
        const int64_t stride = (last - first) / kMostThrowSamples + 1;
        for (int64_t test = first; test < last; test += stride) run.samples.push_back(velocity * schedule.timeOf(test));
        run.samples.push_back(velocity * schedule.timeOf(last));
    }

    ThrowRun sampled(const Schedule& schedule, const Shape& target) const {
        const auto at = [&](int64_t test) { return velocity * schedule.timeOf(test); };
        const auto hits = [&](int64_t test) { return collides(moved(a, at(test)), target, touching); };
        ThrowRun run{target};
        int64_t last = schedule.lastTest;
        if (const auto entry = sweep(a, at(last), target, touching)) {
            const Vec2 contact = at(last) * entry->time;
            run.safeStep = stretchThrough(target, contact);
            // The target is convex, so if any test hits, one of the two around the middle of the contact does.
            const double middle = length(contact) + *run.safeStep / 2;
            const int64_t after = firstWhere(1, last, [&](int64_t test) { return length(at(test)) >= middle; });
            run.caught = hits(0) || hits(after - 1) || hits(after);
            if (run.caught) last = hits(0) ? 0 : firstWhere(0, hits(after - 1) ? after - 1 : after, hits);
        }
        record(run, schedule, 0, last);
        return run;
    }

    ThrowRun swept(const Schedule& frames, const Shape& target, std::optional<Vec2> contact) const {
        ThrowRun run{target};
        run.caught = contact.has_value();
        record(run, frames, 1, firstWhere(1, frames.lastTest, [&](int64_t frame) {
                   return contact && sweep(a, velocity * frames.timeOf(frame), target, touching);
               }));
        if (contact) run.samples.back() = *contact;
        return run;
    }
};

}  // namespace

ThrowOutcome ThrowReport::outcome(Cure cure) const {
    if (run(cure).caught) return contact ? ThrowOutcome::Caught : ThrowOutcome::FalseCatch;
    return contact ? ThrowOutcome::Tunnelled : ThrowOutcome::NoContact;
}

ThrowReport runThrow(const Shape& a, const Shape& b, std::optional<Touching> touching, const Throw& motion) {
    const double speed = length(motion.velocity);
    const Vec2 heading = direction(motion.velocity);
    const double ahead = speed > 0 ? distancePast(a, b, heading) : 0;
    // A crawl with too many frames to number is hurried along. It meets the same things.
    const double slowest = ahead / kMostFrames / motion.frameTicks();
    const Vec2 velocity = speed < slowest ? heading * slowest : motion.velocity;
    const double untilTicks = speed > 0 ? ahead / length(velocity) : 0;

    Schedule frames{motion.frameTicks()};
    frames.runPast(untilTicks);
    if (motion.longFrame) {
        const double end = frames.timeOf(frames.lastTest);
        const auto arrival = sweep(a, velocity * end, b, touching);
        frames.lateFrame = frames.firstTestFrom(end * (arrival ? arrival->time : 0.5));
        frames.lateFrameTicks = std::max(kLongFrameTicks, frames.frameTicks);
        frames.runPast(untilTicks);
    }

    const Flight flight{a, touching, velocity};
    ThrowReport report{velocity * frames.timeOf(frames.lastTest), speed * frames.longestGap()};
    if (const auto entry = sweep(a, report.flight, b, touching)) {
        report.contact = report.flight * entry->time;
        report.normal = entry->normal;
        report.safeStep = flight.stretchThrough(b, *report.contact);
    }
    const auto sampled = [&](const Schedule& schedule, const Shape& target) {
        ThrowRun run = flight.sampled(schedule, target);
        run.longestStep = speed * schedule.longestGap();
        return run;
    };
    ThrowRun swept = flight.swept(frames, b, report.contact);
    swept.longestStep = report.longestStep;
    report.runs = {sampled(frames, b), sampled(withBoundedSteps(frames), b), sampled(frames, thickened(b, speed / 2)),
                   sampled(withSubsteps(frames), b), std::move(swept)};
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
