#include "figure/game_figure.h"

#include <fmt/core.h>

#include "figure/shading.h"
#include "geometry/push_out.h"

namespace hitbox {
namespace {

void drawObject(Sketch& sketch, const Shape& shape, bool hazard) {
    const Vec2 middle = sketch.at(centre(shape));
    const double size = shape.radius * sketch.view().zoom;
    const Ink ink = hazard ? Ink::Hit : Ink::Miss;
    sketch.shape(shape, {ink, 1.6}, 0.2F);
    if (hazard) {
        sketch.line(middle + Vec2{-0.4, -0.4} * size, middle + Vec2{0.4, 0.4} * size, {ink, 2.6});
        sketch.line(middle + Vec2{-0.4, 0.4} * size, middle + Vec2{0.4, -0.4} * size, {ink, 2.6});
        return;
    }
    std::vector<Vec2> facets;
    for (const Vec2 corner :
         {Vec2{-0.35, -0.45}, Vec2{0.35, -0.45}, Vec2{0.65, -0.1}, Vec2{0, 0.65}, Vec2{-0.65, -0.1}})
        facets.push_back(middle + corner * size);
    sketch.polygon(facets, ink);
}

void drawCatchZones(Sketch& sketch, double paddleX, const GameSettings& settings, double radius, Ink ink) {
    const Bounds paddle = core(collector::testedPaddle(paddleX, settings));
    const double tested =
        collector::testedShapes(makeCircle(0, 0, radius), paddleX, CatchRule::Nearest, settings).first.radius;
    sketch.path(sketch.rounded(cornersOf(sketch.view().toPixels(paddle)), tested * sketch.view().zoom), {ink, 1.2},
                true);
    sketch.frame(sketch.view().toPixels(paddle.grown(settings[Setting::Allowance])), {Ink::Muted, 1, true});
}

void drawState(Sketch& sketch, const collector::State& state, const GameSettings& settings) {
    using namespace collector;
    for (const Object& object : objectsAt(state.step, settings)) {
        const size_t mark = State::mark(object.number);
        if (state.consumed[mark] && !state.touching[mark]) continue;
        drawObject(sketch, object.at(state.step), object.hazard);
        if (object.hazard && settings.on(Setting::OneRadius)) {
            sketch.shape(testedShapes(object.at(state.step), 0, CatchRule::Nearest, settings).first,
                         {Ink::Warning, 1.2, true}, 0);
        }
    }
    sketch.shape(drawnPaddle(state.paddleX), {Ink::B, 1.6}, 0.45F);
    if (settings.on(Setting::WrongPaddle)) {
        sketch.shape(testedPaddle(state.paddleX, settings), {Ink::Warning, 2, true}, 0.3F);
        sketch.label("tested paddle", sketch.at({state.paddleX, kPaddleY + kPaddleSize.y}), {0, 1}, Ink::Warning);
    }
    if (settings.on(Setting::Zones)) {
        drawCatchZones(sketch, state.paddleX, settings, kGemRadius, Ink::Miss);
        drawCatchZones(sketch, state.paddleX, settings, kHazardRadius, Ink::Hit);
    }
}

void drawScore(Sketch& sketch, const collector::State& state, const GameSettings& settings) {
    using namespace collector;
    const bool endless = settings.choice<CollectorSetup>(Setting::Setup) == CollectorSetup::Endless;
    sketch.label(
        endless ? fmt::format("score {}", state.score) : fmt::format("score {} / {}", state.score, kWinningScore),
        sketch.at({0, 0}), {1, 1}, Ink::Text);
    if (!endless) sketch.label(fmt::format("lives {}", state.lives), sketch.at({kField.x, 0}), {-1, 1}, Ink::Text);
}

void drawState(Sketch& sketch, const platformer::State& state, const GameSettings& settings) {
    using namespace platformer;
    for (const Shape& solid : solids()) sketch.shape(solid, {Ink::Muted, 1.2}, 0.25F);
    const Shape player = sprite(state.feet);
    sketch.shape(goal(), {Ink::B, 1.6}, 0.4F);
    sketch.polygon({sketch.at(position(goal()) + Vec2{-4, -16}), sketch.at(position(goal()) + Vec2{6, -10}),
                    sketch.at(position(goal()) + Vec2{-4, -4})},
                   Ink::B);
    sketch.shape(player, {Ink::A, 1.6}, 0.4F);
    for (const double eye : {-2.0, 5.0})
        sketch.disc(sketch.at(state.feet + Vec2{eye, -13}), 1.8 * sketch.view().zoom, Ink::Text);
    sketch.label("player", sketch.at(state.feet - Vec2{0, player.height}), {0, -1}, Ink::A);
    sketch.label("goal", sketch.at(position(goal()) - Vec2{0, goal().height}), {0, -1}, Ink::B);
    if (!settings.on(Setting::IgnoreOrigin)) return;
    for (const Shape& drawn : {player, goal()})
        sketch.shape(testedBox(drawn, settings), {Ink::Warning, 1.8, true}, 0.2F);
    sketch.label("tested box", sketch.at(state.feet + Vec2{player.width, player.height / 2}), {1, 0}, Ink::Warning);
}

void drawState(Sketch& sketch, const bounce::State& state, const GameSettings& /*settings*/) {
    const Shape ball = bounce::ball(state.y);
    sketch.shape(bounce::slab(), {Ink::B, 1.6}, 0.25F);
    sketch.shape(ball, {Ink::A, 1.6}, 0.25F);
    const Vec2 middle = sketch.at(centre(ball));
    sketch.arrow(middle, middle + Vec2{0, state.speed * 6 * sketch.view().zoom}, {Ink::A, 2.4});
    const PushOut push = pushOut(ball, bounce::slab());
    if (push.depth <= 0) return;
    sketch.shape(moved(ball, push.move()), {Ink::Accent, 1.2, true}, 0);
    sketch.label(fmt::format("{} deep", push.depth), sketch.at(centre(ball) + push.move() + Vec2{ball.radius, 0}),
                 {1, 0}, Ink::Accent);
}

}  // namespace

Viewport fitGame(const Game& game, Vec2 size) {
    return Viewport::fitting(Bounds::at({}, game.field()), size, 0.96);
}

Figure gameFigure(const Game& game, const Viewport& view, LabelMetrics metrics, bool showPair, bool showScore) {
    Sketch sketch(view, metrics);
    const Bounds field = view.toPixels(Bounds::at({}, game.field()));

    if (const Scene pair = game.testedPair(); showPair && pair.hasPair()) {
        sketch.shape(pair.shapeA(), {{Ink::A, 0.45F}, 6}, 0);
        sketch.shape(pair.shapeB(), {{Ink::B, 0.45F}, 6}, 0);
        const Bounds box = view.toPixels(bounds(pair.shapeA()));
        if (game.kind() == GameKind::Collector)
            sketch.label(pair.nameOf(0), {box.centre().x, box.top}, {0, -1}, Ink::A);
    }
    std::visit([&](const auto& state) { drawState(sketch, state, game.settings()); }, game.state());
    if (const auto* gems = std::get_if<collector::State>(&game.state()); gems && showScore)
        drawScore(sketch, *gems, game.settings());
    // The margins are painted over whatever is entering or leaving the field.
    const Bounds all = sketch.canvas();
    sketch.boxes({all.topLeft(),
                  {all.right, field.top},
                  {all.left, field.bottom},
                  all.bottomRight(),
                  {all.left, field.top},
                  {field.left, field.bottom},
                  {field.right, field.top},
                  {all.right, field.bottom}},
                 Ink::Raised);
    sketch.frame(field, {Ink::Border, 1.5});
    return sketch.finish();
}

Figure ruleFigure(const GameSettings& settings, double radius, Vec2 size, LabelMetrics metrics) {
    const Shape paddle = collector::testedPaddle(0, settings);
    const double reach = std::max<double>(collector::kHazardRadius, settings[Setting::Allowance]);
    const Bounds end{core(paddle).right - reach, core(paddle).top - reach, core(paddle).right + reach,
                     core(paddle).bottom + reach};
    Sketch sketch(Viewport::fitting(end, size, 0.88), metrics);
    drawShading(sketch, shadeDisagreement(sketch.view(), sketch.canvas(), [&](Vec2 middle) {
                    const Shape object = makeCircle(middle.x, middle.y, radius);
                    return TwoAnswers{collector::catches(object, 0, CatchRule::Nearest, settings),
                                      collector::catches(object, 0, CatchRule::Band, settings)};
                }));
    sketch.shape(paddle, {Ink::B, 1.6}, 0.3F);
    drawCatchZones(sketch, 0, settings, radius, Ink::Text);
    return sketch.finish();
}

std::string gameBanner(const Game& game) {
    if (!game.over()) return "";
    const auto* gems = std::get_if<collector::State>(&game.state());
    if (!gems) return "Game over";
    return gems->outcome == collector::Outcome::Won    ? "You win"
           : gems->outcome == collector::Outcome::Lost ? "You lose"
                                                       : "A draw";
}

}  // namespace hitbox
