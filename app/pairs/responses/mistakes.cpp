#include "pairs/number_task.h"

namespace hitbox {

std::span<const Mistake> responseMistakes() {
    static constexpr std::array<Mistake, 17> kMistakes{{
        {"wrong-sign", msg("Wrong sign"), msg("It goes the opposite way to the one that it should."),
         msg("Just the right amount, straight into the wall. Take this example by hand: which way ought it to go, and "
             "what sign does that need?")},
        {"deepest-axis", msg("Deepest axis"), msg("It pushes out along the axis with the greater overlap."),
         msg("Your guest has one foot in the front door, and you are showing him out through the garden. Which of the "
             "two ways out is shorter?")},
        {"both-axes", msg("Both axes"), msg("It pushes out along both axes at once."),
         msg("Anything that lands on your floor is sent off the end of it. A gap on one axis is enough for a miss.")},
        {"direction-ignored", msg("Direction ignored"),
         msg("It always pushes the same way, whichever side the shape is on."),
         msg("You know how far, and have not asked which way. A distance has no sign, but a move needs one.")},
        {"side-by-corner", msg("Side by corner"), msg("It picks the side by comparing the top-left corners."),
         msg("Of two boxes, the one that starts further left need not be the one that is mostly on the left. What "
             "would you compare, if their sizes differ?")},
        {"overlap-as-depth", msg("Overlap as depth"),
         msg("It moves by the size of the shared part, which is too little when one shape spans the other."),
         msg("A pebble in the middle of a pond is more than a pebble's width from the shore. Measure from its edge to "
             "the edge that it must get past.")},
        {"bounce-while-leaving", msg("Bouncing while leaving"), msg("It bounces a ball that is already moving away."),
         msg("The ball was on its way out, and you have called it back. What does the sign of the dot product tell "
             "you?")},
        {"axis-flipped", msg("Axis flipped"),
         msg("It reverses x or y, which is right only for a level or upright surface."),
         msg("That will do for walls and floors, but a corner faces neither. Which part of the velocity runs along the "
             "normal?")},
        {"velocity-reversed", msg("Velocity reversed"), msg("It reverses the whole velocity."),
         msg("Everything goes back exactly the way it came, like a letter with no stamp. The part that runs along the "
             "surface has hit nothing.")},
        {"bounce-as-slide", msg("Bounce as slide"),
         msg("It takes away the part along the normal, and does not give it back."),
         msg("A fine impression of wet clay. Taking that part away once stops it; how many times would reverse it?")},
        {"nan-along-edge", msg("NaN along an edge"), msg("It divides by a speed of zero."),
         msg("You asked how long it takes to go no distance at no speed, and arithmetic has declined to say. Deal with "
             "an axis that does not move before you divide.")},
        {"graze-as-hit", msg("Graze as hit"), msg("Sliding along an edge, or moving away from one, counts as a hit."),
         msg("Anyone who stands on your floor is glued to it. For how long do these two really overlap?")},
        {"still-axis-ignored", msg("Still axis ignored"),
         msg("An axis on which nothing moves is taken to overlap always."),
         msg("It does not move on that axis, so you have stopped looking there, and it runs into things on other "
             "floors. Not moving means always, or never.")},
        {"time-behind", msg("Time behind"), msg("A contact before the start of the step counts."),
         msg("That collision happened yesterday, if it happened at all. What does a time below zero mean?")},
        {"earliest-entry", msg("Earliest entry"), msg("It takes the earlier of the two axes' entries."),
         msg("Being level with a door is not the same as being through it. They meet only once both axes overlap: is "
             "that at the first entry, or the last?")},
        {"exit-ignored", msg("Exit ignored"),
         msg("It never asks whether one axis has been left before the other is entered."),
         msg("It was level with the box, and later it was above it, and you have put the two together. When does each "
             "overlap end?")},
        {"mover-as-point", msg("Mover as point"), msg("Only the moving shape's top-left corner is swept."),
         msg("You have sent one corner ahead as a scout, and the rest of the box walks into the wall. Which of its "
             "edges arrives first?")},
    }};
    return kMistakes;
}

}  // namespace hitbox
