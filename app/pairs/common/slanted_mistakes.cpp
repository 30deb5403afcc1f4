#include "pairs/common/common_mistakes.h"

namespace hitbox {

std::span<const Mistake> slantedMistakes() {
    static constexpr std::array<Mistake, 11> kMistakes{{
        {"segment-as-line", msg("Segment as line"), msg("A segment is treated as if it went on past its ends."),
         msg("Your segment does not know when to stop, and is striking things in the next county. How far along it may "
             "a point be, and still be on it?")},
        {"vertical-slope", msg("Vertical slope"),
         msg("It divides by a run of zero, so an upright segment hits nothing."),
         msg("You asked a wall for its slope, and it has not recovered. Find a way to tell which side a point is on "
             "that never divides.")},
        {"collinear-missed", msg("Collinear missed"),
         msg("Parallel segments are taken for a miss, even when they lie along one another."),
         msg("Parallel lines never meet, they told you, and forgot to mention two trains on one track. What is left to "
             "ask when all four ends are on the same line?")},
        {"ray-behind", msg("Ray behind"), msg("What lies behind the ray's start counts as a hit."),
         msg("A remarkable torch, which also lights whatever is behind you. What does it mean when the time of a "
             "meeting is less than zero?")},
        {"rotation-ignored", msg("Rotation ignored"), msg("The box is tested as if it were upright."),
         msg("The picture has turned, and the hitbox has stayed where it was, out of principle. If the box will not "
             "turn for you, turn the other shape the opposite way.")},
        {"rotated-backwards", msg("Rotated backwards"), msg("The angle has the wrong sign."),
         msg("You have turned by just the right amount, in just the wrong direction. To see things as the box does, "
             "must you repeat its turn, or undo it?")},
        {"degrees-as-radians", msg("Degrees as radians"), msg("An angle in degrees is used as if it were in radians."),
         msg("You asked for a quarter turn, and the box went round fourteen times and a bit. Which unit do sine and "
             "cosine expect?")},
        {"one-shape-axes", msg("One shape's axes"), msg("Only one shape's edges are tried for a gap."),
         msg("You have heard one side of the story and gone straight to the verdict. The gap may run along an edge of "
             "either shape.")},
        {"concave-as-convex", msg("Concave as convex"), msg("A test for convex shapes is used on one with a dent."),
         msg("Your test has never met a dent, and does not believe in them. Either cut the shape into parts that have "
             "none, or ask a question that does not mind.")},
        {"vertex-counted-twice", msg("Corner counted twice"),
         msg("Where the ray passes through a corner, both of its edges are counted, or neither."),
         msg("Two edges share that corner, and they cannot agree whose crossing it is. Let each edge own one of its "
             "ends, and not the other.")},
        {"closing-edge-missing", msg("Closing edge missing"), msg("The last corner is not joined to the first."),
         msg("A splendid fence, but for the side that you left open. Count the corners, and then count the edges that "
             "your loop visits.")},
    }};
    return kMistakes;
}

}  // namespace hitbox
