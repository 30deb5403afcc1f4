#include "games/game_figure.h"

namespace hitbox {

Viewport fitGame(const Game& game, Vec2 size) {
    return Viewport::fitting(Bounds::at({}, game.kind().field), size, 0.96);
}

Figure gameFigure(const Game& game, const Viewport& view, LabelMetrics metrics, const GameFigureOptions& options) {
    Sketch sketch(view, metrics);
    const Bounds field = view.toPixels(Bounds::at({}, game.kind().field));

    if (const Scene pair = options.showsPair ? game.testedPair() : Scene{}; pair.hasPair()) {
        sketch.shape(pair.shapeA(), {{Ink::A, 0.45F}, 6}, 0);
        sketch.shape(pair.shapeB(), {{Ink::B, 0.45F}, 6}, 0);
    }
    game.state().draw(sketch, game.settings(), options);
    drawAnnotations(sketch, game.testedPair(), options.annotations, {});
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

}  // namespace hitbox
