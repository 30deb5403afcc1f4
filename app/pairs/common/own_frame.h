#pragma once

#include "pairs/common/pairing_test.h"

// A turned box is upright in its own frame, whose (0, 0) is its top-left corner.

namespace hitbox {

inline constexpr Focus kFrameFocus{"frame"};
inline constexpr Focus kLocalXFocus{"local x"};
inline constexpr Focus kLocalYFocus{"local y"};

struct FrameExprs {
    Expr across;
    Expr down;
    Expr x;
    Expr y;
};

/// Writes the box's two arrows, and then where a point is in its frame, as localX and localY.
FrameExprs writeIntoFrame(RoutineWriter& code, const Expr& box, const Expr& pointX, const Expr& pointY);

/// The frame of the trace's second shape, and the first one's place in it.
TurnedAxes frameIn(const Trace& trace);
Vec2 localIn(const Trace& trace);

Facts factsOfFrame(const Trace& trace);
Words wordsOfFrame(const Trace& trace);

/// The box's arrows on the canvas, and a card that shows the pair with the box turned upright. `found` is a point of
/// the frame to mark on it.
void drawOwnFrame(Sketch& sketch, const Working& working, std::optional<Vec2> found);

}  // namespace hitbox
