#include "ui/workbench/inspector.h"

#include "base/number.h"
#include "scene/picture_editing.h"
#include "scene/shape_text.h"
#include "shapes/shape.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

std::string shortCaption(std::string_view key) {
    if (key == "origin_x") return tr("origin");
    if (key == "origin_y") return "";
    if (key == "angle") return tr("angle");
    const bool isWord = key == "width" || key == "height" || key == "radius";
    return std::string(isWord ? key.substr(0, 1) : key);
}

void drawTag(Column& column, std::string_view tag, Ink ink) {
    const Bounds box = column.place({column.ui.em(0.9), column.ui.target(1.6)});
    column.ui.write(tag, {box.left, box.centre().y}, FontRole::SmallBold, ink);
}

}  // namespace

bool mayChange(const ShapeField& field, const EditRights& rights, bool origins) {
    switch (field.role) {
        case ShapeField::Role::Position: return field.index < 2 || rights.corners;
        case ShapeField::Role::Size: return rights.resize;
        case ShapeField::Role::Origin: return origins;
        case ShapeField::Role::Angle: return rights.turn;
        case ShapeField::Role::Heading: break;
    }
    return rights.allows(Knob::Role::Aim);
}

double typedCoordinate(const std::string& text) {
    const std::optional<double> number = parseTypedNumber(text);
    if (!number) throw InputError(whyNotANumber(text));
    if (std::abs(*number) > kMaxCoordinate)
        throw InputError(tr("{} is beyond the limit of ±1,000,000.", exactNumber(*number)));
    return *number;
}

void setTypedField(SceneShape& entry, const ShapeField& field, double value, const Staging& staging) {
    Shape typed = entry.shape;
    numberIn(typed, field) = value;
    const bool movesCorner = field.role == ShapeField::Role::Position && !haveSameCorners(typed, entry.shape);
    // Where the corners are fixed, the first stands for the whole shape.
    if (movesCorner && !staging.rights.corners) {
        entry.shape = limitedOr(placedAt(entry.shape, position(typed)), entry.shape);
        return;
    }
    if (const std::string fault = shapeFault(typed); !fault.empty()) throw InputError(fault);
    if (movesCorner) return reform(entry, typed);
    entry.shape =
        field.role == ShapeField::Role::Origin ? withOrigin(entry.shape, origin(typed), staging.originEdit) : typed;
}

std::vector<Inspector::Cell> Inspector::shapeCells(const Bench& bench, size_t index, const std::string& idPrefix,
                                                   bool selected) {
    const Shape& shape = bench.scene().shapes[index].shape;
    const bool origins = bench.staging.overlays.has(Overlay::Origins) || (bench.exploring && selected);
    std::vector<Cell> cells;
    for (const ShapeField& field : bench.staging.rights.turn ? settableFields(shape) : fieldsOf(shape)) {
        if (field.role == ShapeField::Role::Origin && !origins && origin(shape) == Vec2{}) continue;
        cells.push_back({.id = idPrefix + std::string(field.key),
                         .label = tr(msg("width of a shape", "{} of {}"), field.key, bench.scene().nameOf(index)),
                         .caption = shortCaption(field.key),
                         .value = numberIn(shape, field),
                         .editable = bench.canEdit(index) && mayChange(field, bench.staging.rights, origins),
                         .apply = [index, field, &staging = bench.staging](Scene& scene, double typed) {
                             setTypedField(scene.shapes[index], field, typed, staging);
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

size_t Inspector::drawCornerPicker(Column& column, const Bench& bench, SceneCanvas& canvas, size_t index,
                                   const std::string& idPrefix) {
    const size_t count = cornersOf(bench.scene().shapes[index].shape).size();
    size_t& corner = cornerInRow_[idPrefix];
    corner = (canvas.selected == index ? canvas.chosenCorner().value_or(corner) : corner) % count;
    const size_t before = corner;
    const std::string name = bench.scene().nameOf(index);
    if (iconButton(column, idPrefix + "corner.previous", Icon::Left,
                   {.quiet = true, .spoken = tr("Previous corner of {}", name)}))
        corner = (corner + count - 1) % count;
    const Bounds box = column.place(
        {column.ui.widthOf(tr("corner {} of {}", count, count), FontRole::Small), controlHeight(column.ui)});
    column.ui.write(tr("corner {} of {}", before + 1, count), {box.left, box.centre().y}, FontRole::Small, Ink::Muted);
    if (iconButton(column, idPrefix + "corner.next", Icon::Right,
                   {.quiet = true, .spoken = tr("Next corner of {}", name)}))
        corner = (corner + 1) % count;
    if (corner != before && bench.canEdit(index) && bench.staging.rights.corners) canvas.chooseCorner(index, corner);
    return corner;
}

void Inspector::drawShape(Column& column, const Bench& bench, SceneCanvas& canvas, size_t index,
                          const std::string& idPrefix) {
    const Scene& scene = bench.scene();
    const Ink ink = scene.world ? Ink::Muted : inkOf(scene, index);
    std::string_view tag = "#";
    if (index == scene.a || index == scene.b) tag = index == scene.a ? "A" : "B";
    if (!scene.world) drawTag(column, tag, ink);
    const std::vector<Cell> cells = shapeCells(bench, index, idPrefix, !scene.world && canvas.selected == index);
    // A question may be about any of the corners, and its numbers take less room.
    const size_t mostListed = bench.frozen ? 6 : kFewestCorners;
    if (!takesCorners(scene.shapes[index].shape) || cells.size() <= 2 * mostListed)
        return drawCells(column, bench, ink, cells);
    drawCells(column, bench, ink,
              std::span(cells).subspan(2 * drawCornerPicker(column, bench, canvas, index, idPrefix), 2));
}

void Inspector::drawCells(Column& column, const Bench& bench, Ink ink, std::span<const Cell> cells) {
    Ui& ui = column.ui;
    const Secrets secrets = bench.secrets();
    const double height = ui.target(1.6);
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

void Inspector::drawRow(Column& column, const Bench& bench, std::string_view tag, Ink ink,
                        const std::vector<Cell>& cells) {
    if (!tag.empty()) drawTag(column, tag, ink);
    drawCells(column, bench, ink, cells);
}

bool Inspector::draw(Column& column, Shell& shell, const Bench& bench, SceneCanvas& canvas) {
    const size_t count = bench.scene().shapes.size();
    const size_t selected = canvas.selected.value_or(count);
    if (bench.scene().world) {
        if (selected < count) drawShape(column, bench, canvas, selected, "selected.");
        return finishTyping(column.ui, shell, bench);
    }
    const size_t a = bench.scene().a;
    const size_t b = bench.scene().b;
    if (a < count) drawShape(column, bench, canvas, a, "a.");
    if (b < count) drawShape(column, bench, canvas, b, "b.");
    if (selected < count && selected != a && selected != b) drawShape(column, bench, canvas, selected, "selected.");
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
