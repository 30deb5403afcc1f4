#include "games/collector/figure.h"

#include "image/art.h"
#include "sketch/shading.h"

namespace hitbox::collector {
namespace {

void drawObject(Sketch& sketch, const Disc& disc, bool hazard) {
    sketch.image(builtInImage(hazard ? "hazard" : "gem"), bounds(disc.shape()));
    sketch.shape(disc.shape(), {hazard ? Ink::Hit : Ink::Miss, 1.2}, 0);
}

void drawCatchZones(Sketch& sketch, double paddleX, const GameSettings& settings, double radius, Ink ink) {
    const Bounds paddle = bounds(testedPaddle(paddleX, settings));
    const double tested = testedRadius(radius, settings);
    sketch.path(sketch.rounded(cornersOf(sketch.view().toPixels(paddle)), tested * sketch.view().zoom), {ink, 1.2},
                true);
    sketch.frame(sketch.view().toPixels(paddle.grown(settings[Setting::Allowance])), {Ink::Muted, 1, true});
}

void drawScore(Sketch& sketch, const State& state, const GameSettings& settings) {
    const bool endless = settings.choice<Setup>(Setting::Setup) == Setup::Endless;
    const double inset = sketch.em() * 0.4;
    sketch.readout(endless ? tr("score {}", state.score) : tr("score {} / {}", state.score, kWinningScore),
                   sketch.at({0, 0}) + Vec2{inset, inset}, {1, 1}, Ink::Text);
    if (!endless)
        sketch.readout(tr("lives {}", state.lives), sketch.at({kField.x, 0}) + Vec2{-inset, inset}, {-1, 1}, Ink::Text);
}

}  // namespace

void State::draw(Sketch& sketch, const GameSettings& settings, const GameFigureOptions& options) const {
    if (const Scene pair = options.showsPair ? testedPair(settings) : Scene{}; pair.hasPair()) {
        const Bounds box = sketch.view().toPixels(bounds(pair.shapeA()));
        sketch.label(pair.nameOf(0), {box.centre().x, box.top}, {0, -1}, Ink::A);
    }
    for (const Object& object : objectsAt(step, settings)) {
        const size_t bit = mark(object.number);
        if (consumed[bit] && !touching[bit]) continue;
        drawObject(sketch, object.at(step), object.hazard);
        if (object.hazard && settings.on(Setting::OneRadius)) {
            sketch.shape(testedShapes(object.at(step), 0, CatchRule::Nearest, settings).first,
                         {Ink::Warning, 1.2, true}, 0);
        }
    }
    sketch.image(builtInImage("paddle"), bounds(drawnPaddle(paddleX)));
    sketch.shape(drawnPaddle(paddleX), {Ink::B, 1.6}, 0);
    if (settings.on(Setting::WrongPaddle)) {
        sketch.shape(testedPaddle(paddleX, settings), {Ink::Warning, 2, true}, 0.3F);
        sketch.label(tr("tested paddle"), sketch.at({paddleX, kPaddleY + kPaddleSize.y}), {0, 1}, Ink::Warning);
    }
    if (settings.on(Setting::Zones)) {
        drawCatchZones(sketch, paddleX, settings, kGemRadius, Ink::Miss);
        drawCatchZones(sketch, paddleX, settings, kHazardRadius, Ink::Hit);
    }
    if (!options.conceal) drawScore(sketch, *this, settings);
}

Figure ruleFigure(const GameSettings& settings, double radius, Vec2 size, LabelMetrics metrics) {
    const Shape paddle = testedPaddle(0, settings);
    const double reach = std::max<double>(kHazardRadius, settings[Setting::Allowance]);
    const Bounds end{bounds(paddle).right - reach, bounds(paddle).top - reach, bounds(paddle).right + reach,
                     bounds(paddle).bottom + reach};
    Sketch sketch(Viewport::fitting(end, size, 0.88), metrics);
    drawShading(sketch, shadeDisagreement(sketch.view(), sketch.canvas(), [&](Vec2 middle) {
                    const Disc object{middle, radius};
                    return TwoAnswers{catches(object, 0, CatchRule::Nearest, settings),
                                      catches(object, 0, CatchRule::Band, settings)};
                }));
    sketch.shape(paddle, {Ink::B, 1.6}, 0.3F);
    drawCatchZones(sketch, 0, settings, radius, Ink::Text);
    return sketch.finish();
}

}  // namespace hitbox::collector
