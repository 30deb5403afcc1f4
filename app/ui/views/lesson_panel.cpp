#include "ui/views/lesson_panel.h"

#include "ui/toolkit/widgets.h"
#include "ui/views/badges.h"
#include "ui/views/page_end_offers.h"
#include "ui/views/transcript.h"

namespace hitbox {
namespace {

constexpr double kWidestTextEms = 36;

size_t afterTurnsShown(const Player& player) {
    const size_t upToTask = player.page().dialogue.beforeTask.size() + 1;
    return std::min(std::max(player.visit().turnsShown, upToTask) - upToTask, player.page().dialogue.afterTask.size());
}

void drawTitle(Column& column, const Player& player) {
    const Page& page = player.page();
    const std::string tick = player.record().done.count(page.id) != 0 ? "  ✓" : "";
    const std::string number = fmt::format("{:03}", page.number);
    const Outliner::InLanguage spoken(column.ui.outliner, player.course().language);
    if (column.ui.brief()) column.ui.outliner.rankNext(Outliner::Rank::Title);
    if (column.ui.brief())
        return column.rich({{number + "  ", FontRole::SmallBold, Ink::Muted},
                            {page.title, FontRole::Bold},
                            {tick, FontRole::SmallBold, Ink::Muted}});
    column.text(number + (page.chapter.empty() ? "" : " · ") + page.chapter + tick, FontRole::SmallBold, Ink::Muted);
    column.text(page.title, FontRole::Title);
}

void drawHeader(Ui& ui, const Bounds& area, const Player& player) {
    {
        Panel panel(ui, "lesson.header", area, {1, ui.brief() ? 0.3 : 0.6}, kWidestTextEms);
        drawTitle(panel, player);
    }
    const CoursePart& part = player.part();
    const double share =
        static_cast<double>(part.placeOf(player.pageIndex()) + 1) / static_cast<double>(part.pages.size());
    ui.fill({area.left, area.bottom - ui.pen(), area.right, area.bottom}, Ink::Border);
    ui.fill({area.left, area.bottom - 2 * ui.pen(), area.left + area.width() * share, area.bottom}, Ink::Accent);
}

/// A hint is safe to show while the class is being asked. A reply to an answer is not.
std::vector<const Remark*> remarksOnShow(const Visit& visit, bool askingClass) {
    std::vector<const Remark*> remarks;
    for (const Remark& remark : visit.remarks) {
        if (!askingClass || remark.tone == Remark::Tone::Hint) remarks.push_back(&remark);
    }
    return remarks;
}

LessonRequest drawFooter(Ui& ui, const Bounds& area, Player& player) {
    ui.fill({area.left, area.top, area.right, area.top + ui.pen()}, Ink::Border);
    Panel panel(ui, LessonPanel::kFooterId, area, {0.7, ui.scale().compact ? 0.2 : 0.4}, kWidestTextEms);
    bool resets = false;
    const auto drawTools = [&](Column& column, bool inMenu) {
        if (button(column, "lesson.map", tr("Map"), {.quiet = true, .wide = inMenu})) ui.openDialog("map");
        resets = button(column, "lesson.reset", tr("Reset"), {.quiet = true, .wide = inMenu});
        if (resets) ui.closeDialog();
    };
    constexpr double kEmsForWords = 16.5;
    const bool narrow = ui.scale().compact && panel.width() < ui.em(kEmsForWords);
    const ButtonStyle back{.enabled = player.canGoBack(), .spoken = tr("Back")};
    if (narrow ? iconButton(panel, "lesson.back", Icon::Left, back) : button(panel, "lesson.back", tr("Back"), back))
        player.back();
    if (narrow) {
        iconButton(panel, "lesson.tools", Icon::More, {.role = ControlRole::MenuButton, .spoken = tr("Map and reset")});
        if (Dialog menu{ui, "lesson.tools", 10}) drawTools(*menu, /*inMenu=*/true);
    } else {
        drawTools(panel, /*inMenu=*/false);
    }

    // Next waits for the task. Skip is on the task's card, where a run of clicks on Next cannot reach it.
    Message label = msg("Next");
    if (!player.moreToReveal() && !player.taskOpen() && !narrow)
        label = player.exits().front().page ? msg("Next page") : msg("Finish");
    const bool waits = player.taskOpen();
    if (button(panel, "lesson.next", tr(label), {.primary = !waits, .enabled = !waits, .atRight = true}))
        return LessonRequest::Next;
    return resets ? LessonRequest::Reset : LessonRequest::None;
}

/// Returns the page that the learner chooses to go to first.
std::optional<size_t> drawLackingBadge(Column& column, const Player& player) {
    const Prerequisite* lacking = player.lacking(player.pageIndex());
    if (!lacking) return std::nullopt;
    const Page& earlier = player.course().pages[lacking->earnedOn];
    bool goes = false;
    {
        Card card(column, {Ink::Warning, kTint});
        card.text(
            tr("This page expects the {} badge, which you have not earned yet.", earlier.titleOfBadge(lacking->badge)),
            FontRole::Small);
        card.gap(0.3);
        goes = button(card, "lesson.prerequisite", tr("Earn it on page {}", earlier.number));
    }
    column.gap(0.6);
    return goes ? std::optional(lacking->earnedOn) : std::nullopt;
}

void drawLackOfTranslation(Column& column, const Page& page) {
    if (page.wording == PageWording::AsWanted) return;
    column.note(page.wording == PageWording::Untranslated ? tr("This page has not been translated yet.")
                                                          : tr("Part of this page has not been translated yet."));
    column.gap(0.5);
}

void drawExits(Column& column, Player& player) {
    const Page& page = player.page();
    if (!page.badge.empty() && player.record().badges.count(page.badge) != 0) {
        drawEarnedBadge(column, page);
        column.gap(0.6);
    }
    const std::vector<Exit> exits = player.exits();
    for (size_t index = 0; index < exits.size(); ++index) {
        const Exit& exit = exits[index];
        const std::string where = exit.page ? tr("GOTO {:03}", *exit.page) : tr("THE END");
        if (exit.label.empty()) {
            const bool held = !exit.ifBadge.empty() && player.record().badges.count(exit.ifBadge) != 0;
            column.text(held ? tr("You hold the {} badge: {}", page.titleOfBadge(exit.ifBadge), where) : where,
                        FontRole::Mono, Ink::Muted);
        } else if (button(column, fmt::format("exit.{}", index),
                          {{exit.label + "  ", FontRole::Small}, {where, FontRole::Mono, Ink::Accent}},
                          {.wide = true})) {
            return player.take(exit);
        }
    }
    drawPageEndOffers(column, player);
}

std::string spokenBlock(const Block& block, const FactWriter& facts) {
    if (block.kind == Block::Kind::Picture) return tr("Picture: {}", facts.text(block.prose));
    // Read straight through, its cells would mean nothing.
    if (block.kind == Block::Kind::Table) return tr("There is a table in the lesson.");
    return facts.text(block.prose);
}

}  // namespace

LessonRequest LessonPanel::drawTranscript(Panel& panel, Player& player, const FactWriter& facts, const PaneAreas& areas,
                                          const TaskControls& controls) {
    Ui& ui = panel.ui;
    const Page& page = player.page();
    const Visit& visit = player.visit();
    const size_t answers = visit.remarks.size() + visit.tried.size() + (visit.solved && !ui.askingClass ? 1 : 0);
    const std::array shown{visit.turnsShown, answers, static_cast<size_t>(panel.area().height())};
    if (shown != std::exchange(shown_, shown)) scrollFrames_ = 2;

    double newest = panel.y();
    if (!ui.presenting) drawLackOfTranslation(panel, page);
    const std::optional<size_t> detour = drawLackingBadge(panel, player);
    const auto say = [&](const Turn& turn) {
        // The note on a badge is read with the first turn.
        if (&turn != page.dialogue.beforeTask.data()) newest = panel.y();
        const Outliner::InLanguage spoken(ui.outliner, languageOfPage(page, player.course()));
        drawTurn(panel, turn, player.course().cast, facts);
    };
    // What is said after an answer would give it away.
    const size_t afterTurns = ui.askingClass ? 0 : afterTurnsShown(player);
    const size_t beforeTurns = std::min(visit.turnsShown, page.dialogue.beforeTask.size());
    // A class reads only the current turn and, where there is room, the one that it answers.
    const size_t turns = beforeTurns + (player.taskShown() ? 1 : 0) + afterTurns;
    const size_t recent = areas.right ? 1 : 2;
    const size_t first = ui.presenting ? turns - std::min(turns, recent) : 0;
    for (size_t index = first; index < beforeTurns; ++index) say(page.dialogue.beforeTask[index]);
    LessonRequest request = LessonRequest::None;
    if (!player.taskShown() || afterTurns > 0) taskHeight_ = 0;
    if (player.taskShown() && first <= beforeTurns) {
        newest = panel.y();
        request = task_.draw(panel, player, facts, controls);
        panel.gap(0.4);
        if (areas.rightIsBehindTab && player.taskOpen() && page.task->kind != TaskKind::Code &&
            button(panel, "lesson.working", tr("Numbers, switches and code →"), {.quiet = true, .selected = true}))
            request = LessonRequest::ShowWorking;
        panel.gap(0.35);
        // The picture must not change size under a finger.
        if (player.taskOpen() && !ui.pointerDown()) {
            const double height = std::ceil(panel.bottom() - newest + ui.margin(0.5));
            if (std::exchange(taskHeight_, height) != height) ui.animating = true;
        }
        for (const Remark* remark : remarksOnShow(visit, ui.askingClass))
            say({Speaker::Mentor, {{Block::Kind::Paragraph, remark->text}}});
    }
    for (size_t index = 0; index < afterTurns; ++index) {
        if (beforeTurns + 1 + index >= first) say(page.dialogue.afterTask[index]);
    }
    if (!player.moreToReveal() && !player.taskOpen() && !ui.askingClass) {
        if (player.pageAwaitedBy(page.badge) && player.secondGoAt(player.pageIndex()) != SecondGo::NotOwed) {
            drawWaitingBadge(panel, page);
            // The task's own card may have scrolled out of sight.
            if (afterTurns > 0 && drawSecondGoOffer(panel, player, "badge.again") == LessonRequest::Reset)
                request = LessonRequest::Reset;
            panel.gap(0.6);
        }
        drawExits(panel, player);
    }
    if (scrollFrames_ > 0) {
        --scrollFrames_;
        ui.animating = true;
        panel.reveal(newest, panel.bottom());
    }
    if (detour) player.jumpTo(*detour);
    return request;
}

double LessonPanel::neededHeight(Ui& ui) {
    return std::max(Panel::neededHeight(ui, "lesson.header"), ui.em(2)) + Panel::neededHeight(ui, "lesson");
}

LessonRequest LessonPanel::draw(Ui& ui, const PaneAreas& areas, Player& player, const FactWriter& facts,
                                const TaskControls& controls) {
    LessonRequest fromTask = LessonRequest::None;
    if (areas.left) {
        Bounds area = *areas.left;
        // Where room is short, the title scrolls away with the dialogue.
        const bool headed = !ui.scale().compact;
        if (headed) drawHeader(ui, cutTop(ui, area, "lesson.header", 0.35), player);
        Panel panel(ui, "lesson", area, {1, ui.brief() ? 0.4 : 0.8}, kWidestTextEms);
        panel.scrollWithPageKeys(kShift);
        if (!headed) {
            drawTitle(panel, player);
            panel.gap(0.4);
        }
        fromTask = drawTranscript(panel, player, facts, areas, controls);
    }
    const LessonRequest fromFooter = areas.footer ? drawFooter(ui, *areas.footer, player) : LessonRequest::None;
    return fromTask != LessonRequest::None ? fromTask : fromFooter;
}

std::string LessonPanel::latestLine(const Player& player, const FactWriter& facts, bool askingClass) {
    const Page& page = player.page();
    const Visit& visit = player.visit();
    const Cast& cast = player.course().cast;
    if (player.taskShown() && (afterTurnsShown(player) == 0 || askingClass)) {
        const std::vector<const Remark*> remarks = remarksOnShow(visit, askingClass);
        if (remarks.empty()) return tr("Your turn: {}", facts.text(page.task->prompt));
        return tr("{}: {}", cast.mentor, facts.text(remarks.back()->text));
    }
    if (!player.taskShown() && page.dialogue.beforeTask.empty()) return page.title;
    const Turn& turn = player.taskShown() ? page.dialogue.afterTask[afterTurnsShown(player) - 1]
                                          : page.dialogue.beforeTask[visit.turnsShown - 1];
    std::string words;
    for (const Block& block : turn.blocks) {
        words += (words.empty() ? "" : " ") + spokenBlock(block, facts);
    }
    return turn.speaker == Speaker::Narrator ? words : tr("{}: {}", cast.nameOf(turn.speaker), words);
}

}  // namespace hitbox
