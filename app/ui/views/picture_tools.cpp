#include "ui/views/picture_tools.h"

#include "base/number.h"
#include "base/text.h"
#include "base/unicode.h"
#include "scene/editing.h"
#include "scene/picture_editing.h"
#include "scene/picture_file.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

/// Offers the opaque pixels and the whole picture, and each kind of shape that could cover them.
void drawHitboxOffers(Column& column, History<Scene>& history, size_t index) {
    const SceneShape entry = history.now().shapes[index];
    const auto offer = [&](const std::string& id, const std::string& label, const SceneShape& fitted, bool selected) {
        if (!button(column, id, label, {.selected = selected, .role = ControlRole::Choice}) || selected) return;
        history.commit();
        history.now().shapes[index] = fitted;
        history.commit();
    };
    const Bounds opaque = entry.picture->opaqueBoundsOn(entry.shape);
    const SceneShape tight = withHitboxAround(entry, entry.shape, opaque);
    const SceneShape whole = withHitboxAround(entry, entry.shape, entry.picture->frameOn(entry.shape));
    if (hasSize(entry.shape)) {
        column.note(tr("The hitbox covers"));
        offer("picture.opaque", tr("What is opaque"), tight, tight.shape == entry.shape);
        offer("picture.whole", tr("The whole picture"), whole, whole.shape == entry.shape);
    }
    column.note(tr("The hitbox's shape"));
    for (const Shape& kind : blankShapes()) {
        if (hasSize(kind))
            offer(fmt::format("picture.as.{}", namesOf(kind).id), tr(namesOf(kind).noun),
                  withHitboxAround(entry, kind, opaque), areSameKind(kind, entry.shape));
    }
    column.endRow();
}

}  // namespace

std::optional<std::string> PictureTools::typedIn(Column& column, History<Scene>& history, const Control& control,
                                                 double width) {
    Ui& ui = column.ui;
    const FontRole role = control.role == ControlRole::NumberField ? FontRole::Mono : FontRole::Small;
    const FieldEvent event = fields_.field(ui, control, column.place({width, controlHeight(ui)}), role);
    if (event.entered) history.commit();
    if (!event.changed) return std::nullopt;
    if (std::exchange(typingIn_, control.id) != control.id) history.commit();
    // Each keystroke starts again from the scene as it was, so text that is no number leaves the old value.
    history.cancel();
    return event.text;
}

void PictureTools::finishTyping(const Ui& ui, History<Scene>& history) {
    if (typingIn_.empty() || ui.hasFocus(typingIn_)) return;
    typingIn_.clear();
    history.commit();
}

void PictureTools::drawPlacement(Column& column, History<Scene>& history, size_t index) {
    const double third = std::floor((column.width() - column.ui.em(0.8)) / 3);
    const auto picture = [&]() -> Picture& { return *history.now().shapes[index].picture; };
    const auto number = [&](const char* id, const std::string& label, double value) -> std::optional<double> {
        const auto text = typedIn(column, history, {id, ControlRole::NumberField, label, exactNumber(value)}, third);
        const std::optional<double> typed = text ? parseTypedNumber(*text) : std::nullopt;
        return typed && std::abs(*typed) <= kMaxCoordinate ? typed : std::nullopt;
    };
    column.note(tr("The picture's offset x, y and width"));
    if (const auto x = number("picture.x", tr("The picture's offset across"), picture().offset.x))
        picture().offset.x = *x;
    if (const auto y = number("picture.y", tr("The picture's offset down"), picture().offset.y))
        picture().offset.y = *y;
    if (const auto width = number("picture.width", tr("The picture's width"), picture().size.x); width > 0.0) {
        const Vec2 pixels = picture().image.size();
        picture().size = {*width, std::min(tidy(*width * pixels.y / pixels.x), kMaxCoordinate)};
    }
    column.note(tr("What it shows, for screen readers"));
    const Control alt{"picture.alt", ControlRole::TextField, tr("What the picture shows"), picture().alt};
    if (const auto text = typedIn(column, history, alt, column.width()))
        picture().alt = trimmed(firstCodePoints(oneLine(*text), kMaxAltLength));
    column.endRow();
}

PictureTools::Request PictureTools::draw(Column& column, History<Scene>& history, size_t index) {
    const std::optional<Picture> picture = history.now().shapes[index].picture;
    if (!picture) return button(column, "picture.choose", tr("Picture…")) ? Request::Choose : Request::None;

    column.heading(tr("Picture"));
    const Image& image = picture->image;
    column.text(column.ui.fitted(tr("{1} × {2} · {0}", image.name(), image.size().x, image.size().y), FontRole::Small,
                                 column.width()),
                FontRole::Small);
    column.gap(0.2);
    if (button(column, "picture.flip", tr("Flip"), {.selected = picture->flipped})) {
        history.commit();
        flip(history.now().shapes[index]);
        history.commit();
    }
    const bool removes = button(column, "picture.remove", tr("Remove"), {.spoken = tr("Remove the picture")});
    drawHitboxOffers(column, history, index);
    drawPlacement(column, history, index);
    return removes ? Request::Remove : Request::None;
}

}  // namespace hitbox
