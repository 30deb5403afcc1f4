#include "classroom/evidence.h"

#include "figure/answer_drawings.h"

namespace hitbox {

Bounds Evidence::room() const {
    Bounds all = extent(scene);
    for (const Drawing& drawing : drawings) all = all.joined(extentOf(drawing, scene));
    return all;
}

Evidence evidenceOf(const CodeReport& report, const CodeTask& task) {
    const Counterexample& example = *report.counterexample;
    Evidence evidence{.scene = pairScene(example.pair.a, example.pair.b), .origins = task.origins};
    if (example.numbers) {
        const std::string_view none = report.language == "python" ? "None" : "null";
        evidence.isOfNumbers = true;
        evidence.drawings =
            answerDrawings(*task.numbers, {example.pair, example.numbers->velocity}, example.numbers->got);
        evidence.rightAnswer = numbersText(example.numbers->expected, none, 3);
        evidence.givenAnswer = numbersText(example.numbers->got, none, 3);
        return evidence;
    }
    // Shapes that only touch are shown under the rule that the function broke.
    if (evidence.scene.trace().exactlyTouching)
        evidence.scene.touching = example.expected ? Touching::Hit : Touching::Miss;
    evidence.scene.compare = findMistake(report.mistake);
    evidence.rightAnswer = example.expected ? tr("hit") : tr("miss");
    evidence.givenAnswer = example.got ? tr("hit") : tr("miss");
    return evidence;
}

}  // namespace hitbox
