#include "pairs/common/common_mistakes.h"

namespace hitbox {
namespace {

constexpr std::array<Mistake, 19> kCommonMistakes{{
    {"origin-ignored", msg("Origin ignored"), msg("The bounds leave out the origin."),
     msg("You are testing where the rectangle would be if it had no origin, and it has inconsiderately gone elsewhere. "
         "Work out where each edge is drawn before you compare anything.")},
    {"origin-added", msg("Origin added"), msg("The origin is added where it should be subtracted."),
     msg("You remembered the origin, and then walked the wrong way with it. If x, y marks a spot inside the rectangle, "
         "on "
         "which side of that spot is its left edge?")},
    {"corner-as-centre", msg("Corner as centre"), msg("A rectangle's top-left corner is read as its centre."),
     msg("Your rectangles sit half their own size up and to the left of everyone else's. Ask which point of a "
         "rectangle x "
         "and y really name.")},
    {"corners-only", msg("Corners only"), msg("It only asks whether a corner of one shape lies inside the other."),
     msg("Corners are poor witnesses: two shapes can run right through each other without one corner noticing. Try "
         "proving "
         "that they miss, instead.")},
    {"one-axis", msg("One axis"), msg("Meeting on one axis is taken to be enough."),
     msg("By your account, I collide with everyone who lives on my street. Shapes must meet across and down at the "
         "same "
         "time.")},
    {"missing-check", msg("Missing check"), msg("One of the four sides is never checked."),
     msg("There are four sides on which to miss, and you have posted guards on three. See where the shape stands in "
         "this "
         "example, and ask which line of yours should have turned it away.")},
    {"y-flipped", msg("Y flipped"), msg("It is written as if y grew upwards."),
     msg("This would do nicely in a mathematics book. On a canvas y grows downwards, so think again about which is the "
         "larger number, a top or a bottom.")},
    {"width-for-height", msg("Width for height"), msg("A size is taken from the wrong axis."),
     msg("It works beautifully for squares, which is how it got this far. Follow each size through your code and see "
         "that "
         "it stays on its own axis.")},
    {"inverted", msg("Inverted"), msg("It answers true for a miss and false for a hit."),
     msg("Wrong every single time, which takes real precision. Is your condition describing a hit, or a miss?")},
    {"circle-as-square", msg("Circle as square"),
     msg("The x and y ranges are tested separately, which makes the circle a square."),
     msg("Your circle has grown corners. Being close enough across and close enough down is not the same as being "
         "close "
         "enough.")},
    {"radius-ignored", msg("Radius ignored"), msg("Only a circle's centre is tested."),
     msg("You have reduced a circle to its centre, and it would like the rest back. Its rim arrives well before its "
         "middle "
         "does.")},
    {"containment-missed", msg("Containment missed"),
     msg("Only the outlines are tested, so a shape wholly inside is missed."),
     msg("You watch the outline so closely that anything already indoors goes unnoticed. What should happen when one "
         "shape "
         "is wholly inside the other?")},
    {"radius-not-squared", msg("Radius not squared"), msg("A squared length is compared with one that is not squared."),
     msg("One side of your comparison is a length and the other is a length squared. They agree at 1, and hardly speak "
         "after that.")},
    {"radii-squared-apart", msg("Radii squared apart"), msg("The radii are squared before they are added, not after."),
     msg("Adding and then squaring is not squaring and then adding; try it with 3 and 3. How far apart are the centres "
         "when the circles just touch?")},
    {"diameter-as-radius", msg("Diameter as radius"), msg("A circle's size is doubled or halved."),
     msg("Your circle is a fine circle, but out by a factor of two. A radius runs from the centre to the rim, and no "
         "further.")},
    {"truncated", msg("Truncated"), msg("The numbers are cut to whole ones."),
     msg("You have been throwing the fractions away, and some of the collisions were in them. Shapes are allowed to "
         "stand "
         "between whole numbers.")},
    {"xor-for-square", msg("XOR for square"),
     msg("It squares with ^, which is not a power: it mixes the bits of two whole numbers."),
     msg("That little hat means a power in a mathematics book, and something quite different here. Ask your program "
         "what "
         "3 ^ 2 is, and prepare to be disappointed.")},
    {"clamp-swapped", msg("Clamp swapped"),
     msg("The clamp's two limits have changed places, so the nearest point is always a corner."),
     msg("Your nearest point has moved into a corner and refuses to come out. Take a number between the two limits, "
         "and "
         "follow it through your clamp: it ought to come out as it went in.")},
    {"size-as-edge", msg("Size as edge"), msg("A rectangle's width and height are used as its right and bottom edges."),
     msg("Flawless, so long as every rectangle lives at 0, 0. A width says how far it is to the right edge. From "
         "where?")},
}};

}  // namespace

std::span<const Mistake> commonMistakes() {
    return kCommonMistakes;
}

}  // namespace hitbox
