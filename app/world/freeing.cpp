#include <limits>

#include "world/arena.h"

namespace hitbox {
namespace {

/// A shallower overlap is rounding or padding, and is put right without a word.
constexpr double kNoticedDepth = 10 * kPadding;

const Meeting& deepestOf(const std::vector<Meeting>& overlaps) {
    return *std::min_element(overlaps.begin(), overlaps.end(),
                             [](const Meeting& one, const Meeting& other) { return one.at.gap < other.at.gap; });
}

/// The search for the shortest move that takes one shape out of all the scenery.
class Escape {
public:
    Escape(Arena& arena, size_t shape) : arena_(arena), shape_(shape), start_(arena.state.bodies[shape].position) {}

    std::optional<Vec2> shortest(const std::vector<Meeting>& overlaps) {
        // One that is only squeezed must not pop through a wall. One that is buried has to pass through something.
        const Bounds& box = arena_.world.boxOf(shape_);
        middle_ = start_ + box.centre();
        buried_ = std::any_of(overlaps.begin(), overlaps.end(), [&](const Meeting& overlap) {
            return Zone(Hull::disc({}, 0), overlap.other->hull, 0).clearance(middle_).gap <= kPadding;
        });
        if (!buried_) limit_ = length(box.size()) + kNoticedDepth;

        const Meeting& deepest = deepestOf(overlaps);
        const Vec2 plain = deepest.at.normal * -deepest.at.gap;
        if (overlapsAfter(plain).empty() && (overlaps.size() == 1 || isAllowed(plain))) return plain;
        tryPushes();
        for (const Vec2 heading : {Vec2{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
            tryHeading(direction(heading));
        constexpr size_t kMostNormals = 4;
        Vec2 sum;
        for (const Meeting& overlap : std::span(overlaps).first(std::min(overlaps.size(), kMostNormals))) {
            tryHeading(overlap.at.normal);
            sum = sum + overlap.at.normal;
        }
        tryHeading(direction(sum));
        return best_;
    }

private:
    std::vector<Meeting> overlapsAfter(Vec2 move) {
        std::vector<Meeting> overlaps = arena_.overlaps(shape_, start_ + move, Arena::Among::Scenery);
        looked_ += overlaps.size();
        return overlaps;
    }

    bool isAllowed(Vec2 move) {
        if (buried_) return true;
        const Bounds way = Bounds::around(middle_).joined(Bounds::around(middle_ + move));
        const std::vector<const Piece*>& near = arena_.piecesNear(shape_, way, Arena::Among::Scenery);
        return std::none_of(near.begin(), near.end(), [&](const Piece* piece) {
            const auto arrival = Zone(Hull::disc({}, 0), piece->hull, kPadding).arrival(middle_, move, skinFor(0));
            return !piece->isOneWay() && arrival && arrival->time < 1;
        });
    }

    void offer(Vec2 move) {
        if (length(move) >= limit_ || !isAllowed(move)) return;
        best_ = move;
        limit_ = length(move);
    }

    /// Out of the deepest, again and again. It is exact in a square corner.
    void tryPushes() {
        constexpr int kMostPushes = 8;
        Vec2 move;
        for (int push = 0; push < kMostPushes && looked_ < kMostLooks; ++push) {
            const std::vector<Meeting> overlaps = overlapsAfter(move);
            if (overlaps.empty()) return offer(move);
            move = move - deepestOf(overlaps).at.normal * deepestOf(overlaps).at.gap;
        }
    }

    void tryHeading(Vec2 heading) {
        for (double distance = 0; distance < limit_ && looked_ < kMostLooks;) {
            const std::vector<Meeting> overlaps = overlapsAfter(heading * distance);
            if (overlaps.empty()) return offer(heading * distance);
            const Vec2 place = start_ + heading * distance;
            double further = 0;
            for (const Meeting& overlap : overlaps) {
                const double skin = skinFor(magnitude(place));
                further = std::max(further, zoneOf(*overlap.own, *overlap.other).wayOut(place, heading, skin));
            }
            distance += further;
        }
    }

    static constexpr size_t kMostLooks = 8192;

    Arena& arena_;
    size_t shape_;
    Vec2 start_;
    Vec2 middle_;
    bool buried_ = false;
    double limit_ = std::numeric_limits<double>::infinity();
    size_t looked_ = 0;
    std::optional<Vec2> best_;
};

void displace(Arena& arena, size_t shape, Vec2 move) {
    BodyState& body = arena.state.bodies[shape];
    body.position = cleaned(body.position + move, 4 * (magnitude(body.position) + magnitude(move)));
    arena.announce(shape, arena.reach(shape, body.position, body.position + body.velocity));
}

void recordFreeing(Arena& arena, Meeting overlap, Vec2 move) {
    if (length(move) < kNoticedDepth) return;
    overlap.at.normal = direction(move);
    WorldContact contact = arena.contactAt(overlap, WorldContact::Kind::Freed, 0);
    contact.depth = cleaned(length(move), 1e-12);
    arena.record(contact);
}

void freeFromScenery(Arena& arena, size_t shape) {
    BodyState& body = arena.state.bodies[shape];
    const std::vector<Meeting> overlaps = arena.overlaps(shape, body.position, Arena::Among::Scenery);
    if (overlaps.empty()) return;
    const Meeting& deepest = deepestOf(overlaps);
    if (const std::optional<Vec2> move = Escape(arena, shape).shortest(overlaps)) {
        displace(arena, shape, *move);
        recordFreeing(arena, deepest, *move);
    } else if (deepest.at.gap < -kNoticedDepth) {
        body.trouble = Trouble::Wedged;
        body.velocity = {};
    }
}

/// Goes as far as the scenery allows, and returns the share of the move that this was.
double pushWithinScenery(Arena& arena, size_t shape, Vec2 move) {
    const BodyState& body = arena.state.bodies[shape];
    if (body.trouble == Trouble::Wedged) return 0;
    double share = 1;
    const Bounds way = arena.reach(shape, body.position, body.position + move);
    for (const Piece* other : arena.piecesNear(shape, way, Arena::Among::Scenery)) {
        for (const Piece& own : arena.world.piecesOf(shape)) {
            const auto arrival = zoneOf(own, *other).arrival(body.position, move, skinFor(magnitude(body.position)));
            if (arrival && (!other->isOneWay() || arrival->at.normal.y < 0)) share = std::min(share, arrival->time);
        }
    }
    displace(arena, shape, move * share);
    return share;
}

/// The lighter goes further, and either makes up for what a wall denies the other.
void partMovers(Arena& arena, const Meeting& overlap, bool records) {
    const size_t a = *overlap.own->shape;
    const size_t b = *overlap.other->shape;
    const Vec2 place = arena.offsetOf(*overlap.own) - arena.offsetOf(*overlap.other);
    const Clearance at = zoneOf(*overlap.own, *overlap.other).clearance(place);
    if (at.gap >= 0) return;
    const Vec2 apart = at.normal * -at.gap;
    const double shareOfA = arena.world.body(b).mass / (arena.world.body(a).mass + arena.world.body(b).mass);
    double left = 1 - shareOfA * pushWithinScenery(arena, a, apart * shareOfA);
    left *= 1 - pushWithinScenery(arena, b, apart * -left);
    if (left > 0) pushWithinScenery(arena, a, apart * left);
    if (records) recordFreeing(arena, overlap, apart);
}

std::vector<Meeting> overlapsWithMovers(Arena& arena, size_t shape) {
    if (arena.state.bodies[shape].gone) return {};
    std::vector<Meeting> overlaps = arena.overlaps(shape, arena.state.bodies[shape].position, Arena::Among::Everything);
    std::erase_if(overlaps, [&](const Meeting& each) { return !each.other->moves || !arena.isSolid(*each.other); });
    return overlaps;
}

}  // namespace

void freeOverlaps(Arena& arena) {
    std::vector<size_t> unsettled;
    for (const size_t shape : arena.world.movers()) {
        if (arena.crosses(shape) || arena.state.bodies[shape].gone) continue;
        freeFromScenery(arena, shape);
        unsettled.push_back(shape);
    }
    // Parting two may press one into a third. A heap that outlasts the budget goes on spreading in the next step.
    constexpr int kMostRounds = 200;
    constexpr size_t kMostPartingsEach = 8;
    size_t budget = 4096 + 2 * unsettled.size();
    for (int round = 0; round < kMostRounds && !unsettled.empty() && (round == 0 || budget > 0); ++round) {
        std::vector<size_t> pushed;
        for (const size_t shape : unsettled) {
            std::vector<Meeting> overlaps = overlapsWithMovers(arena, shape);
            overlaps.resize(std::min(overlaps.size(), kMostPartingsEach));
            for (const Meeting& overlap : overlaps) {
                partMovers(arena, overlap, /*records=*/round == 0);
                pushed.insert(pushed.end(), {shape, *overlap.other->shape});
            }
            budget -= std::min(budget, overlaps.size());
        }
        std::sort(pushed.begin(), pushed.end());
        pushed.erase(std::unique(pushed.begin(), pushed.end()), pushed.end());
        unsettled = std::move(pushed);
    }
    for (const size_t shape : unsettled) {
        const std::vector<Meeting> overlaps = overlapsWithMovers(arena, shape);
        if (!overlaps.empty() && deepestOf(overlaps).at.gap < -kNoticedDepth)
            arena.state.bodies[shape].trouble = Trouble::Wedged;
    }
}

}  // namespace hitbox
