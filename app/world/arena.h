#pragma once

#include "world/rounding.h"
#include "world/world.h"
#include "world/zone.h"

namespace hitbox {

inline Bounds shifted(const Bounds& box, Vec2 by) {
    return {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

inline Zone zoneOf(const Piece& own, const Piece& other) {
    return {own.hull, other.hull, own.padding + other.padding};
}

/// A piece of a moving shape against some other piece.
struct Meeting {
    const Piece* own = nullptr;
    const Piece* other = nullptr;
    Clearance at;
};

/// A step in progress: what every method needs to find things and to record contacts.
class Arena {
public:
    /// `next` starts as the last state, with the velocities for this step.
    Arena(const World& stepping, const WorldState& last, WorldState& next);

    const World& world;
    const WorldState& previous;
    WorldState& state;

    bool crosses(size_t shape) const { return world.body(shape).response == Response::Cross; }
    bool isSolid(const Piece& piece) const { return !piece.moves || !crosses(*piece.shape); }

    /// What is to be added to a piece's hull.
    Vec2 offsetOf(const Piece& piece) const { return piece.moves ? state.bodies[*piece.shape].position : Vec2{}; }
    double skinOf(size_t shape) const {
        return skinFor(magnitude(state.bodies[shape].position) + magnitude(state.bodies[shape].velocity));
    }

    /// Around a shape on a straight way, with room for touching.
    Bounds reach(size_t shape, Vec2 from, Vec2 to) const;

    /// Says where others should look for a moving shape.
    void announce(size_t shape, const Bounds& box) { moverIndex_.replace(moverNumbers_[shape], box); }

    enum class Among { Scenery, Everything };

    /// The pieces near a box, but for the shape's own and those that have gone. The next call overwrites them.
    const std::vector<const Piece*>& piecesNear(size_t shape, const Bounds& box, Among among);

    /// What a shape would overlap by more than rounding, if it were at `position`.
    std::vector<Meeting> overlaps(size_t shape, Vec2 position, Among among);

    /// With all filled in that the meeting and the state can tell. Both shapes must be where they met.
    WorldContact contactAt(const Meeting& meeting, WorldContact::Kind kind, double time) const;

    /// Counts it, and makes whatever vanishes vanish.
    void record(WorldContact contact);

private:
    bool leanedLastStep(const WorldContact& contact);

    BoxIndex moverIndex_;
    std::vector<size_t> moverNumbers_;
    std::vector<int> recorded_;
    std::vector<std::pair<size_t, const WorldContact*>> lastContacts_;  ///< By shape, once they are needed.
    std::vector<size_t> found_;
    std::vector<const Piece*> near_;
};

// The parts of a step, a file each.

/// Moves out of every overlap, and marks those that cannot as wedged.
void freeOverlaps(Arena& arena);
void sweepAll(Arena& arena);
void moveNaively(Arena& arena, Method method);

}  // namespace hitbox
