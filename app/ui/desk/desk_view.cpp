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
    constexpr std::array<std::string_view, 3> kNames{"class", "plans", "writing"};
    constexpr std::array kTitles{msg("The class"), msg("Plans and worksheets"), msg("Write pages")};
    Bounds below = area;
    {
        Panel tabs(ui, "desk.tabs", cutTop(ui, below, "desk.tabs"), {1, 0.3});
        for (size_t index = 0; index < kTitles.size(); ++index) {
            const ButtonStyle style{
                .quiet = true, .selected = index == static_cast<size_t>(tab), .role = ControlRole::Tab};
            if (!button(tabs, fmt::format("desk.{}", kNames[index]), tr(kTitles[index]), style)) continue;
            tab = static_cast<DeskTab>(index);
            ui.leaveEditing();
            panes.forgetTab();
        }
    }
    section(tab).draw(ui, panes, below);
}

ViewSummary DeskView::summary() const {
    return shown() ? shown()->summary() : ViewSummary{};
}

std::optional<double> DeskView::tickInterval() const {
    return shown() ? shown()->tickInterval() : std::nullopt;
}

bool DeskView::tick() {
    return section(tab).tick();
}

}  // namespace hitbox
