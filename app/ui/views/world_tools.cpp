#include "ui/views/world_tools.h"

#include "base/number.h"
#include "scene/world_file.h"
#include "scene/world_scene.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

double typedWithin(double typed, double low, double high) {
    if (typed < low || typed > high)
        throw InputError(tr("That number must be from {} to {}.", exactNumber(low), exactNumber(high)));
    return typed;
}

struct BodyNumber {
    std::string_view key;
    Message caption;
    double Body::*member;
    double low = 0;
    double high = kMaxCoordinate;
};

Inspector::Cell cellOf(const Scene& scene, size_t index, const BodyNumber& number) {
    return {.id = fmt::format("body.{}", number.key),
            .label = tr(number.caption),
            .caption = tr(number.caption),
            .value = scene.shapes[index].body.*number.member,
            .apply = [index, number](Scene& edited, double typed) {
                edited.shapes[index].body.*number.member = typedWithin(typed, number.low, number.high);
            }};
}

/// To give a fixed shape a velocity is to want it to move.
std::vector<Inspector::Cell> velocityCellsOf(const Scene& scene, size_t index) {
    const auto setter = [index](double Vec2::*part) {
        return [index, part](Scene& edited, double typed) {
            Body& body = edited.shapes[index].body;
            body.velocity.*part = typed;
            if (!body.moves() && typed != 0) body.response = Response::Slide;
        };
    };
    const Vec2 velocity = scene.shapes[index].body.velocity;
    return {{"body.velocity.x", tr("Velocity across"), tr("velocity"), velocity.x, true, setter(&Vec2::x)},
            {"body.velocity.y", tr("Velocity down"), "", velocity.y, true, setter(&Vec2::y)}};
}

template <class Change>
auto worldSetter(Change change) {
    return [change](Scene& edited, double typed) {
        if (edited.world) change(*edited.world, typed);
    };
}

bool drawResponses(Column& column, Body& body) {
    constexpr std::array kResponses{msg("response to a contact", "Fixed"), msg("response to a contact", "Stop"),
                                    msg("response to a contact", "Slide"), msg("response to a contact", "Bounce"),
                                    msg("response to a contact", "Cross")};
    size_t chosen = body.response ? static_cast<size_t>(*body.response) + 1 : 0;
    if (!choice(column, "body.response", kResponses, chosen)) return false;
    body.response = chosen == 0 ? std::nullopt : std::optional(static_cast<Response>(chosen - 1));
    if (!body.moves()) body = {.vanishes = body.vanishes};
    return true;
}

/// A jump needs something to bring it down.
bool drawSteering(Column& column, Body& body, WorldSettings& settings) {
    constexpr std::array kSteerings{msg("No"), msg("Top-down"), msg("Run and jump"), msg("Paddle")};
    column.caption(tr("Steer"));
    if (!choiceOf(column, "body.steer", kSteerings, body.steering)) return false;
    if (body.steering == Steering::None) return true;
    body.velocity = {};
    if (body.response != Response::Cross) body.response = Response::Slide;
    if (body.steering == Steering::RunAndJump && settings.gravity == Vec2{}) settings.gravity = {0, 0.5};
    return true;
}

}  // namespace

void WorldTools::drawSwitch(Column& column, const Bench& bench, Workbench& workbench) {
    bool isWorld = bench.scene().world.has_value();
    if (!checkBox(column, "world", tr("Make it a world that moves"), isWorld)) return;
    bench.history.commit();
    (isWorld ? makeWorld : unmakeWorld)(bench.scene());
    bench.history.commit();
    workbench.reset();
    if (isWorld && bench.scene().hasPair()) workbench.canvas.selected = bench.scene().a;
}

void WorldTools::drawBody(Column& column, const Bench& bench, size_t index) {
    Scene& scene = bench.scene();
    if (!scene.world) return;
    Body& body = scene.shapes[index].body;
    bool changed = drawResponses(column, body);
    column.endRow();
    changed = drawSteering(column, body, *scene.world) || changed;
    column.endRow();
    if (body.moves()) changed = checkBox(column, "body.floats", tr("Floats"), body.floats) || changed;
    changed = checkBox(column, "body.vanishes", tr("Vanishes when hit"), body.vanishes) || changed;
    column.endRow();
    if (changed) bench.history.commit();

    // Typing replaces the scene, so `body` is not used once a field has been drawn.
    std::vector<Inspector::Cell> cells = body.isSteered()
                                             ? std::vector{cellOf(scene, index, {"speed", msg("speed"), &Body::speed})}
                                             : velocityCellsOf(scene, index);
    if (body.isSteered() && body.steering == Steering::RunAndJump)
        cells.push_back(cellOf(scene, index, {"jump", msg("jump"), &Body::jump}));
    if (body.response == Response::Bounce) {
        cells.push_back(cellOf(scene, index, {"bounciness", msg("bounciness"), &Body::bounciness, 0, 1}));
        cells.push_back(cellOf(scene, index, {"mass", msg("mass"), &Body::mass, kLeastMass}));
    }
    numbers_.drawRow(column, bench, "", Ink::Text, cells);
}

void WorldTools::drawWorld(Column& column, const Bench& bench, Workbench& workbench) {
    const std::optional<WorldSettings>& world = bench.scene().world;
    if (!world) return;
    const std::vector<Inspector::Cell> cells{
        {"world.gravity.x", tr("Gravity across"), tr("gravity"), world->gravity.x, true,
         worldSetter([](WorldSettings& settings, double typed) { settings.gravity.x = typed; })},
        {"world.gravity.y", tr("Gravity down"), "", world->gravity.y, true,
         worldSetter([](WorldSettings& settings, double typed) { settings.gravity.y = typed; })},
        {"world.tile_size", tr("tile size"), tr("tile size"), world->tiles.size, true,
         worldSetter([](WorldSettings& settings, double typed) {
             settings.tiles.size = typedWithin(typed, kLeastTileSize, kMostTileSize);
         })}};
    column.heading(tr("World"));
    numbers_.drawRow(column, bench, "", Ink::Text, cells);

    constexpr std::array kBrushes{std::tuple(Tile::Solid, "solid", msg("Solid")),
                                  std::tuple(Tile::OneWay, "one-way", msg("One-way")),
                                  std::tuple(Tile::Empty, "erase", msg("Erase"))};
    std::optional<Tile>& brush = workbench.world.pointer.brush;
    column.caption(tr("Paint"));
    for (const auto& [tile, id, title] : kBrushes) {
        if (!button(column, fmt::format("brush.{}", id), tr(title),
                    {.selected = brush == tile, .role = ControlRole::Choice}))
            continue;
        brush = brush == tile ? std::nullopt : std::optional(tile);
        if (brush) column.ui.focusOn("canvas", ControlRole::Canvas);
    }
    if (brush)
        column.note(tr("Drag right of and below 0, 0, or use the arrows and Space. Escape puts the brush down."));
}

}  // namespace hitbox
