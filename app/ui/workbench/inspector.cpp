#include "ui/workbench/inspector.h"

#include "base/number.h"
#include "scene/shape_text.h"
#include "shapes/shape.h"

namespace hitbox {
namespace {

std::string shortCaption(std::string_view key) {
    if (key == "origin_x") return tr("origin");
    return std::string(key == "origin_y" ? "" : key.substr(0, 1));
}

double typedCoordinate(const std::string& text) {
    const std::optional<double> number = parseTypedNumber(text);
    if (!number) throw InputError(whyNotANumber(text));
    if (std::abs(*number) > kMaxCoordinate)
        throw InputError(tr("{} is beyond the limit of ±1,000,000.", exactNumber(*number)));
    return *number;
}

Shape withTypedField(const Shape& shape, const ShapeField& field, double value, OriginEdit originEdit) {
    Shape typed = shape;
    numberIn(typed, field) = value;
    if (const std::string fault = shapeFault(typed); !fault.empty()) throw InputError(fault);
    return field.role == ShapeField::Role::Origin ? withOrigin(shape, origin(typed), originEdit) : typed;
}

}  // namespace

std::vector<Inspector::Cell> Inspector::shapeCells(const Bench& bench, size_t index, const std::string& idPrefix,
                                                   bool selected) {
    const Shape& shape = bench.scene().shapes[index].shape;
    const bool origins = bench.staging.overlays.has(Overlay::Origins) || (bench.exploring && selected);
    std::vector<Cell> cells;
    for (const ShapeField& field : fieldsOf(shape)) {
        const bool isSize = field.role == ShapeField::Role::Size;
        const bool isOrigin = field.role == ShapeField::Role::Origin;
        if (isOrigin && !origins && origin(shape) == Vec2{}) break;
        cells.push_back(
            {.id = idPrefix + std::string(field.key),
             .label = tr("{} of {}", field.key, bench.scene().nameOf(index)),
             .caption = shortCaption(field.key),
             .value = numberIn(shape, field),
             .editable = bench.canEdit(index) && (!isSize || bench.staging.rights.resize) && (!isOrigin || origins),
             .apply = [index, field, originEdit = bench.staging.originEdit](Scene& scene, double typed) {
                 scene.shapes[index].shape = withTypedField(scene.shapes[index].shape, field, typed, originEdit);
             }});
    }
    return cells;
}

std::vector<Inspector::Cell> Inspector::velocityCells(const Bench& bench) {
    const Vec2 velocity = bench.scene().motion->velocity;
    return {{"velocity.x", tr("Velocity across"), tr("velocity"), velocity.x, !bench.frozen,
             [](Scene& scene, double typed) { scene.motion->velocity.x = typed; }},
            {"velocity.y", tr("Velocity down"), "", velocity.y, !bench.frozen,
             [](Scene& scene, double typed) { scene.motion->velocity.y = typed; }}};
}

void Inspector::follow(const Bench& bench, const Cell& cell, const std::string& text) {
    if (std::exchange(typingIn_, cell.id) != cell.id) bench.history.commit();
    // Each keystroke starts again from the scene as it was, so text that is no number leaves the old value.
    bench.history.cancel();
    refusal_.clear();
    try {
        cell.apply(bench.scene(), typedCoordinate(text));
    } catch (const InputError& error) {
        refusal_ = error.what();
    }
}

void Inspector::drawRow(Column& column, const Bench& bench, std::string_view tag, Ink ink,
                        const std::vector<Cell>& cells) {
    Ui& ui = column.ui;
    const Secrets secrets = bench.secrets();
    const double height = ui.target(1.6);
    if (!tag.empty()) {
        const Bounds tagBox = column.place({ui.em(0.9), height});
        ui.write(tag, {tagBox.left, tagBox.centre().y}, FontRole::SmallBold, ink);
    }
    for (const Cell& cell : cells) {
        const std::string shown =
            bench.frozen ? secrets.shown(cell.id, exactNumber(cell.value)) : exactNumber(cell.value);
        const double captionWidth =
            cell.caption.empty() ? 0 : std::max(ui.em(0.6), ui.widthOf(cell.caption, FontRole::Small)) + ui.em(0.25);
        const double fieldWidth =
            std::clamp(ui.widthOf(shown, FontRole::Mono) + ui.em(0.7), ui.em(bench.frozen ? 2 : 3.25), ui.em(8));
        // A cell without a caption is the second of a pair, and the two wrap together.
        const bool pairs = &cell != &cells.back() && (&cell + 1)->caption.empty();
        if (pairs && captionWidth + 2 * fieldWidth + ui.margin(0.35) > column.roomInRow()) column.endRow();
        const Bounds box = column.place({captionWidth + fieldWidth, height});
        const Bounds field{box.left + captionWidth, box.top, box.right, box.bottom};
        ui.write(cell.caption, {box.left, box.centre().y}, FontRole::Small, Ink::Muted);
        const Control control{.id = cell.id,
                              .role = ControlRole::NumberField,
                              .label = cell.label,
                              .value = shown,
                              .enabled = cell.editable};
        if (!cell.editable) {
            ui.interact(control, field);
            ui.write(ui.fitted(shown, FontRole::Mono, field.width() - ui.em(0.3)),
                     {field.left + ui.em(0.3), box.centre().y}, FontRole::Mono, ink);
            continue;
        }
        const FieldEvent event = fields_.field(ui, control, field);
        if (event.changed) follow(bench, cell, event.text);
        entered_ = entered_ || event.entered;
    }
    column.endRow();
}

bool Inspector::draw(Column& column, Shell& shell, const Bench& bench, std::optional<size_t> selected) {
    const size_t count = bench.scene().shapes.size();
    if (bench.scene().world) {
        if (selected && *selected < count)
            drawRow(column, bench, "", Ink::Muted, shapeCells(bench, *selected, "selected.", /*selected=*/false));
        return finishTyping(column.ui, shell, bench);
    }
    const size_t a = bench.scene().a;
    const size_t b = bench.scene().b;
    if (a < count) drawRow(column, bench, "A", Ink::A, shapeCells(bench, a, "a.", selected == a));
    if (b < count) drawRow(column, bench, "B", Ink::B, shapeCells(bench, b, "b.", selected == b));
    if (selected && *selected < count && selected != a && selected != b)
        drawRow(column, bench, "#", Ink::Muted, shapeCells(bench, *selected, "selected.", /*selected=*/true));
    if (bench.scene().motion && bench.scene().hasPair()) drawRow(column, bench, "A", Ink::A, velocityCells(bench));
    return finishTyping(column.ui, shell, bench);
}

bool Inspector::finishTyping(const Ui& ui, Shell& shell, const Bench& bench) {
    const bool left = std::exchange(entered_, false) || !ui.hasFocus(typingIn_);
    if (typingIn_.empty() || !left) return false;
    typingIn_.clear();
    bench.history.commit();
    if (!refusal_.empty()) shell.notify(std::exchange(refusal_, {}));
    return true;
}

}  // namespace hitbox
