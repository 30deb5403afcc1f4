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

/// No path is followed further than this, which is beyond every shape within the limits and well short of the end of
/// a ray's hull.
constexpr double kEndlessPath = 0x1p22;

/// Distances that differ by less are one.
constexpr double kSeam = 1e-8;

double withoutDust(double distance) {
    constexpr double kTidy = 1e9;  // So that 42 does not come out as 41.999999999999993.
    return std::max(0.0, std::round(distance * kTidy) / kTidy);
}

/// How far A must go along `heading` to be past all contact with the target.
double distancePast(const Shape& a, const Shape& target, Vec2 heading) {
    double ahead = 0;
    for (const Hull& zone : contactZones(a, target)) {
        for (const Vec2 corner : zone.corners()) ahead = std::max(ahead, dot(corner, heading) + zone.radius());
    }
    return ahead;
}

/// For each two convex parts that meet or touch within `far`, the earliest first.
std::vector<Stretch> stretchesByParts(const Shape& a, const Shape& target, Vec2 heading, double far) {
    const ContactRule rule = ruleFor(a, target, Touching::Hit);
    const Vec2 path = heading * far;
    std::vector<Stretch> stretches;
    for (const Hull& zone : contactZones(a, target)) {
        const auto entry = sweep(Hull::disc({}, 0), path, zone, rule);
        if (!entry) continue;
        const auto exit = sweep(Hull::disc(path, 0), -path, zone, rule);
        const double from = withoutDust(far * entry->time);
        stretches.push_back({from, std::max(from, exit ? withoutDust(far * (1 - exit->time)) : 0)});
    }
    std::sort(stretches.begin(), stretches.end(), [](Stretch one, Stretch other) { return one.from < other.from; });
    return stretches;
}

/// The same as distancePast() where one is a ray, which nothing gets past: beyond its first step and all contact that
/// has an end, and some way into contact that has none.
double distanceAlongRay(const Shape& a, const Shape& target, Vec2 heading) {
    const auto inView = [](const Shape& shape) { return Hull::around(cornersOf(shape), radiusOf(shape)); };
    const Hull zone = contactZone(inView(a), inView(target));
    double ahead = 0;
    for (const Vec2 corner : zone.corners()) ahead = std::max(ahead, dot(corner, heading) + zone.radius());
    for (const Stretch& stretch : stretchesByParts(a, target, heading, kEndlessPath))
        ahead = std::max(ahead, stretch.to < kEndlessPath ? stretch.to : stretch.from + length(zone.bounds().size()));
    return ahead;
}

double longestOf(std::span<const Stretch> stretches) {
    double longest = 0;
    for (const Stretch& stretch : stretches) longest = std::max(longest, withoutDust(stretch.to - stretch.from));
    return longest;
}

/// A on its way. It is tested only where the answer can change, so a slow throw costs no more than a fast one.
struct Flight {
    Shape a;
    std::optional<Touching> touching;
    Vec2 velocity;
    bool hasRay = false;

    bool meetsInParts(const Shape& target) const { return isConcave(a) || isConcave(target); }

    /// A distance at which all contact that ends has ended.
    double beyond(const Shape& target) const {
        const Vec2 heading = direction(velocity);
        if (!hasRay) return std::ceil(distancePast(a, target, heading)) + 1;
        double far = 1;
        for (const Stretch& stretch : stretchesByParts(a, target, heading, kEndlessPath))
            far = std::max(far, std::ceil(stretch.to) + 1);
        return std::min(far, kEndlessPath);
    }

    bool neverLeaves(const Shape& target) const {
        return hasRay && collides(moved(a, direction(velocity) * kEndlessPath), target, touching);
    }

    std::vector<Stretch> partStretches(const Shape& target) const {
        if (velocity == Vec2{}) return {};
        return stretchesByParts(a, target, direction(velocity), beyond(target));
    }

    /// Those of the parts, joined where they run into each other, and without what is only a graze that misses.
    std::vector<Stretch> wholeStretches(const Shape& target) const {
        const auto hitsAt = [&](double distance) {
            return collides(moved(a, direction(velocity) * distance), target, touching);
        };
        std::vector<Stretch> joined;
        for (const Stretch& part : partStretches(target)) {
            if (!hitsAt((part.from + part.to) / 2)) continue;
            // Between one part and the next there may be a single place at which the shapes only touch.
            const double gap = joined.empty() ? HUGE_VAL : part.from - joined.back().to;
            if (gap > kSeam || (gap > -kSeam && !hitsAt(part.from))) joined.push_back(part);
            joined.back().to = std::max(joined.back().to, part.to);
        }
        return joined;
    }

    /// How far A travels in contact with the target, from a first contact at `entry`.
    double stretchThrough(const Shape& target, Vec2 entry) const {
        // The flight may end inside a thickened target, so the way out is found by coming back from beyond it.
        const Vec2 far = direction(velocity) * beyond(target);
        const auto exit = sweep(moved(a, far), -far, target, touching);
        return withoutDust(exit ? length(far) * (1 - exit->time) - length(entry) : 0);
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
        std::vector<Stretch> stretches;
        if (meetsInParts(target)) {
            stretches = partStretches(target);
            const std::vector<Stretch> whole = wholeStretches(target);
            if (!whole.empty()) run.safeStep = longestOf(whole);
        } else if (const auto entry = sweep(a, at(schedule.lastTest), target, touching)) {
            const Vec2 contact = at(schedule.lastTest) * entry->time;
            run.safeStep = stretchThrough(target, contact);
            stretches.push_back({length(contact), length(contact) + *run.safeStep});
        }
        if (neverLeaves(target)) run.safeStep.reset();

        run.caught = hits(0);
        int64_t last = run.caught ? 0 : schedule.lastTest;
        const auto firstFrom = [&](double distance) {
            return firstWhere(1, schedule.lastTest, [&](int64_t test) { return length(at(test)) >= distance; });
        };
        for (const Stretch& stretch : stretches) {
            const int64_t before = firstFrom(stretch.from) - 1;
            if (before >= last) break;
            // Two parts are convex, so if any test finds them in contact, one of the two around the middle does.
            const int64_t after = firstFrom((stretch.from + stretch.to) / 2);
            const int64_t hit = hits(after - 1) ? after - 1 : after;
            if (!hits(hit)) continue;
            run.caught = true;
            last = std::min(last, firstWhere(before, hit, hits));
        }
        record(run, schedule, 0, last);
        return run;
    }

    ThrowRun swept(const Schedule& frames, const Shape& target, std::optional<Vec2> contact) const {
        ThrowRun run{target};
        run.caught = contact.has_value();
        record(run, frames, 1, firstWhere(1, frames.lastTest, [&](int64_t frame) {
                   const Vec2 travel = velocity * frames.timeOf(frame);
                   if (contact && meetsInParts(target) && length(travel) > length(*contact) + kSeam) return true;
                   return contact && sweep(a, travel, target, touching);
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
    const bool hasRay = isEndless(a) || isEndless(b);
    const double ahead = speed > 0 ? (hasRay ? distanceAlongRay : distancePast)(a, b, heading) : 0;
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

    const Flight flight{a, touching, velocity, hasRay};
    ThrowReport report{velocity * frames.timeOf(frames.lastTest), speed * frames.longestGap()};
    if (const auto entry = sweep(a, report.flight, b, touching)) {
        report.contact = report.flight * entry->time;
        report.normal = entry->normal;
        report.safeStep = flight.stretchThrough(b, *report.contact);
    }
    if (flight.meetsInParts(b)) {
        report.stretches = flight.wholeStretches(b);
        report.safeStep = longestOf(report.stretches);
        // A path along the seam between two parts enters neither of them.
        if (!report.stretches.empty() && !report.contact) {
            report.contact = heading * report.stretches.front().from;
            report.normal = -heading;
        }
    }
    if (report.contact && flight.neverLeaves(b)) report.safeStep = withoutDust(length(report.flight - *report.contact));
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
    constexpr int kThrows = 100;
    const Vec2 step = direction(report.flight) * stepLength;
    int caught = 0;
    for (int index = 0; index < kThrows; ++index) {
        const double stagger = (index + 0.5) / kThrows;
        const auto holdsASample = [&](const Stretch& stretch) {
            const double first = length(*report.contact) + stepLength * stagger;
            return first + std::max(0.0, std::ceil((stretch.from - first) / stepLength)) * stepLength <= stretch.to;
        };
        // Between convex shapes, the first sample past the contact decides each throw.
        const bool isCaught = report.stretches.empty() || stepLength == 0
                                  ? collides(moved(a, *report.contact + step * stagger), b, touching)
                                  : std::any_of(report.stretches.begin(), report.stretches.end(), holdsASample);
        if (isCaught) ++caught;
    }
    return static_cast<double>(caught) / kThrows;
}

}  // namespace hitbox
