#include "ui/desk/class_lists.h"

#include <fmt/core.h>

#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

bool headingWithButton(Column& column, std::string_view heading, Ink ink, const std::string& id, std::string_view label,
                       bool primary) {
    Ui& ui = column.ui;
    const ButtonStyle style{.primary = primary, .atRight = true, .spoken = tr("{}: {}", label, heading)};
    // A primary button's label is bold, and so a little wider.
    const double room = buttonWidth(ui, label) + ui.em(0.8);
    if (room > column.width() / 2) {
        column.text(heading, FontRole::Bold, ink);
        const bool pressed = button(column, id, label, style);
        column.endRow();
        return pressed;
    }
    const double top = column.y();
    Column words(ui, column.left(), column.right() - room, top + ui.em(0.2));
    words.text(heading, FontRole::Bold, ink);
    Column corner(ui, column.right() - room, column.right(), top);
    const bool pressed = button(corner, id, label, style);
    column.take(std::max(words.bottom(), corner.bottom()) - top);
    return pressed;
}

void drawHardestPages(Column& column, const ClassOnDesk& open, ClassRequest& request) {
    column.note(open.standing.hardest.empty()
                    ? tr("Nobody is stuck on any page.")
                    : tr("Stuck means that they were shown the answer, skipped the task, or tried it and gave up."));
    for (const size_t place : open.standing.hardest) {
        const PageStanding& standing = open.standing.pages[place];
        const Page& page = open.pageOf(standing);
        column.gap(0.5);
        Card card(column, Ink::Canvas, Ink::Border);
        if (headingWithButton(card, tr("Page {}: {}", page.number, page.title), Ink::Text,
                              fmt::format("class.page.{}", page.number), tr("Present it"),
                              place == open.standing.hardest.front()))
            request.pageToPresent = standing.page;
        shareBar(card, standing.stuck, standing.reached(), Ink::Warning);
        card.rich({{trn("{} of {} is stuck.", "{} of {} are stuck.", standing.stuck, standing.reached()) + " ",
                    FontRole::SmallBold},
                   {tr("Shown: {}. Skipped: {}. Solved with hints: {}.", standing.count(Standing::Shown),
                       standing.count(Standing::Skipped), standing.count(Standing::Hinted)),
                    FontRole::Small, Ink::Muted}});
    }
}

void drawWrongAnswers(Column& column, const ClassOnDesk& open, ClassRequest& request) {
    column.note(open.questions.empty()
                    ? tr("No wrong answers were handed in.")
                    : tr("Present it puts the question to the class, with their commonest wrong answer to discuss."));
    for (size_t index = 0; index < open.questions.size(); ++index) {
        const MisjudgedQuestion& entry = open.questions[index];
        const Page& page = open.pageOf(*entry.standing);
        column.gap(0.5);
        Card card(column, Ink::Canvas, Ink::Border);
        if (headingWithButton(card, tr("Page {}: {}", page.number, page.title), Ink::Text,
                              fmt::format("class.question.{}", page.number), tr("Present it"), index == 0))
            request.questionToPresent = index;
        card.note(entry.question);
        const size_t reached = entry.standing->reached();
        shareBar(card, entry.standing->wrongAnswers.front().learners, reached, Ink::Warning);
        for (size_t answer = 0; answer < entry.answers.size(); ++answer) {
            const size_t count = entry.standing->wrongAnswers[answer].learners;
            card.text(trn("{} of {} answered: {}", "{} of {} answered: {}", count, reached, entry.answers[answer]),
                      answer == 0 ? FontRole::SmallBold : FontRole::Small);
        }
    }
}

void drawRemarks(Column& column, const Learner& learner, const Course& course) {
    for (const Problem& problem : learner.problems) column.text(problem.text(), FontRole::Small, Ink::Warning);
    for (const std::string& remark : remarksOn(learner, course)) column.text(oneLine(remark), FontRole::Small);
}

void drawFileNotes(Column& column, const ClassOnDesk& open) {
    if (column.ui.presenting) return column.note(tr("Names are hidden while you present."));
    if (open.remarkedOn.empty()) column.note(tr("Every file was read, and there was no doubt whose it is."));
    for (const Learner* learner : open.remarkedOn) {
        column.text(learner->name, FontRole::Bold);
        drawRemarks(column, *learner, open.course);
        column.gap(0.5);
    }
    const std::vector<std::string>& passedOver = open.work.passedOver;
    if (passedOver.empty()) return;
    constexpr size_t kMostNamed = 20;
    column.heading(
        trn("{} file is neither progress nor code", "{} files are neither progress nor code", passedOver.size()));
    for (const std::string& path : std::span(passedOver).first(std::min(passedOver.size(), kMostNamed)))
        column.note(oneLine(path.substr(path.rfind('/') + 1)));
}

}  // namespace hitbox
