#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/touching.h"
#include "shapes/shape.h"

namespace hitbox {

/// A tick is 1/60 s: the step that a game is tuned for.
inline constexpr double kTicksPerSecond = 60;
inline constexpr double kLongFrameTicks = 6;
inline constexpr int kSubsteps = 4;
inline constexpr int64_t kMostThrowSamples = 2400;

/// A flying past B at a steady velocity, tested once a frame.
struct Throw {
    Vec2 velocity;  ///< Units a tick.
    double framesPerSecond = kTicksPerSecond;
    bool longFrame = false;  ///< The frame in which A reaches B lasts kLongFrameTicks.

    double frameTicks() const { return kTicksPerSecond / framesPerSecond; }
    double stepLength() const { return length(velocity) * frameTicks(); }

    friend bool operator==(const Throw&, const Throw&) = default;
};

enum class Cure { None, BoundStep, Thicken, Substeps, Sweep };
inline constexpr std::array<std::string_view, 5> kCureNames{"none", "bound", "thicken", "substeps", "sweep"};
inline std::string_view nameOf(Cure cure) {
    return kCureNames[static_cast<size_t>(cure)];
}

enum class ThrowOutcome { Caught, FalseCatch, Tunnelled, NoContact };

/// A throw under one cure.
struct ThrowRun {
    Shape target;  ///< B as this cure tests it.

    /// A's displacement at each test, from the start to the catch or the end. Of more than kMostThrowSamples, an even
    /// selection and the last.
    std::vector<Vec2> samples;
    int64_t tests = 0;
    bool caught = false;
    double longestStep = 0;          ///< The furthest that A moves between two tests.
    std::optional<double> safeStep;  ///< A longer step can jump the target; none if no step can.
};

/// A part of A's path on which it is in contact, by the distances from its start.
struct Stretch {
    double from = 0;
    double to = 0;
};

struct ThrowReport {
    Vec2 flight;             ///< The whole displacement, until A is past B; or well into a ray that it never leaves.
    double longestStep = 0;  ///< The longest single frame's displacement.
    std::optional<Vec2> contact;  ///< A's displacement at the true first contact.
    Vec2 normal;
    double safeStep = 0;  ///< The furthest that A travels while in contact; a longer step can jump B.
    std::array<ThrowRun, kCureNames.size()> runs;
    std::vector<Stretch> stretches;  ///< Only where a shape is concave, and so there may be several.

    const ThrowRun& run(Cure cure) const { return runs[static_cast<size_t>(cure)]; }
    ThrowOutcome outcome(Cure cure) const;
    bool tunnels() const { return outcome(Cure::None) == ThrowOutcome::Tunnelled; }
};

/// Takes about as long for a crawl of a billion frames as for one of a thousand.
ThrowReport runThrow(const Shape& a, const Shape& b, std::optional<Touching> touching, const Throw& motion);

/// The share of 100 evenly staggered throws along the report's path that plain sampling catches at this step length.
double catchRate(const Shape& a, const Shape& b, std::optional<Touching> touching, const ThrowReport& report,
                 double stepLength);

}  // namespace hitbox
