#include "games/bounce/bounce.h"
#include "shapes/contact.h"

namespace hitbox::bounce {

void State::draw(Sketch& sketch, const GameSettings& /*settings*/, const GameFigureOptions& options) const {
    const Shape drawn = ball(y);
    sketch.shape(slab(), {Ink::B, 1.6}, 0.25F);
    sketch.shape(drawn, {Ink::A, 1.6}, 0.25F);
    const Vec2 middle = sketch.at(centre(drawn));
    sketch.arrow(middle, middle + Vec2{0, speed * 6 * sketch.view().zoom}, {Ink::A, 2.4});
    const PushOut push = pushOut(drawn, slab());
    if (push.depth <= 0 || options.conceal) return;
    sketch.shape(moved(drawn, push.move()), {Ink::Accent, 1.2, true}, 0);
    sketch.label(tr("{} deep", push.depth), sketch.at(centre(drawn) + push.move() + Vec2{kBallRadius, 0}), {1, 0},
                 Ink::Accent);
}

}  // namespace hitbox::bounce
