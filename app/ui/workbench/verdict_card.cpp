#include "ui/workbench/verdict_card.h"

#include <fmt/core.h>

#include "pairs/trace.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

void drawComparedMethod(Column& column, const Scene& scene, const Mistake& mistake) {
    const bool wrong = foolsComparedMethod(scene);
    column.gap(0.4);
    Card card(column, wrong ? Paint{Ink::Warning, kTint} : Paint{Ink::Raised});
    card.text(answerOfComparedMethod(scene), FontRole::SmallBold, wrong ? Ink::Warning : Ink::Text);
    card.note(tr(mistake.fault));
}

}  // namespace

bool foolsComparedMethod(const Scene& scene) {
    const Trace trace = scene.trace();
    return scene.compared() &&
           mistakenVerdict(*scene.compared(), scene.shapeA(), scene.shapeB(), trace.touching) != trace.hit;
}

std::string answerOfComparedMethod(const Scene& scene) {
    constexpr std::array kWhenWrong{msg("{} says miss: ✗ wrong"), msg("{} says hit: ✗ wrong")};
    constexpr std::array kWhenRight{msg("{} says miss: ✓ right, here"), msg("{} says hit: ✓ right, here")};
    const bool wrong = foolsComparedMethod(scene);
    return tr((wrong ? kWhenWrong : kWhenRight)[scene.trace().hit != wrong ? 1 : 0], tr(scene.compared()->title));
}

Ink inkOf(VerdictText::Kind kind) {
    if (kind == VerdictText::Kind::Hit) return Ink::Hit;
    return kind == VerdictText::Kind::Miss ? Ink::Miss : Ink::Muted;
}

bool showsNumbersOfVerdict(const Staging& staging) {
    return staging.shows(Part::Code) || staging.overlays.has(Overlay::Guides) ||
           staging.overlays.has(Overlay::Triangle) || staging.overlays.has(Overlay::Squares);
}

std::string hitOrMiss(bool hit) {
    return hit ? tr("hit") : tr("miss");
}

std::string touchingRuleInWords(Touching rule) {
    return rule == Touching::Hit ? tr("Touching is a hit") : tr("Touching is a miss");
}

void drawRiddle(Column& column, std::string_view riddle) {
    Ui& ui = column.ui;
    Card card(column, {Ink::Accent, kTint});
    card.caption(riddle, Ink::Accent, FontRole::Title);
    if (ui.askingClass && button(card, "reveal", tr("Reveal"), {.primary = true, .atRight = true}))
        ui.askingClass = false;
}

void drawVerdict(Column& column, const Scene& scene, const Staging& staging, bool concealed, Message riddle) {
    Ui& ui = column.ui;
    if (concealed) return drawRiddle(column, tr(riddle));
    const Trace trace = scene.trace();
    const VerdictText verdict = describeVerdict(trace, scene.names(), staging.checks);
    {
        const Ink ink = inkOf(verdict.kind);
        Card card(column, {ink, kTint}, {ink, 0.5F});
        card.rich({{verdict.headline + "  ", FontRole::Title, ink},
                   {showsNumbersOfVerdict(staging) ? verdict.summary : "", FontRole::Bold, ink}});
        // Room for two lines always, so that the code below does not jump about during a drag.
        const double top = card.y();
        card.text(verdict.sentence, FontRole::Small);
        if (card.width() < ui.em(40))
            card.take(
                std::max(0.0, top + 2 * (TextLayout(ui, {{"x", FontRole::Small}}, card.width()).size().y) - card.y()));
    }
    if (const auto& paper = trace.onPaper()) {
        column.gap(0.4);
        Card card(column, {Ink::Warning, kTint});
        card.text(paper->note, FontRole::Small);
    }
    if (scene.compared()) drawComparedMethod(column, scene, *scene.compared());
}

std::vector<TextRun> shadingLegend() {
    return {{tr("With A's x, y here:") + "  ", FontRole::Small, Ink::Muted},
            {unbroken(tr("+ false hit")) + "   ", FontRole::SmallBold, kFalseHitInk},
            {unbroken(tr("− false miss")), FontRole::SmallBold, kFalseMissInk}};
}

bool drawRuleSwitch(Column& column, Scene& scene, bool enabled) {
    const Trace trace = scene.trace();
    column.caption(tr("Touching is a"));
    bool thrown = false;
    for (const Touching rule : {Touching::Hit, Touching::Miss}) {
        const std::vector<TextRun> label{{hitOrMiss(rule == Touching::Hit) + "  ", FontRole::Small},
                                         {std::string(trace.test->definition().ruleOperator(rule)), FontRole::Mono}};
        const bool current = rule == trace.touching;
        if (!enabled && !current) continue;
        thrown = (button(column, fmt::format("touching.{}", nameOf(rule)), label,
                         {.selected = current, .role = ControlRole::Choice, .spoken = touchingRuleInWords(rule)}) &&
                  !current) ||
                 thrown;
    }
    thrown = thrown || (enabled && column.ui.shortcut(Key::T));
    if (thrown) scene.touching = trace.touching == Touching::Hit ? Touching::Miss : Touching::Hit;
    column.endRow();
    return thrown;
}

}  // namespace hitbox
