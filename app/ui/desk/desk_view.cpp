#include "ui/desk/desk_view.h"

#include <fmt/core.h>

#include "ui/desk/class_section.h"
#include "ui/desk/plans_section.h"
#include "ui/desk/writing_section.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

DeskSection& DeskView::section(DeskTab which) {
    std::unique_ptr<DeskSection>& slot = sections_[static_cast<size_t>(which)];
    if (slot) return *slot;
    switch (which) {
        case DeskTab::Class: slot = makeClassSection(shell_, host_); break;
        case DeskTab::Plans: slot = makePlansSection(shell_, host_); break;
        case DeskTab::Writing: slot = makeWritingSection(shell_, host_); break;
    }
    return *slot;
}

void DeskView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    constexpr std::array kTitles{msg("The class"), msg("Plans and worksheets"), msg("Write pages")};
    Bounds below = area;
    if (!section(tab).fillsTheDesk()) {
        Panel tabs(ui, "desk.tabs", cutTop(ui, below, "desk.tabs"), {1, 0.3});
        for (size_t index = 0; index < kTitles.size(); ++index) {
            const ButtonStyle style{
                .quiet = true, .selected = index == static_cast<size_t>(tab), .role = ControlRole::Tab};
            if (!button(tabs, fmt::format("desk.{}", kDeskTabNames[index]), tr(kTitles[index]), style)) continue;
            flush();
            tab = static_cast<DeskTab>(index);
            ui.leaveEditing();
            panes.forgetTab();
        }
    }
    if (std::exchange(remembered_, tab) != tab)
        host_.rememberPlace(fmt::format("desk={}", kDeskTabNames[static_cast<size_t>(tab)]));
    section(tab).draw(ui, panes, below);
}

ViewSummary DeskView::summary() const {
    return shown() ? shown()->summary() : ViewSummary{};
}

std::optional<double> DeskView::tickInterval() const {
    return shown() ? shown()->tickInterval() : std::nullopt;
}

void DeskView::flush() {
    for (const std::unique_ptr<DeskSection>& made : sections_) {
        if (made) made->flush();
    }
    remembered_.reset();
}

bool DeskView::warnOfUnsavedWork() {
    for (size_t index = 0; index < sections_.size(); ++index) {
        if (!sections_[index] || !sections_[index]->warnOfUnsavedWork()) continue;
        tab = static_cast<DeskTab>(index);
        return true;
    }
    return false;
}

void DeskView::reword() {
    for (const std::unique_ptr<DeskSection>& made : sections_) {
        if (made) made->reword();
    }
}

bool DeskView::tick() {
    return section(tab).tick();
}

}  // namespace hitbox
