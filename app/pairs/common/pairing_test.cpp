#include "pairs/common/pairing_test.h"
#include "pairs/common/prepared_slips.h"

namespace hitbox {

TestProfile profileOf(const Pairing& pairing, Overlays own) {
    const auto isRectangle = [](ShapeForm form) { return form == ShapeForm::Rect || form == ShapeForm::TurnedRect; };
    const bool hasRadius = pairing.has(ShapeForm::Circle) || pairing.has(ShapeForm::Capsule);
    own.set(Overlay::RayHit, pairing.has(ShapeForm::Ray));
    own.set(Overlay::UprightBounds, pairing.has(ShapeForm::TurnedRect));
    // Seams would look like edges to be counted.
    own.set(Overlay::Parts, pairing.has(ShapeForm::Concave) || (pairing.has(ShapeForm::Polygon) && hasRadius));
    return {.id = pairing.id,
            .title = pairing.title,
            .usualTouching = isRectangle(pairing.first) && isRectangle(pairing.second) ? Touching::Miss : Touching::Hit,
            .measure = hasRadius ? Measure::Distance : Measure::Gaps,
            .overlays = own,
            .crowdedFigure = true};
}

std::vector<MistakeForms> mistakesOf(const Pairing& pairing, const std::vector<MistakeForms>& own) {
    return slips::joined({slips::ofPairing(pairing), own});
}

Quiz quizOfThree(const Trace& trace, std::string hit, std::string miss) {
    const size_t unlessTouching = trace.hit ? 0 : 2;
    return {{std::move(hit), trace.touching == Touching::Hit ? tr("Hit: they only touch") : tr("Miss: they only touch"),
             std::move(miss)},
            trace.exactlyTouching ? 1 : unlessTouching};
}

size_t stepInFocus(const Sketch& sketch) {
    return sketch.focus().step.value_or(std::numeric_limits<size_t>::max());
}

bool hasValue(const Run& run, std::string_view name, size_t lastStep) {
    const auto end = run.steps.begin() + static_cast<ptrdiff_t>(std::min(lastStep, run.steps.size() - 1) + 1);
    return std::any_of(run.steps.begin(), end, [&](const RunStep& step) {
        return step.statement->target && (*step.statement->target)->name == name;
    });
}

}  // namespace hitbox
