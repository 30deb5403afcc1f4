#include "ui/views/practice_view.h"

#include <fmt/core.h>

#include "ui/toolkit/widgets.h"

namespace hitbox {

PracticeView::PracticeView(Shell& shell, uint64_t seed) : shell_(shell), seed_(seed), random_(seed), workbench_(shell) {
    ask();
}

void PracticeView::ask() {
    question_ = askQuestion(random_, shell_.progress().weakSpots);
    ++number_;
    revealed_ = false;
    given_.reset();
    history_ = History<Scene>(question_.scene);
    staging_.overlays.set(Overlay::Origins, origin(question_.scene.shapeA()) != Vec2{});
    workbench_.reset();
}

void PracticeView::answer(size_t index) {
    if (revealed_) return;
    revealed_ = true;
    given_ = index;
    ++answered_;
    right_ += index == question_.right ? 1 : 0;
    recordAnswer(shell_.progress().weakSpots, question_, index);
}

void PracticeView::drawQuestion(Ui& ui, const Bounds& area) {
    Panel panel(ui, "practice", area);
    panel.scrollWithPageKeys(kShift);
    const Trace trace = question_.scene.trace();
    const bool shown = revealed_ && !ui.askingClass;
    panel.text(fmt::format("Question {} · {}", number_, testTitle(trace.test)), FontRole::SmallBold, Ink::Muted);
    panel.text("Hit or miss, and what decides?", FontRole::Title);
    panel.gap(0.3);
    panel.rich({{"Here touching is a ", FontRole::Body},
                {std::string(nameOf(trace.touching)), FontRole::Bold},
                {".", FontRole::Body}});
    panel.gap(0.6);
    for (size_t index = 0; index < question_.answers.size(); ++index) {
        const bool right = shown && index == question_.right;
        const bool wrong = shown && given_ == index && !right;
        if (answerButton(panel, revealed_ ? "answered" : "option", index, {{question_.answers[index], FontRole::Small}},
                         right, wrong))
            answer(index);
    }
    panel.gap(0.4);
    if (shown) {
        const bool right = given_ == question_.right;
        panel.rich({{!given_ ? ""
                     : right ? "Right. "
                             : "Not this time. ",
                     FontRole::Bold, right ? Ink::Miss : Ink::Warning},
                    {describeVerdict(trace, {}).sentence}});
        panel.gap(0.6);
    }
    panel.caption(fmt::format("{} of {} right · seed {}", right_, answered_, seed_));
    if (!button(panel, "practice.next", revealed_ ? "Next" : "Show me", {.primary = revealed_, .atRight = true}))
        return;
    if (std::exchange(revealed_, true)) ask();
}

void PracticeView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    const PaneAreas areas = panes.arrange(ui, area, {"Question", "Canvas", "Working"});
    if (areas.left) drawQuestion(ui, *areas.left);
    workbench_.draw(ui, areas, {history_, staging_, !revealed_ || ui.askingClass, !revealed_});

    if ((ui.shortcut(Key::Space) || ui.shortcut(Key::PageDown) || ui.shortcut(Key::Enter)) &&
        std::exchange(revealed_, true))
        ask();
}

}  // namespace hitbox
