#include "ui/views/lesson_panel.h"

#include <fmt/core.h>

#include "base/number.h"
#include "ui/toolkit/widgets.h"
#include "ui/views/transcript.h"

namespace hitbox {
namespace {

constexpr double kWidestTextEms = 36;

size_t afterTurnsShown(const Player& player) {
    const size_t upToTask = player.page().dialogue.beforeTask.size() + 1;
    return std::min(std::max(player.visit().turnsShown, upToTask) - upToTask, player.page().dialogue.afterTask.size());
}

void drawHeader(Ui& ui, const Bounds& area, const Player& player) {
    const Page& page = player.page();
    const std::vector<Page>& pages = player.course().pages;
    {
        Panel panel(ui, "lesson.header", area, {1, 0.6}, kWidestTextEms);
        const bool done = player.record().done.count(page.id) != 0;
        panel.text(
            fmt::format("{:03}{}{}{}", page.number, page.chapter.empty() ? "" : " · ", page.chapter, done ? "  ✓" : ""),
            FontRole::SmallBold, Ink::Muted);
        panel.text(page.title, FontRole::Title);
    }
    const double share = static_cast<double>(player.pageIndex() + 1) / static_cast<double>(pages.size());
    ui.fill({area.left, area.bottom - ui.pen(), area.right, area.bottom}, Ink::Border);
    ui.fill({area.left, area.bottom - 2 * ui.pen(), area.left + area.width() * share, area.bottom}, Ink::Accent);
}

void drawFooter(Ui& ui, const Bounds& area, Player& player) {
    ui.fill({area.left, area.top, area.right, area.top + ui.pen()}, Ink::Border);
    Panel panel(ui, "lesson.footer", area, {0.7, 0.4}, kWidestTextEms);
    if (button(panel, "lesson.back", "Back", {.enabled = player.canGoBack()})) player.back();
    if (button(panel, "lesson.map", "Map", {.quiet = true})) ui.openDialog("map");
    if (button(panel, "lesson.reset", "Reset", {.quiet = true})) player.resetPage();
    const bool skips = player.taskOpen();
    const bool leaves = !player.moreToReveal();
    const std::string_view label = skips                         ? "Skip"
                                   : !leaves                     ? "Next"
                                   : player.exits().front().page ? "Next page"
                                                                 : "Finish";
    if (button(panel, "lesson.next", label, {.primary = !skips, .atRight = true})) player.next();
}

void drawOptions(Column& column, Player& player, const FactWriter& facts) {
    Ui& ui = column.ui;
    const std::vector<Option>& options = player.page().task->options;
    const Visit& visit = player.visit();
    for (size_t index = 0; index < options.size(); ++index) {
        const bool tried = visit.tried.count(index) != 0;
        const bool right = options[index].correct && visit.solved && !ui.askingClass;
        const bool wrong = tried && !options[index].correct && !ui.askingClass;

        const std::vector<TextRun> label = proseRuns(options[index].text, facts, FontRole::Small);

        // Once the task is done, a new id lets go of the focus, so that Space goes on to the next turn.
        if (answerButton(column, visit.solved ? "answered" : "option", index, label, right, wrong))
            player.choose(index);
    }
}

void drawExits(Column& column, Player& player) {
    const Page& page = player.page();
    if (!page.badge.empty() && player.record().badges.count(page.badge) != 0) {
        {
            Card card(column, {Ink::Warning, kTint});
            card.rich(
                {{"Badge earned: ", FontRole::Small, Ink::Warning}, {page.badge, FontRole::SmallBold, Ink::Warning}});
        }
        column.gap(0.6);
    }
    const std::vector<Exit> exits = player.exits();
    for (size_t index = 0; index < exits.size(); ++index) {
        const Exit& exit = exits[index];
        const std::string where = exit.page ? fmt::format("GOTO {:03}", *exit.page) : "THE END";
        if (exit.label.empty()) {
            column.text(exit.ifBadge.empty() ? where : fmt::format("You hold the {} badge: {}", exit.ifBadge, where),
                        FontRole::Mono, Ink::Muted);
        } else if (button(column, fmt::format("exit.{}", index),
                          {{exit.label + "  ", FontRole::Small}, {where, FontRole::Mono, Ink::Accent}},
                          {.wide = true})) {
            return player.take(exit);
        }
    }
}

}  // namespace

void LessonPanel::drawAnswerField(Column& column, Player& player) {
    Ui& ui = column.ui;
    if (player.visit().solved) {
        if (!ui.askingClass)
            column.text("✓ " + player.page().task->rightOption().text.front().text, FontRole::Bold, Ink::Miss);
        return;
    }
    // Typing a number is enough; the field need not be clicked first.
    const std::string& typed = ui.input().text;
    if (!ui.typing() && !ui.inert() && typed.size() == 1 &&
        std::string_view("0123456789-").find(typed[0]) != std::string_view::npos)
        ui.focusOn("task.number");
    const FieldEvent event =
        fields_.field(ui, "task.number", column.place({ui.em(6), controlHeight(ui)}), typedAnswer_);
    if (event.changed) typedAnswer_ = event.text;
    if (button(column, "task.submit", "Check", {.primary = true}) || event.entered) {
        const auto number = parseNumber(typedAnswer_);
        answerUnreadable_ = !number;
        if (number) player.answerNumber(*number);
    }
    if (answerUnreadable_) column.text("Type one number, such as 25 or -1.5.", FontRole::Small, Ink::Warning);
    column.endRow();
}

bool LessonPanel::drawTask(Column& column, Player& player, const FactWriter& facts) {
    Ui& ui = column.ui;
    const Task& task = *player.page().task;
    const bool solved = player.visit().solved;
    const bool almost = !ui.askingClass && player.goalMet();
    const Ink ink = solved || almost ? Ink::Miss : Ink::Accent;
    Card card(column, Ink::Canvas, ink);
    card.text(solved ? "✓ Done" : almost ? "✓ That's it: let go" : "Your turn", FontRole::SmallBold, ink);
    card.rich(proseRuns(task.prompt, facts));
    if (!solved || task.isQuestion()) card.gap(0.4);
    if (task.kind == TaskKind::Number) drawAnswerField(card, player);
    if (task.kind == TaskKind::Choice || task.kind == TaskKind::Predict) drawOptions(card, player, facts);
    if (solved) return false;
    if (player.hasHintsLeft() && button(card, "task.hint", "Hint")) player.hint();
    return button(card, "task.show", "Show me", {.quiet = true});
}

bool LessonPanel::drawTranscript(Ui& ui, const Bounds& area, Player& player, const FactWriter& facts) {
    const Page& page = player.page();
    const Cast& cast = player.course().cast;
    const Visit& visit = player.visit();
    const std::array<size_t, 4> shown{static_cast<size_t>(player.visitNumber()), visit.turnsShown,
                                      visit.remarks.size() + visit.tried.size() + (visit.solved ? 1 : 0),
                                      static_cast<size_t>(area.height())};
    if (shown[0] != shown_[0]) {
        typedAnswer_.clear();
        answerUnreadable_ = false;
    }
    if (shown != std::exchange(shown_, shown)) scrollFrames_ = 2;

    Panel panel(ui, "lesson", area, {1, 0.8}, kWidestTextEms);
    panel.scrollWithPageKeys(kShift);
    double newest = panel.y();
    const auto say = [&](const Turn& turn) {
        newest = panel.y();
        drawTurn(panel, turn, cast, facts);
    };
    for (size_t index = 0; index < std::min(visit.turnsShown, page.dialogue.beforeTask.size()); ++index)
        say(page.dialogue.beforeTask[index]);
    bool showMe = false;
    if (player.taskShown()) {
        newest = panel.y();
        showMe = drawTask(panel, player, facts);
        panel.gap(0.75);
        // What is said after an answer would give it away.
        for (size_t index = 0; index < visit.remarks.size() && !ui.askingClass; ++index)
            say({Speaker::Mentor, {{Block::Kind::Paragraph, visit.remarks[index].text}}});
        for (size_t index = 0; index < afterTurnsShown(player) && !ui.askingClass; ++index)
            say(page.dialogue.afterTask[index]);
    }
    if (!player.moreToReveal() && !player.taskOpen()) drawExits(panel, player);
    if (scrollFrames_ > 0) {
        --scrollFrames_;
        ui.animating = true;
        panel.reveal(newest, panel.bottom());
    }
    return showMe;
}

bool LessonPanel::draw(Ui& ui, Bounds area, Player& player, const FactWriter& facts) {
    drawHeader(ui, cutTop(ui, area, "lesson.header", 0.35), player);
    const Bounds footer = cutBottom(ui, area, "lesson.footer");
    const bool showMe = drawTranscript(ui, area, player, facts);
    drawFooter(ui, footer, player);
    return showMe;
}

std::string LessonPanel::latestLine(const Player& player, const FactWriter& facts) {
    const Page& page = player.page();
    const Visit& visit = player.visit();
    const Cast& cast = player.course().cast;
    if (player.taskShown() && afterTurnsShown(player) == 0) {
        return visit.remarks.empty() ? "Your turn: " + facts.text(page.task->prompt)
                                     : cast.mentor + ": " + facts.text(visit.remarks.back().text);
    }
    if (!player.taskShown() && page.dialogue.beforeTask.empty()) return page.title;
    const Turn& turn = player.taskShown() ? page.dialogue.afterTask[afterTurnsShown(player) - 1]
                                          : page.dialogue.beforeTask[visit.turnsShown - 1];
    std::string line = turn.speaker == Speaker::Narrator ? "" : cast.nameOf(turn.speaker) + ":";
    for (const Block& block : turn.blocks) line += " " + facts.text(block.prose);
    return line;
}

}  // namespace hitbox
