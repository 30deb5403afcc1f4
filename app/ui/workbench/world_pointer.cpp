#include "ui/workbench/world_pointer.h"

#include "figure/world_figure.h"
#include "shapes/contact.h"
#include "ui/toolkit/imgui_vec.h"

namespace hitbox {
namespace {

std::optional<size_t> velocityTipNear(const Bench& bench, const Timeline& timeline, Vec2 point, double reach,
                                      std::optional<size_t> selected) {
    const World& world = timeline.world();
    if (timeline.step() > 0) return std::nullopt;
    for (const size_t index : world.movers()) {
        const Body& body = world.body(index);
        const bool drawn =
            body.velocity != Vec2{} && !body.isSteered() && (world.movers().size() <= kFewMovers || selected == index);
        const Vec2 tip = centre(world.shape(index)) + body.velocity * stepsInAnArrow(world.settings());
        if (drawn && bench.canEdit(index) && length(tip - point) <= reach) return index;
    }
    return std::nullopt;
}

std::optional<size_t> movedShapeNear(const Timeline& timeline, Vec2 point, double reach) {
    const World& world = timeline.world();
    const auto covers = [&](const Shape& shape) { return pushOut(makePoint(point.x, point.y), shape).depth >= -reach; };
    for (const size_t index : world.movers()) {
        const BodyState& body = timeline.state().bodies[index];
        if (!body.gone && covers(world.shapeAt(index, body.position)) && !covers(world.shape(index))) return index;
    }
    return std::nullopt;
}

/// To the power of ten that is a few pixels of the arrow.
Vec2 velocityFor(Vec2 arrow, double steps, double zoom) {
    const double grain = std::min(1.0, std::pow(10, std::ceil(std::log10(1.5 / (zoom * steps)))));
    const auto rounded = [&](double part) {
        return std::clamp(tidy(std::round(part / steps / grain) * grain), -kMaxCoordinate, kMaxCoordinate);
    };
    return {rounded(arrow.x), rounded(arrow.y)};
}

}  // namespace

void WorldPointer::paintWithKeys(Ui& ui, const Bench& bench, TileMap& tiles, Tile tile) {
    if (!ui.hasFocus("canvas")) return;
    const auto along = [&](Key less, Key more) {
        if (ui.takeKey(less, {}, Repeats::Yes)) return -1;
        return ui.takeKey(more, {}, Repeats::Yes) ? 1 : 0;
    };
    const TilePlace by{along(Key::Left, Key::Right), along(Key::Up, Key::Down)};
    const TilePlace from = brushPlace_.value_or(TilePlace());
    if (by != TilePlace()) {
        brushPlace_ = TilePlace{std::clamp(from.column + by.column, 0, kMaxTilesAcross - 1),
                                std::clamp(from.row + by.row, 0, kMaxTilesAcross - 1)};
    }
    if (!ui.takeKey(Key::Space) && !ui.takeKey(Key::Enter)) return;
    brushPlace_ = from;
    tiles.paint(from, tile);
    bench.history.commit();
}

void WorldPointer::paint(Ui& ui, const Touch& touch, const Bench& bench, TileMap& tiles, Tile tile) {
    if (touch.state.pressed) last_ = touch.point;
    if (touch.point != last_ || touch.state.pressed)
        brushPlace_ = touch.state.hovered || holds_ ? tiles.placeOf(touch.point) : std::nullopt;
    if (holds_) {
        // A quick hand crosses several tiles in a frame.
        const int parts =
            static_cast<int>(std::min(4.0 * kMaxTilesAcross, 2 * length(touch.point - last_) / tiles.size)) + 1;
        for (int part = 0; part <= parts; ++part) {
            if (const auto place = tiles.placeOf(last_ + (touch.point - last_) * part / parts))
                tiles.paint(*place, tile);
        }
    }
    last_ = touch.point;
    paintWithKeys(ui, bench, tiles, tile);
}

bool WorldPointer::follow(Ui& ui, const Touch& touch, const Bench& bench, const Timeline& timeline,
                          std::optional<size_t>& selected) {
    Scene& scene = bench.scene();
    if (holds_ && (!touch.state.held || !scene.world)) {
        holds_ = false;
        bench.history.commit();
    }
    if (!scene.world || bench.frozen) return false;
    if (brush && !holds_ && ui.shortcut(Key::Escape)) brush.reset();
    const double reach = (ui.scale().touch ? 18 : 9) * ui.labelMetrics().pen() / touch.zoom;
    const bool pressed = touch.state.pressed && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (pressed) {
        bench.history.commit();
        aimed_ = brush || !aims ? std::nullopt : velocityTipNear(bench, timeline, touch.point, reach, selected);
        const std::optional<size_t> picked = aimed_ ? aimed_ : movedShapeNear(timeline, touch.point, reach / 2);
        holds_ = brush ? scene.world->tiles.placeOf(touch.point).has_value() : picked.has_value();
        if (holds_) selected = brush ? std::nullopt : picked;
        last_ = touch.point;
    }
    if (brush) {
        paint(ui, touch, bench, scene.world->tiles, *brush);
    } else if (holds_ && aimed_ && *aimed_ < scene.shapes.size() && touch.point != std::exchange(last_, touch.point)) {
        SceneShape& entry = scene.shapes[*aimed_];
        entry.body.velocity = velocityFor(touch.point - centre(entry.shape), stepsInAnArrow(*scene.world), touch.zoom);
    }
    return holds_;
}

}  // namespace hitbox
