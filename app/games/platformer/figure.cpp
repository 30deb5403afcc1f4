#include "games/platformer/platformer.h"
#include "image/art.h"

namespace hitbox::platformer {

void State::draw(Sketch& sketch, const GameSettings& settings, const GameFigureOptions& /*options*/) const {
    for (const Shape& solid : solids()) sketch.shape(solid, {Ink::Muted, 1.2}, 0.25F);
    sketch.image(builtInImage("flag"), bounds(sprite(kGoal)));
    sketch.shape(sprite(kGoal), {Ink::B, 1.2}, 0);
    sketch.image(builtInImage("player-small"), bounds(sprite(feet)));
    sketch.shape(sprite(feet), {Ink::A, 1.2}, 0);
    sketch.label(tr("player"), sketch.at(feet - Vec2{0, kSpriteSize}), {0, -1}, Ink::A);
    sketch.label(tr("goal"), sketch.at(kGoal - Vec2{0, kSpriteSize}), {0, -1}, Ink::B);
    if (!settings.on(Setting::IgnoreOrigin)) return;
    for (const Vec2 place : {feet, kGoal}) sketch.shape(testedBox(place, settings), {Ink::Warning, 1.8, true}, 0.2F);
    sketch.label(tr("tested box"), sketch.at(feet + Vec2{kSpriteSize, kSpriteSize / 2}), {1, 0}, Ink::Warning);
}

}  // namespace hitbox::platformer
