#include "ui/views/practice_view.h"

#include "ui/toolkit/widgets.h"
#include "ui/workbench/verdict_card.h"

namespace hitbox {

PracticeView::PracticeView(Shell& shell, uint64_t seed) : shell_(shell), seed_(seed), random_(seed), workbench_(shell) {
    goTo(0);
}

WeakSpots& PracticeView::weakSpots() {
    return shell_.work().presentation.running ? classWeakSpots_ : shell_.work().progress.weakSpots;
}

PracticeView::Round PracticeView::newRound() {
    // Every other one, so that there is something new between them.
    const bool due = rounds_.size() % 2 == 0;
    if (std::optional<Question> owed = due ? askOwedQuestion(random_, weakSpots(), syllabus()) : std::nullopt)
        return {.question = std::move(*owed), .broughtBack = true};
    return {askQuestion(random_, weakSpots(), syllabus())};
}

void PracticeView::goTo(size_t index) {
    if (index == rounds_.size()) rounds_.push_back(newRound());
    index_ = index;
    const Scene& scene = rounds_[index].question.scene;
    history_ = History<Scene>(scene);
    staging_.overlays.set(Overlay::Origins, origin(scene.shapeA()) != Vec2{});
    workbench_.reset();
}

bool PracticeView::revealAnswer() {
    Round& round = rounds_[index_];
    if (std::exchange(round.revealed, true)) return false;
    if (std::exchange(round.scored, true)) return true;
    recordAnswer(weakSpots(), round.question, round.given);
    if (!round.given) return true;
    ++answered_;
    right_ += round.given == round.question.right ? 1 : 0;
    return true;
}

void PracticeView::takeBackAnswer() {
    rounds_[index_].revealed = false;
    rounds_[index_].given.reset();
    goTo(index_);
}

void PracticeView::reword() {
    for (Round& round : rounds_) {
        const Scene& scene = round.question.scene;
        static_cast<Quiz&>(round.question) = scene.test().quiz(scene.trace());
    }
}

void PracticeView::advance() {
    if (!revealAnswer()) goTo(index_ + 1);
}

void PracticeView::drawAnswers(Column& column) {
    Round& round = rounds_[index_];
    const bool shown = round.revealed && !column.ui.askingClass;
    for (size_t index = 0; index < round.question.answers.size(); ++index) {
        AnswerMark mark = shown ? AnswerMark::Closed : AnswerMark::Open;
        if (round.given == index && !round.revealed) mark = AnswerMark::Voted;
        if (round.given == index && shown) mark = AnswerMark::Wrong;
        if (round.question.right == index && shown) mark = AnswerMark::Right;
        if (!answerButton(column, index, {{round.question.answers[index], FontRole::Small}}, mark) || round.revealed)
            continue;
        round.given = index;
        if (!column.ui.askingClass) revealAnswer();
    }
}

std::string PracticeView::judgement() const {
    const Round& round = rounds_[index_];
    if (!round.given) return "";
    if (round.given == round.question.right) return tr(msg("answer", "Right."));
    const auto nearMiss = round.question.nearMisses.find(*round.given);
    return nearMiss == round.question.nearMisses.end() ? tr("Not this time.") : nearMiss->second;
}

void PracticeView::drawReply(Column& column) const {
    const auto& [question, given, revealed, scored, broughtBack] = rounds_[index_];
    std::vector<TextRun> runs;
    if (given) runs.push_back({judgement() + " ", FontRole::Bold, given == question.right ? kRightInk : Ink::Warning});
    runs.push_back({describeVerdict(question.scene.trace(), {}).sentence});
    column.rich(runs);
    column.gap(0.6);
}

Syllabus PracticeView::syllabus() const {
    return chosenSyllabus_.value_or(syllabusReached(shell_.course(), shell_.work().progress));
}

void PracticeView::drawSyllabus(Column& column) {
    constexpr std::array kLabels{msg("Boxes and circles"), msg("Every shape")};
    column.heading(tr("Ask about"));
    Syllabus chosen = syllabus();
    if (!choiceOf(column, "practice.shapes", kLabels, chosen)) return;
    chosenSyllabus_ = chosen;
    // A question that is still open makes way for one of the new kind.
    if (!rounds_.back().scored) rounds_.pop_back();
    goTo(rounds_.size());
}

void PracticeView::drawPagesToTryAgain(Column& column) {
    constexpr size_t kMostListed = 3;
    const std::vector<size_t> pages = pagesToTryAgain(shell_.course(), shell_.work().progress);
    if (!pages.empty()) column.heading(tr("Shown or skipped in the course"));
    for (const size_t index : std::span(pages).first(std::min(pages.size(), kMostListed))) {
        const Page& page = shell_.course().pages[index];
        if (button(column, fmt::format("again.{}", page.number), fmt::format("{:03} {}", page.number, page.title),
                   {.quiet = true, .wide = true, .spoken = tr("Try page {} again: {}", page.number, page.title)}))
            shell_.tryPageAgain(index);
    }
}

void PracticeView::drawQuestion(Ui& ui, const Bounds& area) {
    Panel panel(ui, "practice", area, {1, ui.brief() ? 0.4 : 0.8});
    panel.scrollWithPageKeys(kShift);
    const Question& question = rounds_[index_].question;
    const Trace trace = question.scene.trace();
    if (!ui.brief())
        panel.text(tr("Question {} · {}", index_ + 1, trace.test->title()), FontRole::SmallBold, Ink::Muted);
    if (rounds_[index_].broughtBack && !ui.brief()) panel.note(tr("One like this was shown or missed before."));
    panel.text(tr("Hit or miss, and what decides?"), FontRole::Title);
    panel.gap(0.3);
    panel.text(touchingRuleInWords(trace.touching), FontRole::Bold);
    if (!question.rule.empty()) panel.note(question.rule);
    panel.gap(0.6);
    drawAnswers(panel);
    panel.gap(0.4);
    const double replyTop = panel.y();
    const bool replies = rounds_[index_].revealed && !ui.askingClass;
    if (replies) drawReply(panel);
    ui.host.announce("task", replies ? judgement() : tr("Question {} · {}", index_ + 1, trace.test->title()));
    const double replyBottom = panel.bottom();
    if (!ui.presenting) {
        drawSyllabus(panel);
        drawPagesToTryAgain(panel);
    }

    if (place() != std::exchange(drawnPlace_, place())) scrollFrames_ = 2;
    if (scrollFrames_ == 0) return;
    --scrollFrames_;
    ui.animating = true;
    replies ? panel.reveal(replyTop, replyBottom) : panel.scrollToTop();
}

void PracticeView::drawFooter(Ui& ui, const Bounds& area) {
    ui.fill({area.left, area.top, area.right, area.top + ui.pen()}, Ink::Border);
    Panel panel(ui, "practice.footer", area, {0.7, ui.scale().compact ? 0.2 : 0.4});
    if (ui.askingClass) {
        if (button(panel, "practice.reveal", tr("Reveal"), {.primary = true, .atRight = true})) ui.askingClass = false;
        return;
    }
    const std::string score = tr("{} of {} right · seed {}", right_, answered_, seed_);
    panel.caption(ui.fitted(score, FontRole::Small, panel.width() - buttonWidth(ui, tr("Show me")) - ui.pen()));
    const bool revealed = rounds_[index_].revealed;
    if (revealed ? button(panel, "practice.next", tr("Next"), {.primary = true, .atRight = true})
                 : button(panel, "practice.show", tr("Show me"), {.atRight = true}))
        advance();
}

void PracticeView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    if (place() != drawnPlace_) panes.chooseLeftTab();
    const PaneAreas areas = panes.arrange(ui, area,
                                          {.names = {msg("Question"), msg("Canvas"), msg("Working")},
                                           .storyHeight = Panel::neededHeight(ui, "practice"),
                                           .footerId = "practice.footer"});
    if (areas.left) drawQuestion(ui, *areas.left);
    if (areas.footer) drawFooter(ui, *areas.footer);
    const bool revealed = rounds_[index_].revealed;
    workbench_.draw(ui, areas,
                    {.history = history_,
                     .staging = staging_,
                     .concealed = !revealed || ui.askingClass,
                     .frozen = !revealed,
                     .asked = Asked{.verdict = true}});

    const size_t before = index_;
    if (ui.shortcut(Key::Space) || ui.takeKey(Key::PageDown) || ui.shortcut(Key::Enter)) {
        if (!std::exchange(ui.askingClass, false)) advance();
    } else if (ui.presenting && ui.takeKey(Key::PageUp)) {
        if (revealed) {
            takeBackAnswer();
        } else if (index_ > 0) {
            goTo(index_ - 1);
        }
    }
    if (index_ != before) ui.leaveEditing();
}

}  // namespace hitbox
