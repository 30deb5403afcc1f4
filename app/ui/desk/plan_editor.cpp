#include "ui/desk/plan_editor.h"

#include "base/number.h"
#include "base/text.h"
#include "base/unicode.h"
#include "course/plan_time.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

std::vector<TextRun> stopHeading(const Page& page, int minutes) {
    std::string length = trn("{} turn", "{} turns", lastTurn(page));
    if (minutes > 0) length += " · " + trn("{} minute", "{} minutes", static_cast<size_t>(minutes));
    return {{fmt::format("{:03} ", page.number), FontRole::Mono, Ink::Muted},
            {page.title + "   ", FontRole::SmallBold},
            {unbroken(length), FontRole::Small, Ink::Muted}};
}

}  // namespace

std::string planTotals(const Plan& plan, const Course& course) {
    const std::vector<PlannedTime> times = timetableOf(plan, course);
    std::string totals =
        trn("{} page", "{} pages", times.size()) + " · " + trn("{} turn", "{} turns", turnsOf(plan, course));
    if (times.empty()) return totals;
    const auto minutes = static_cast<size_t>(times.back().end);
    const bool estimated = std::any_of(times.begin(), times.end(), std::mem_fn(&PlannedTime::estimated));
    return totals + " · " +
           (estimated ? trn("about {} minute", "about {} minutes", minutes) : trn("{} minute", "{} minutes", minutes));
}

void drawPlanOutline(Column& column, const Plan& plan, const Course& course) {
    if (!plan.notes.empty()) column.text(plan.notes, FontRole::Small);
    column.gap(0.5);
    for (const size_t index : pagesOf(plan, course)) {
        const PlanStop& stop = *plan.stopAt(course.pages[index].id);
        {
            Card card(column, Ink::Canvas, Ink::Border);
            card.rich(stopHeading(course.pages[index], stop.minutes));
            if (!stop.notes.empty()) card.text(stop.notes, FontRole::Small);
        }
        column.gap(0.3);
    }
}

void PlanEditor::drawWords(Column& column, const Control& control, size_t longest, std::string& words) {
    Ui& ui = column.ui;
    const Bounds box = column.take(controlHeight(ui));
    const FieldEvent typed = words_.field(ui, control, box, FontRole::Small);
    if (typed.changed) words = oneLine(firstCodePoints(typed.text, longest));
    const double room = box.width() - ui.em(0.6);
    if (words.empty() && !ui.hasFocus(control.id))
        ui.write(ui.fitted(control.label, FontRole::Small, room), {box.left + ui.em(0.3), box.centre().y},
                 FontRole::Small, Ink::Muted);
    // A field shows only one line.
    if (ui.widthOf(words, FontRole::Small) > room) column.note(words);
    if (codePointCount(words) == longest)
        column.text(tr("There is room for {} characters, and no more are kept.", longest), FontRole::Small,
                    Ink::Warning);
}

void PlanEditor::drawTitle(Column& column, Plan& plan) {
    drawWords(column, {"plan.title", ControlRole::TextField, tr("The plan's title"), plan.title}, kLongestPlanTitle,
              plan.title);
    column.gap(0.3);
}

void PlanEditor::drawMinutes(Column& column, const Page& page, PlanStop& stop) {
    Ui& ui = column.ui;
    const int number = page.number;
    const Control control{fmt::format("plan.minutes.{}", number), ControlRole::NumberField,
                          tr("Minutes for page {}", number), stop.minutes == 0 ? "" : std::to_string(stop.minutes)};
    const Bounds box = column.place({ui.em(2.6), controlHeight(ui)});
    const FieldEvent typed = numbers_.field(ui, control, box);
    if (stop.minutes == 0 && !ui.hasFocus(control.id))
        ui.write(fmt::format("~{}", estimatedMinutes(page)), {box.left + ui.em(0.3), box.centre().y}, FontRole::Small,
                 Ink::Muted);
    const std::optional<double> minutes = trimmed(typed.text).empty() ? 0 : parseTypedNumber(typed.text);
    if (typed.changed && minutes)
        stop.minutes = static_cast<int>(std::round(std::clamp<double>(*minutes, 0, kMostPlanMinutes)));
    column.caption(tr("min"));
}

void PlanEditor::toggle(Plan& plan, size_t page, const Course& course) {
    const std::string& id = course.pages[page].id;
    if (const PlanStop* stop = plan.stopAt(id)) removed_[id] = *stop;
    togglePage(plan, page, course);
    for (PlanStop& stop : plan.stops) {
        if (stop.page == id && removed_.count(id) != 0) stop = removed_[id];
    }
}

void PlanEditor::drawStops(Column& column, Plan& plan, const Course& course) {
    Ui& ui = column.ui;
    drawWords(column, {"plan.notes", ControlRole::TextField, tr("Notes on the whole plan"), plan.notes},
              kLongestPlanNotes, plan.notes);
    column.gap(0.5);
    std::optional<size_t> swapsWithNext;
    std::optional<size_t> removes;
    for (size_t place = 0; place < plan.stops.size(); ++place) {
        PlanStop& stop = plan.stops[place];
        const std::optional<size_t> index = course.indexOfId(stop.page);
        if (!index) continue;
        const int number = course.pages[*index].number;
        {
            Card card(column, Ink::Canvas, Ink::Border);
            // The tools stand beside the title where there is room, and otherwise under it.
            const double toolsWidth = ui.em(4.4) + ui.widthOf(tr("min"), FontRole::Small) + 2 * buttonWidth(ui, "") +
                                      buttonWidth(ui, tr("Remove"));
            const TextLayout heading(ui, stopHeading(course.pages[*index], 0), card.width());
            const bool beside = heading.size().x + toolsWidth <= card.width();
            const Bounds row = card.take(beside ? controlHeight(ui) : heading.size().y);
            heading.draw(ui, {row.left, row.centre().y - heading.size().y / 2});
            Column corner(ui, row.right - toolsWidth, row.right, row.top);
            Column& tools = beside ? corner : card;
            drawMinutes(tools, course.pages[*index], stop);
            if (iconButton(tools, fmt::format("plan.up.{}", number), Icon::Up,
                           {.quiet = true, .enabled = place > 0, .spoken = tr("Move page {} earlier", number)}))
                swapsWithNext = place - 1;
            if (iconButton(tools, fmt::format("plan.down.{}", number), Icon::Down,
                           {.quiet = true,
                            .enabled = place + 1 < plan.stops.size(),
                            .spoken = tr("Move page {} later", number)}))
                swapsWithNext = place;
            if (button(tools, fmt::format("plan.remove.{}", number), tr("Remove"),
                       {.quiet = true, .spoken = tr("Remove page {}", number)}))
                removes = index;
            card.gap(0.2);
            drawWords(card,
                      {fmt::format("plan.notes.{}", number), ControlRole::TextField, tr("Notes for page {}", number),
                       stop.notes},
                      kLongestPlanNotes, stop.notes);
        }
        column.gap(0.3);
    }
    if (swapsWithNext) std::swap(plan.stops[*swapsWithNext], plan.stops[*swapsWithNext + 1]);
    if (removes) toggle(plan, *removes, course);
}

void PlanEditor::drawChapter(Column& column, Plan& plan, const Course& course, std::span<const size_t> pages) {
    Ui& ui = column.ui;
    const auto isPlanned = [&](size_t index) { return plan.stopAt(course.pages[index].id) != nullptr; };
    const Page& first = course.pages[pages.front()];
    column.gap(0.6);
    if (pages.size() > 1) {
        const bool whole = std::all_of(pages.begin(), pages.end(), isPlanned);
        const std::string spoken = whole ? tr("Untick the {} pages from page {}", pages.size(), first.number)
                                         : tr("Tick the {} pages from page {}", pages.size(), first.number);
        column.caption(first.chapter, Ink::Muted, FontRole::SmallBold);
        if (button(column, fmt::format("plan.chapter.{}", first.number), whole ? tr("Untick all") : tr("Tick all"),
                   {.quiet = true, .ink = Ink::Accent, .spoken = spoken})) {
            for (const size_t index : pages) {
                if (isPlanned(index) == whole) toggle(plan, index, course);
            }
        }
    } else {
        column.text(first.chapter, FontRole::SmallBold, Ink::Muted);
    }
    column.endRow();
    const double across = std::max(1.0, std::floor(column.width() / ui.em(15)));
    const double width = std::floor((column.width() - (across - 1) * ui.margin(0.35)) / across);
    for (const size_t index : pages) {
        const Page& page = course.pages[index];
        const Bounds box = column.place({width, ui.target(1.45)});
        Column cell(ui, box.left, box.right, box.top);
        const std::string label =
            ui.fitted(fmt::format("{}. {}", page.number, page.title), FontRole::Small, width - ui.em(2.1));
        if (bool ticked = isPlanned(index); checkBox(cell, fmt::format("plan.tick.{}", page.number), label, ticked))
            toggle(plan, index, course);
    }
}

void PlanEditor::drawPicker(Ui& ui, Plan& plan, const Course& course) {
    Dialog dialog(ui, kPickerId, 66);
    if (!dialog) return;
    dialog.title(tr("Choose pages"));
    const std::vector<CoursePart> parts = partsOfCourse(course);
    if (part_ >= parts.size()) part_ = 0;
    for (size_t index = 0; parts.size() > 1 && index < parts.size(); ++index) {
        if (button(*dialog, fmt::format("plan.part.{}", index + 1), parts[index].title,
                   {.quiet = index != part_, .selected = index == part_, .role = ControlRole::Tab}))
            part_ = index;
    }
    dialog->gap(0.3);
    dialog->text(planTotals(plan, course), FontRole::SmallBold);
    for (std::span<const size_t> rest = parts[part_].pages; !rest.empty();) {
        size_t count = 1;
        while (count < rest.size() && course.pages[rest[count]].chapter == course.pages[rest.front()].chapter) ++count;
        drawChapter(*dialog, plan, course, rest.first(count));
        rest = rest.subspan(count);
    }
}

}  // namespace hitbox
