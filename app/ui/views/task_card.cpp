#include "ui/views/task_card.h"

#include "base/number.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/views/transcript.h"

namespace hitbox {
namespace {

constexpr const char* kAnswerFieldId = "task.number";

AnswerMark markOf(const Player& player, size_t index, bool askingClass) {
    const Visit& visit = player.visit();
    if (askingClass) return visit.vote.option == index ? AnswerMark::Voted : AnswerMark::Open;
    const bool correct = player.page().task->options[index].correct;
    if (correct && visit.solved) return AnswerMark::Right;
    if (!correct && visit.tried.count(index) != 0) return AnswerMark::Wrong;
    return visit.solved ? AnswerMark::Closed : AnswerMark::Open;
}

void drawPrompt(Column& column, const Player& player, const FactWriter& facts) {
    const Outliner::InLanguage spoken(column.ui.outliner, languageOfPage(player.page(), player.course()));
    column.rich(proseRuns(player.page().task->prompt, facts));
}

void drawOptions(Column& column, Player& player, const FactWriter& facts) {
    // A prediction's two answers are the interface's own words.
    const bool areAuthors = player.page().task->kind == TaskKind::Choice;
    const Outliner::InLanguage spoken(column.ui.outliner,
                                      areAuthors ? languageOfPage(player.page(), player.course()) : "");
    const bool askingClass = column.ui.askingClass;
    const std::vector<Option>& options = player.page().task->options;
    const std::vector<size_t> order = player.visit().optionOrder;
    for (size_t place = 0; place < options.size(); ++place) {
        const size_t index = order.empty() ? place : order[place];
        const std::vector<TextRun> label = proseRuns(options[index].text, facts, FontRole::Small);
        if (!answerButton(column, place, label, markOf(player, index, askingClass))) continue;
        if (askingClass) {
            player.visit().vote.option = index;
        } else {
            player.choose(index);
        }
    }
}

}  // namespace

LessonRequest drawSecondGoOffer(Column& column, const Player& player, const std::string& id) {
    const SecondGo offer = player.secondGoAt(player.pageIndex());
    if (offer == SecondGo::NotOwed) return LessonRequest::None;
    column.gap(0.3);
    if (offer == SecondGo::Later) {
        column.note(tr("This counts when you do it from memory. Go through another page, and then come back."));
        return LessonRequest::None;
    }
    const std::string label = offer == SecondGo::Fresh ? tr("Try one myself") : tr("Try it myself");
    // It stands where Show me stood a click ago.
    return button(column, id, label) && !column.ui.doubleClicked() ? LessonRequest::Reset : LessonRequest::None;
}

void TaskCard::claimTypedNumber(Ui& ui, const Player& player) {
    if (!player.taskOpen() || player.page().task->kind != TaskKind::Number || ui.typing()) return;
    const std::string typed = ui.peekText();
    if (!typed.empty() && (parseTypedNumber(typed + "1") || typed == ","))
        ui.focusOn(kAnswerFieldId, ControlRole::NumberField);
}

void TaskCard::drawAnswerField(Column& column, Player& player) {
    Ui& ui = column.ui;
    Visit& visit = player.visit();
    if (visit.solved) {
        typed_.clear();
        if (!ui.askingClass)
            column.text("✓ " + player.page().task->rightOption().text.front().text, FontRole::Bold, kRightInk);
        return;
    }
    const FieldEvent event = fields_.field(ui, {kAnswerFieldId, ControlRole::NumberField, tr("Your answer"), typed_},
                                           column.place({ui.em(6), controlHeight(ui)}));
    if (event.changed) {
        typed_ = event.text;
        refusal_.clear();
    }
    const std::optional<double> number = parseTypedNumber(typed_);
    // Whatever is in the field at the reveal is the class's answer.
    visit.vote.number = ui.askingClass ? number : std::nullopt;
    const std::string action = ui.askingClass ? tr("Reveal") : tr("Check");
    if (button(column, "task.submit", action, {.primary = true}) || (event.entered && !ui.askingClass)) {
        if (ui.askingClass) {
            ui.askingClass = false;
        } else if (number) {
            player.answerNumber(*number);
            ++answersChecked_;
        } else {
            refusal_ = whyNotANumber(typed_);
            ui.host.announceAgain("message", refusal_);
        }
    }
    if (!refusal_.empty()) column.text(refusal_, FontRole::Small, Ink::Warning);
    column.endRow();
}

LessonRequest TaskCard::draw(Column& column, Player& player, const FactWriter& facts, const TaskControls& controls) {
    Ui& ui = column.ui;
    const Task& task = *player.page().task;
    const bool done = player.visit().solved && !ui.askingClass;
    const bool almost = !ui.askingClass && player.goalMet();
    const bool onlyShown = done && player.secondGoAt(player.pageIndex()) != SecondGo::NotOwed;
    Ink ink = done || almost ? kRightInk : Ink::Accent;
    if (done && player.guessedWrong()) ink = Ink::Warning;
    if (onlyShown) ink = Ink::Accent;
    Message heading = player.visit().freshPage ? msg("Your turn, on fresh numbers") : msg("Your turn");
    if (ui.askingClass) heading = msg("What does the class say?");
    if (almost) heading = msg("✓ That's it: let go");
    if (done) heading = player.guessedWrong() ? msg("Not this time") : msg("✓ Done");
    if (onlyShown && player.visit().shown) heading = msg("Shown to you");
    if (onlyShown && !player.visit().shown && !player.guessedWrong())
        heading = msg("That is the answer you were shown");

    Card card(column, Ink::Canvas, ink);
    ui.outliner.rankNext(Outliner::Rank::Subheading);
    card.text(tr(heading), FontRole::SmallBold, ink);
    ui.host.announce("task", done ? tr(heading) : "");
    drawPrompt(card, player, facts);
    if (!done || task.isQuestion()) card.gap(0.4);
    if (task.kind == TaskKind::Number) drawAnswerField(card, player);
    if (task.kind == TaskKind::Choice || task.kind == TaskKind::Predict) drawOptions(card, player, facts);
    if (task.isPuzzle()) puzzle_.draw(card, player);
    if (done) return drawSecondGoOffer(card, player, "task.again");
    if (controls) {
        controls(card);
        card.endRow();
    }
    if (!ui.askingClass && !player.visit().shown && !player.visit().secondGo &&
        drawSecondGoOffer(card, player, "task.again") == LessonRequest::Reset)
        return LessonRequest::Reset;

    if (player.hasHintsLeft() && button(card, "task.hint", tr("Hint"))) player.hint();
    if (ui.askingClass) {
        const bool hasOwnButton = task.kind == TaskKind::Number && !player.visit().solved;
        if (!hasOwnButton && button(card, "task.reveal", tr("Reveal"), {.primary = true})) ui.askingClass = false;
        return LessonRequest::None;
    }
    const bool showMe = button(card, "task.show", tr("Show me"), {.quiet = true});
    if (button(card, "task.skip", tr("Skip"), {.quiet = true})) return LessonRequest::Skip;
    return showMe ? LessonRequest::ShowMe : LessonRequest::None;
}

}  // namespace hitbox
