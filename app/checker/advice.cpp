#include "checker/advice.h"

#include <array>

#include "checker/code_report.h"

namespace hitbox {
namespace {

struct AdviceEntry {
    std::string_view id;
    std::string_view words;
};

constexpr std::array<AdviceEntry, 18> kAdvice{{
    {"origin-ignored",
     "You are testing where the rectangle would be if it had no origin, and it has inconsiderately gone elsewhere. "
     "Work out where each edge is drawn before you compare anything."},
    {"origin-added",
     "You remembered the origin, and then walked the wrong way with it. If x, y marks a spot inside the rectangle, on "
     "which side of that spot is its left edge?"},
    {"corner-as-centre",
     "Your rectangles sit half their own size up and to the left of everyone else's. Ask which point of a rectangle x "
     "and y really name."},
    {"corners-only",
     "Corners are poor witnesses: two shapes can run right through each other without one corner noticing. Try proving "
     "that they miss, instead."},
    {"one-axis",
     "By your account, I collide with everyone who lives on my street. Shapes must meet across and down at the same "
     "time."},
    {"missing-check",
     "There are four sides on which to miss, and you have posted guards on three. See where the shape stands in this "
     "example, and ask which line of yours should have turned it away."},
    {"y-flipped",
     "This would do nicely in a mathematics book. On a canvas y grows downwards, so think again about which is the "
     "larger number, a top or a bottom."},
    {"width-for-height",
     "It works beautifully for squares, which is how it got this far. Follow each size through your code and see that "
     "it stays on its own axis."},
    {"inverted", "Wrong every single time, which takes real precision. Is your condition describing a hit, or a miss?"},
    {"circle-as-square",
     "Your circle has grown corners. Being close enough across and close enough down is not the same as being close "
     "enough."},
    {"radius-ignored",
     "You have reduced a circle to its centre, and it would like the rest back. Its rim arrives well before its middle "
     "does."},
    {"containment-missed",
     "You watch the outline so closely that anything already indoors goes unnoticed. What should happen when one shape "
     "is wholly inside the other?"},
    {"radius-not-squared",
     "One side of your comparison is a length and the other is a length squared. They agree at 1, and hardly speak "
     "after that."},
    {"radii-squared-apart",
     "Adding and then squaring is not squaring and then adding; try it with 3 and 3. How far apart are the centres "
     "when the circles just touch?"},
    {"diameter-as-radius",
     "Your circle is a fine circle, but out by a factor of two. A radius runs from the centre to the rim, and no "
     "further."},
    {"truncated",
     "You have been throwing the fractions away, and some of the collisions were in them. Shapes are allowed to stand "
     "between whole numbers."},
    {kUnknownField,
     "You asked a shape for something it does not have, and JavaScript was too polite to object. Check your spelling "
     "against the fields that the task gives you."},
    {kNoReturn,
     "Your function may well know the answer, but it keeps it to itself. Follow this example through and see whether "
     "it ever reaches a return."},
}};

}  // namespace

std::string_view mistakeAdvice(std::string_view id) {
    for (const AdviceEntry& entry : kAdvice) {
        if (entry.id == id) return entry.words;
    }
    return {};
}

}  // namespace hitbox
