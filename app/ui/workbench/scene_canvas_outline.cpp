#include "base/number.h"
#include "figure/annotations.h"
#include "scene/outcome.h"
#include "ui/workbench/inspector.h"
#include "ui/workbench/scene_canvas.h"
#include "ui/workbench/verdict_card.h"

// The canvas's shapes for a screen reader: each can be read, chosen, and changed by its numbers.

namespace hitbox {
namespace {

/// Enough for any kind but a polygon, whose other corners come when it is chosen.
constexpr size_t kMostNumbersUnchosen = 7;

std::string outlineIdOf(size_t shape, std::string_view field = {}) {
    return fmt::format("shape.{}.{}", shape, field);
}

std::vector<size_t> outlinedShapes(const Bench& bench, std::optional<size_t> selected) {
    const Scene& scene = bench.scene();
    const std::vector<size_t>& hidden = bench.staging.rights.hidden;
    std::vector<size_t> shapes;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const bool matters = index == scene.a || index == scene.b || index == selected;
        const bool fits = shapes.size() < kHandfulOfShapes && scene.singlesOut(index);
        if ((matters || fits) && std::count(hidden.begin(), hidden.end(), index) == 0) shapes.push_back(index);
    }
    return shapes;
}

bool isSecret(const Bench& bench, const Secrets& secrets, size_t index, const ShapeField& field) {
    return secrets.hides(fmt::format("{}.{}", valuePrefixOf(bench.scene(), index), field.key));
}

std::vector<ShapeField> changeableFields(const Bench& bench, const Secrets& secrets, size_t index) {
    const Staging& staging = bench.staging;
    const Shape& shape = bench.scene().shapes[index].shape;
    const bool origins = bench.exploring || staging.overlays.has(Overlay::Origins);
    std::vector<ShapeField> fields;
    for (const ShapeField& field : staging.rights.turn ? settableFields(shape) : fieldsOf(shape)) {
        if (mayChange(field, staging.rights, origins) && !isSecret(bench, secrets, index, field))
            fields.push_back(field);
    }
    return fields;
}

std::string shapeInWords(const Bench& bench, const Secrets& secrets, size_t index) {
    const Shape& shape = bench.scene().shapes[index].shape;
    std::string numbers;
    for (const ShapeField& field : writtenFields(shape)) {
        const std::string number = isSecret(bench, secrets, index, field) ? "?" : exactNumber(numberIn(shape, field));
        numbers += fmt::format("{}{} {}", numbers.empty() ? "" : ", ", field.key, number);
    }
    const std::string sentence = tr(sentencesOf(shape).description, bench.scene().nameOf(index), numbers);
    return bench.scene().world ? tr("At the start: {}", sentence) : sentence;
}

/// Where it has moved to or, after any other change, all its numbers.
std::string spokenChange(const Bench& bench, size_t index, const Shape& before) {
    const Shape& shape = bench.scene().shapes[index].shape;
    const Secrets secrets = bench.secrets();
    const std::span<const ShapeField> fields = fieldsOf(shape);
    const bool hasSecret = std::any_of(fields.begin(), fields.end(),
                                       [&](const ShapeField& field) { return isSecret(bench, secrets, index, field); });
    const bool onlyMoved = placedAt(before, position(shape)) == shape;
    if (hasSecret || !onlyMoved) return shapeInWords(bench, secrets, index);
    return tr("{} is at {}, {}.", bench.scene().nameOf(index), exactNumber(position(shape).x),
              exactNumber(position(shape).y));
}

/// In a world it has moved on from where the scene has it.
Shape shapeOnShow(const Scene& scene, size_t index, const WorldMoment& moment) {
    const Timeline* timeline = moment.timeline;
    if (timeline == nullptr || index >= timeline->state().bodies.size()) return scene.shapes[index].shape;
    return timeline->world().shapeAt(index, timeline->state().bodies[index].position);
}

}  // namespace

void SceneCanvas::followRequest(Ui& ui, const Bench& bench) {
    if (!ui.input().request) return;
    const Secrets secrets = bench.secrets();
    for (const size_t index : outlinedShapes(bench, selected)) {
        if (!bench.canEdit(index)) continue;
        const auto choose = [&] {
            selected = index;
            chosen_.reset();
            ui.focusOn("canvas", ControlRole::Canvas);
        };
        if (ui.requestTo(outlineIdOf(index)) != nullptr) return choose();
        for (const ShapeField& field : changeableFields(bench, secrets, index)) {
            const ControlRequest* request = ui.requestTo(outlineIdOf(index, field.key));
            if (request == nullptr) continue;
            choose();
            spokenShape_ = {index, bench.scene().shapes[index].shape};
            if (request->action != ControlRequest::Action::Edit) return;
            refusal_.clear();
            try {
                setTypedField(bench.scene().shapes[index], field, typedCoordinate(request->text), bench.staging);
            } catch (const InputError& error) {
                refusal_ = error.what();
            }
            bench.history.commit();
            return keepInSight(bench.scene());
        }
    }
}

void SceneCanvas::outlineShapes(Ui& ui, const Bench& bench, const WorldMoment& moment) const {
    Outliner& outline = ui.outliner;
    if (!outline.active()) return;
    const Scene& scene = bench.scene();
    const Secrets secrets = bench.secrets();
    const std::vector<size_t> shapes = outlinedShapes(bench, selected);
    const size_t count = scene.shapes.size() - bench.staging.rights.hidden.size();
    if (shapes.size() < count) {
        outline.add({.role = OutlineRole::Text,
                     .name = trn("There is {} shape.", "There are {} shapes.", count),
                     .box = Bounds::around(area_.topLeft())});
    }
    for (const size_t index : shapes) {
        const Shape& shape = scene.shapes[index].shape;
        const Bounds place = bounds(shapeOnShow(scene, index, moment));
        const auto onScreen = [&](Vec2 point) { return area_.nearestTo(area_.topLeft() + view_.toPixels(point)); };
        // A point must still be large enough for a finger to find.
        const Bounds box = Bounds::around(onScreen(place.topLeft()))
                               .joined(Bounds::around(onScreen(place.bottomRight())))
                               .joined(Bounds::around(onScreen(place.centre())).grown(ui.em(0.6)));
        const std::string words = shapeInWords(bench, secrets, index);
        if (!bench.canEdit(index)) {
            outline.add({.role = OutlineRole::Picture, .target = outlineIdOf(index), .name = words, .box = box});
            continue;
        }
        // The numbers are in the group's name, since a name that changes under the focus is read out each time.
        const OutlineGroup group(outline, {.target = outlineIdOf(index), .name = words, .box = box});
        outline.add({.role = OutlineRole::CanvasShape,
                     .target = outlineIdOf(index),
                     .name = tr("Move {}", scene.nameOf(index)),
                     .description = tr("The arrow keys move it, and ten times as far with Shift."),
                     .box = box});
        if (selected == index && ui.hasFocus("canvas")) outline.focusLast();
        std::vector<ShapeField> fields = changeableFields(bench, secrets, index);
        if (selected != index && fields.size() > kMostNumbersUnchosen) fields.resize(kMostNumbersUnchosen);
        for (const ShapeField& field : fields) {
            outline.add({.role = OutlineRole::Number,
                         .target = outlineIdOf(index, field.key),
                         .name = tr("{} of {}", field.key, scene.nameOf(index)),
                         .value = exactNumber(numberIn(shape, field)),
                         .box = box});
        }
    }
}

void SceneCanvas::announceEdits(Ui& ui, const Bench& bench) {
    if (ui.pointerDown()) {
        // A drag is told when it ends, from where the shape was taken up.
        if (selected && (!spokenShape_ || spokenShape_->first != *selected))
            spokenShape_ = {*selected, bench.scene().shapes[*selected].shape};
        return;
    }
    if (!ui.keyRepeating()) {
        const std::string edit = spoken(bench);
        if (std::exchange(spokenEdit_, edit) != edit) ui.host.announce("editing", edit);
    }
    const Scene& scene = bench.scene();
    const bool judged = verdictIsOnShow && !bench.concealed && scene.isAboutItsPair();
    // The last words linger in the page, where they could be read after the answer has been hidden.
    if (!spokenOutcome_ || (!judged && !spokenOutcome_->headline.empty())) {
        spokenOutcome_.emplace();
        ui.host.announce("move", "");
    }
    if (!selected) return spokenShape_.reset();
    const std::pair now{*selected, scene.shapes[*selected].shape};
    if (now == spokenShape_) return;
    const VerdictText outcome = judged ? describeOutcome(scene, bench.staging.checks) : VerdictText{};
    // A held key is heard only where the verdict flips, and when it is let go.
    if (ui.keyRepeating() && outcome.headline == spokenOutcome_->headline) return;
    const bool reasonIsNew = spokenOutcome_->summary != outcome.summary;
    spokenOutcome_ = outcome;
    const auto before = std::exchange(spokenShape_, now);
    if (!before || before->first != now.first) return;
    const std::string change = spokenChange(bench, now.first, before->second);
    const bool givesReason = reasonIsNew && !outcome.summary.empty() && showsNumbersOfVerdict(bench.staging);
    ui.host.announce("move", givesReason ? tr("{} Now {}.", change, outcome.summary) : change);
}

}  // namespace hitbox
