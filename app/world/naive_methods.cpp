#include <deque>

#include "world/arena.h"
#include "world/response.h"

// The methods that people write first, with their faults. Each moves one shape at a time, and sees each tile alone.

namespace hitbox {
namespace {

/// As JavaScript's Math.min and Math.max, which pass a NaN on.
double spreadingMin(double a, double b) {
    return std::isnan(b) ? b : std::min(a, b);
}
double spreadingMax(double a, double b) {
    return std::isnan(b) ? b : std::max(a, b);
}

class NaiveMove {
public:
    NaiveMove(Arena& arena, size_t shape)
        : arena_(arena), shape_(shape), rules_(arena.world.body(shape)), body_(arena.state.bodies[shape]) {}

    void run(Method method) {
        switch (method) {
            case Method::Undo: undo(); break;
            case Method::PushOut: pushOut(); break;
            case Method::XThenY:
                alongAxis({1, 0});
                alongAxis({0, 1});
                break;
            case Method::Reverse: reverse(); break;
            case Method::LandOnTop: landOnTop(); break;
            case Method::CarelessSweep: sweepCarelessly(); break;
            case Method::Sweep: break;
        }
        arena_.announce(shape_, arena_.reach(shape_, body_.position, body_.position));
    }

private:
    void moveBy(Vec2 move) {
        body_.position = cleaned(body_.position + move, magnitude(body_.position) + magnitude(move));
    }

    std::vector<const Piece*> piecesIn(const Bounds& box) {
        std::vector<const Piece*> pieces = arena_.piecesNear(shape_, box, Arena::Among::Everything);
        std::erase_if(pieces, [](const Piece* piece) { return !piece->shape; });
        const TileMap& tiles = arena_.world.settings().tiles;
        for (const TilePlace place : tiles.filledUnder(box)) {
            const Hull hull = Hull::box(tiles.boxOf(place));
            pieces.push_back(&tiles_.emplace_back(Piece{.hull = hull,
                                                        .box = hull.core(),
                                                        .corners = hull.corners(),
                                                        .block = {tiles.at(place), place, place}}));
        }
        return pieces;
    }

    /// Those that are in the way. What is only crossed is recorded here, in every step that it overlaps.
    std::vector<Meeting> overlaps(bool recordsCrossings = true) {
        std::vector<Meeting> solid;
        for (const Piece* other : piecesIn(arena_.reach(shape_, body_.position, body_.position))) {
            for (const Piece& own : arena_.world.piecesOf(shape_)) {
                const Meeting meeting{&own, other, Zone(own.hull, other->hull, 0).clearance(placeFrom(*other))};
                if (meeting.at.gap >= -arena_.skinOf(shape_)) continue;
                if (arena_.isSolid(own) && arena_.isSolid(*other)) {
                    solid.push_back(meeting);
                } else if (recordsCrossings && !arena_.isSolid(own)) {
                    arena_.record(contactAt(meeting, WorldContact::Kind::Cross));
                }
            }
        }
        return solid;
    }

    /// The same, after a one-way tile has done what it first does in most games: stand on it whatever overlaps it.
    std::vector<Meeting> overlapsButPlatforms(bool recordsCrossings = true) {
        std::vector<Meeting> found = overlaps(recordsCrossings);
        const auto isPlatform = [](const Meeting& meeting) { return meeting.other->isOneWay(); };
        const auto platform = std::find_if(found.begin(), found.end(), isPlatform);
        if (platform == found.end()) return found;
        backOut(*platform, {0, -1});
        found = overlaps(/*recordsCrossings=*/false);
        std::erase_if(found, isPlatform);
        return found;
    }

    Vec2 placeFrom(const Piece& other) const { return body_.position - arena_.offsetOf(other); }

    WorldContact contactAt(const Meeting& meeting, WorldContact::Kind kind, double time = 1) const {
        WorldContact contact = arena_.contactAt(meeting, kind, time);
        contact.depth = cleaned(-meeting.at.gap, 1e-12);
        return contact;
    }

    /// It never asks whether the shape was moving inward.
    void respond(const Meeting& meeting, double time = 1) {
        const Response response = rules_.response.value_or(Response::Stop);
        WorldContact contact = contactAt(meeting, static_cast<WorldContact::Kind>(response), time);
        if (response == Response::Bounce) contact.bounciness = rules_.bounciness;
        const Vec2 along = partAlong(body_.velocity, meeting.at.normal);
        const Vec2 after = cleaned(body_.velocity - along * (1 + contact.bounciness), magnitude(body_.velocity));
        contact.after = body_.velocity = response == Response::Stop ? Vec2{} : after;
        arena_.record(contact);
    }

    void backOut(Meeting meeting, Vec2 heading) {
        const Zone zone(meeting.own->hull, meeting.other->hull, 0);
        const double skin = arena_.skinOf(shape_);
        if (zone.clearance(placeFrom(*meeting.other)).gap >= -skin) return;
        const double distance = cleaned(zone.wayOut(placeFrom(*meeting.other), heading, skin), 1e-12);
        meeting.at = {-distance, heading};
        respond(meeting);
        moveBy(heading * distance);
    }

    void undo() {
        const Vec2 start = body_.position;
        moveBy(body_.velocity);
        const std::vector<Meeting> found = overlapsButPlatforms();
        if (found.empty()) return;
        respond(found.front());
        body_.position = start;
    }

    /// Each overlap gives its own push, as a list of collision events does. The longest each way is applied.
    void pushOut() {
        moveBy(body_.velocity);
        Bounds pushes;
        for (const Meeting& meeting : overlapsButPlatforms()) {
            respond(meeting);
            pushes = pushes.joined(Bounds::around(meeting.at.normal * -meeting.at.gap));
        }
        moveBy(pushes.topLeft() + pushes.bottomRight());
    }

    void alongAxis(Vec2 axis) {
        const Vec2 move = partAlong(body_.velocity, axis);
        const bool isLast = axis.y != 0;
        moveBy(move);
        for (const Meeting& meeting : isLast ? overlapsButPlatforms() : overlaps(/*recordsCrossings=*/false)) {
            if (move != Vec2{} && !meeting.other->isOneWay()) backOut(meeting, -direction(move));
        }
    }

    void reverse() {
        moveBy(body_.velocity);
        for (const Meeting& meeting : overlapsButPlatforms()) respond(meeting);
    }

    void landOnTop() {
        moveBy(body_.velocity);
        for (const Meeting& meeting : overlaps()) backOut(meeting, {0, -1});
    }

    void sweepCarelessly() {
        const Vec2 move = body_.velocity;
        double first = 1;
        std::optional<Meeting> met;
        const Piece& own = arena_.world.piecesOf(shape_).front();
        for (const Piece* other : piecesIn(arena_.reach(shape_, body_.position, body_.position + move))) {
            if (!arena_.isSolid(own) || !arena_.isSolid(*other)) continue;
            const Bounds zone = contactZone(shifted(arena_.world.boxOf(shape_), placeFrom(*other)), other->box);
            const Vec2 near{zone.left / move.x, zone.top / move.y};
            const Vec2 far{zone.right / move.x, zone.bottom / move.y};
            const Vec2 enters{spreadingMin(near.x, far.x), spreadingMin(near.y, far.y)};
            const double enter = spreadingMax(enters.x, enters.y);
            const double leave = spreadingMin(spreadingMax(near.x, far.x), spreadingMax(near.y, far.y));
            // A NaN fails every comparison, so it gets past this one.
            if (enter >= leave || enter < 0 || enter >= first) continue;
            if (std::isnan(enter)) {
                body_.gone = true;
                body_.trouble = Trouble::NotANumber;
                return;
            }
            first = enter;
            met = Meeting{&own, other, {0, -direction(enters.x > enters.y ? Vec2{move.x, 0} : Vec2{0, move.y})}};
        }
        moveBy(move * first);
        if (met) respond(*met, first);
        overlaps();
    }

    Arena& arena_;
    size_t shape_;
    const Body& rules_;
    BodyState& body_;
    std::deque<Piece> tiles_;  ///< Meetings point into it.
};

}  // namespace

void moveNaively(Arena& arena, Method method) {
    for (const size_t shape : arena.world.movers()) {
        if (!arena.state.bodies[shape].gone) NaiveMove(arena, shape).run(method);
    }
}

}  // namespace hitbox
