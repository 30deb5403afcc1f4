#include "ui/workbench/inspector.h"

#include "base/number.h"
#include "scene/shape_fields.h"
#include "scene/shape_text.h"

namespace hitbox {
namespace {

std::string_view shortCaption(std::string_view key) {
    if (key == "origin_x") return "origin";
    return key == "origin_y" ? "" : key.substr(0, 1);
}

}  // namespace

bool Inspector::drawRow(Column& column, Shell& shell, const Bench& bench, std::string_view name, Ink ink,
                        const std::vector<Cell>& cells, const Shape& shape) {
    Ui& ui = column.ui;
    const double height = ui.em(1.6);
    const Bounds tag = column.place({ui.em(0.9), height});
    ui.write(name, {tag.left, tag.centre().y}, FontRole::SmallBold, ink);
    bool changed = false;
    for (const Cell& cell : cells) {
        const std::string shown = exactNumber(*cell.value);
        const double captionWidth =
            cell.caption.empty() ? 0 : std::max(ui.em(0.6), ui.widthOf(cell.caption, FontRole::Small)) + ui.em(0.25);
        const double fieldWidth =
            std::clamp(ui.widthOf(shown, FontRole::Mono) + ui.em(0.7), ui.em(bench.frozen ? 2 : 3.25), ui.em(8));
        const Bounds box = column.place({captionWidth + fieldWidth, height});
        const Bounds field{box.left + captionWidth, box.top, box.right, box.bottom};
        ui.write(cell.caption, {box.left, box.centre().y}, FontRole::Small, Ink::Muted);
        if (!cell.editable) {
            ui.write(ui.fitted(shown, FontRole::Mono, field.width() - ui.em(0.3)),
                     {field.left + ui.em(0.3), box.centre().y}, FontRole::Mono, ink);
            continue;
        }
        const FieldEvent event = fields_.field(ui, cell.id, field, shown);
        if (!event.changed && !event.finished) continue;
        // The scene follows each keystroke that makes a number. If the last does not, the old value returns.
        const double before = beforeTyping_.value_or(*cell.value);
        beforeTyping_ = event.finished ? std::nullopt : std::optional(before);
        try {
            *cell.value = parseCoordinate(event.text, cell.key);
            if (cell.isSize && *cell.value < 0) throw InputError(sizeFault(shape));
        } catch (const InputError& error) {
            *cell.value = before;
            if (event.finished) shell.notify(error.what());
        }
        if (event.finished) bench.history.commit();
        changed = changed || event.finished;
    }
    column.endRow();
    return changed;
}

bool Inspector::draw(Column& column, Shell& shell, const Bench& bench, std::optional<size_t> selected) {
    Scene& scene = bench.scene();
    const bool origins = bench.staging.overlays.has(Overlay::Origins);
    bool changed = false;
    for (const size_t index :
         {scene.a, scene.b, selected == scene.a || selected == scene.b ? kMaxShapes : selected.value_or(kMaxShapes)}) {
        if (index >= scene.shapes.size()) continue;
        Shape& shape = scene.shapes[index].shape;
        const std::string prefix = index == scene.a ? "a." : index == scene.b ? "b." : "selected.";
        std::vector<Cell> cells;
        for (const ShapeField& field : fieldsOf(shape.kind)) {
            const bool isSize = field.role == ShapeField::Role::Size;
            const bool isOrigin = field.role == ShapeField::Role::Origin;
            if (isOrigin && !origins && origin(shape) == Vec2{}) break;
            const bool editable =
                bench.canEdit(index) && (!isSize || bench.staging.rights.resize) && (!isOrigin || origins);
            cells.push_back({prefix + std::string(field.key), shortCaption(field.key), field.key, &(shape.*field.value),
                             isSize, editable});
        }
        changed = drawRow(column, shell, bench,
                          index == scene.a   ? "A"
                          : index == scene.b ? "B"
                                             : "#",
                          inkOf(scene, index), cells, shape) ||
                  changed;
    }
    if (scene.motion && scene.hasPair()) {
        Vec2& velocity = scene.motion->velocity;
        const std::vector<Cell> cells{{"velocity.x", "velocity", "velocity_x", &velocity.x, false, !bench.frozen},
                                      {"velocity.y", "", "velocity_y", &velocity.y, false, !bench.frozen}};
        changed = drawRow(column, shell, bench, "A", Ink::A, cells, scene.shapeA()) || changed;
    }
    return changed;
}

}  // namespace hitbox
