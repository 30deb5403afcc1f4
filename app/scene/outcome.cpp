#include "scene/outcome.h"

#include "base/message.h"
#include "pairs/collide.h"
#include "scene/crowd_words.h"
#include "scene/editing.h"
#include "world/sweep_code.h"

namespace hitbox {
namespace {

std::string throwSentence(ThrowOutcome outcome, const PairNames& names) {
    switch (outcome) {
        case ThrowOutcome::Caught: return tr("{} is on course for {}, and a test catches it.", names.a, names.b);
        case ThrowOutcome::FalseCatch:
            return tr("The path of {} never meets {}, yet a test catches it.", names.a, names.b);
        case ThrowOutcome::Tunnelled: return tr("{} passes through {} between two tests.", names.a, names.b);
        case ThrowOutcome::NoContact: break;
    }
    return tr("The path of {} never meets {}.", names.a, names.b);
}

VerdictText describeThrow(const Scene& scene) {
    const ThrowReport report = runThrow(scene);
    const ThrowRun& run = report.run(scene.cure);
    const ThrowOutcome outcome = report.outcome(scene.cure);
    VerdictText verdict{run.caught ? VerdictText::Kind::Hit : VerdictText::Kind::Miss, throwHeadline(outcome),
                        testsInWords(run), throwSentence(outcome, scene.names())};
    if (scene.cure != Cure::None) verdict.sentence += " " + tr("Cure: {}.", cureTitle(scene.cure));
    if (const std::string note = shapesInTheWayNote(scene, run.samples.back()); !note.empty())
        verdict.sentence += " " + note;
    return verdict;
}

}  // namespace

ThrowReport runThrow(const Scene& scene) {
    return runThrow(scene.shapeA(), scene.shapeB(), scene.touching, *scene.motion);
}

LiveRun throwSweepCode(const Scene& scene) {
    const Throw motion = scene.motion.value_or(Throw());
    const Vec2 frame = motion.velocity * motion.frameTicks();
    const Vec2 nearest = runThrow(scene).contact.value_or(centre(scene.shapeB()) - centre(scene.shapeA()));
    const double frames = dot(frame, frame) > 0 ? dot(nearest, frame) / dot(frame, frame) : 0;
    // A contact between two frames belongs to the first only if touching is a hit.
    const double before = scene.rule() == Touching::Hit ? std::ceil(tidy(frames)) - 1 : std::floor(tidy(frames));
    return sweepCode(moved(scene.shapeA(), frame * std::max(0.0, before)), frame, scene.shapeB(), scene.touching);
}

std::string cureTitle(Cure cure) {
    constexpr std::array kTitles{msg("No cure"), msg("Bound the step"), msg("Thicken"), msg("Four substeps"),
                                 msg("Sweep")};
    return tr(kTitles[static_cast<size_t>(cure)]);
}

std::string throwHeadline(ThrowOutcome outcome) {
    constexpr std::array kHeadlines{msg("CAUGHT"), msg("FALSE CATCH"), msg("TUNNELLED"), msg("NO CONTACT")};
    return tr(kHeadlines[static_cast<size_t>(outcome)]);
}

std::string testsInWords(const ThrowRun& run) {
    constexpr int64_t kMillion = 1'000'000;
    if (run.tests > kMillion) return tr("over a million tests");
    return trn("{} test", "{} tests", static_cast<size_t>(run.tests));
}

std::vector<size_t> shapesInTheWay(const Scene& scene, Vec2 travel) {
    std::vector<size_t> met;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const bool inPair = index == scene.a || index == scene.b;
        if (!inPair && sweep(scene.shapeA(), travel, scene.shapes[index].shape, scene.touching)) met.push_back(index);
    }
    return met;
}

std::string shapesInTheWayNote(const Scene& scene, Vec2 travel) {
    const std::vector<size_t> met = shapesInTheWay(scene, travel);
    if (met.empty()) return "";
    const PairNames names = scene.names();
    if (met.size() == 1)
        return tr("{} passes through {}, because only {} is tested.", names.a, scene.nameOf(met[0]), names.b);
    return trn("{1} passes through {0} other shape, because only {2} is tested.",
               "{1} passes through {0} other shapes, because only {2} is tested.", met.size(), names.a, names.b);
}

VerdictText describeOutcome(const Scene& scene, CheckSet shown) {
    if (scene.crowd) return describeCrowd(scene);
    return scene.motion ? describeThrow(scene) : describeVerdict(scene.trace(), scene.names(), shown);
}

std::string comparisonLegend(const Scene& scene) {
    return tr("Shaded: where \"{}\" gives a false hit (+) or a false miss (−).", tr(scene.compared()->title));
}

std::string describeComparison(const Scene& scene) {
    const Mistake& mistake = *scene.compared();
    const Trace trace = scene.trace();
    const std::string legend = comparisonLegend(scene);
    if (mistakenVerdict(mistake, scene.shapeA(), scene.shapeB(), trace.touching) == trace.hit)
        return legend + " " + tr("Here it is right.");
    return legend + " " + (trace.hit ? tr("Here it gives a false miss.") : tr("Here it gives a false hit."));
}

}  // namespace hitbox
