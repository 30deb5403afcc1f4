#include "ui/views/code_view.h"

#include <fmt/core.h>

#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

void CodeView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    const PaneAreas areas = panes.arrange(ui, area, {"Task", "Editor", "Result"});
    if (areas.left) {
        Panel panel(ui, "tasks", *areas.left);
        panel.text("Your code", FontRole::Title);
        panel.gap(0.3);
        panel.note(
            "Write a collision function in JavaScript, under any name and in any style. Hitbox looks for the simplest "
            "case that breaks it.");
        panel.heading("Task");
        for (const CodeTask& task : allCodeTasks()) {
            const bool current = lab.submission().task == &task;
            if (button(panel, fmt::format("task.{}", task.id), task.title,
                       {.quiet = true, .selected = current, .wide = true}) &&
                !current)
                choose(task);
        }
        panel.heading("Touching must be a");
        constexpr std::array<std::string_view, 3> kRules{"hit", "miss", "either"};
        const std::optional<Touching> required = lab.submission().touching;
        size_t rule = required ? static_cast<size_t>(*required) : 2;
        if (choice(panel, "require", kRules, rule))
            lab.require(rule < 2 ? std::optional(static_cast<Touching>(rule)) : std::nullopt);
        panel.gap(0.6);
        panel.note("In the editor, Tab indents. Escape, then Tab, moves on.");
    }
    lab.draw(ui, areas);
}

}  // namespace hitbox
