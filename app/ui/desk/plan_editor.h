#pragma once

#include <span>

#include "course/plan.h"
#include "ui/toolkit/text_field.h"

namespace hitbox {

/// "10 pages, 83 turns, 42 minutes".
std::string planTotals(const Plan& plan, const Course& course);

/// A plan that cannot be changed: its pages, with their minutes and notes.
void drawPlanOutline(Column& column, const Plan& plan, const Course& course);

/// The fields and buttons that change a plan.
class PlanEditor {
public:
    static constexpr const char* kPickerId = "plan.pages";

    void drawTitle(Column& column, Plan& plan);
    void drawStops(Column& column, Plan& plan, const Course& course);

    /// The dialog in which pages are ticked.
    void drawPicker(Ui& ui, Plan& plan, const Course& course);

private:
    void drawWords(Column& column, const Control& control, size_t longest, std::string& words);
    void drawMinutes(Column& column, const Page& page, PlanStop& stop);
    void drawChapter(Column& column, Plan& plan, const Course& course, std::span<const size_t> pages);
    void toggle(Plan& plan, size_t page, const Course& course);

    TextFields words_{TextFields::Entry::KeepsText};
    TextFields numbers_;
    size_t part_ = 0;
    std::map<std::string, PlanStop> removed_;  ///< So that ticking a page again brings back its notes.
};

}  // namespace hitbox
