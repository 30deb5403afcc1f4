#include "world/arena.h"

#include <limits>

namespace hitbox {
namespace {

/// The side or the corner of a piece that lies furthest along a direction.
struct Front {
    double ahead = -std::numeric_limits<double>::infinity();
    double from = std::numeric_limits<double>::infinity();  ///< Across that direction.
    double to = -std::numeric_limits<double>::infinity();
};

Front frontOf(const Piece& piece, Vec2 offset, Vec2 toward, Vec2 across) {
    Front front;
    for (const Vec2 corner : piece.corners) front.ahead = std::max(front.ahead, dot(corner + offset, toward));
    for (const Vec2 corner : piece.corners) {
        if (dot(corner + offset, toward) < front.ahead - 10 * kPadding) continue;
        front.from = std::min(front.from, dot(corner + offset, across));
        front.to = std::max(front.to, dot(corner + offset, across));
    }
    front.ahead += piece.hull.radius();
    return front;
}

TilePlace tileAt(const TileMap& tiles, const TileBlock& block, Vec2 point) {
    const auto within = [&](double at, int first, int last) {
        return static_cast<int>(std::clamp<double>(std::floor(at / tiles.size), first, last));
    };
    return {within(point.x, block.first.column, block.last.column), within(point.y, block.first.row, block.last.row)};
}

void countContact(BodyState& body) {
    if (body.contactCount < std::numeric_limits<int>::max()) ++body.contactCount;
}

}  // namespace

Arena::Arena(const World& stepping, const WorldState& last, WorldState& next)
    : world(stepping), previous(last), state(next), moverNumbers_(world.shapeCount()), recorded_(world.shapeCount()) {
    std::vector<Bounds> boxes;
    boxes.reserve(world.movers().size());
    for (const size_t shape : world.movers()) {
        const BodyState& body = state.bodies[shape];
        moverNumbers_[shape] = boxes.size();
        boxes.push_back(reach(shape, body.position, body.position + body.velocity));
    }
    moverIndex_ = BoxIndex(std::move(boxes));
}

Bounds Arena::reach(size_t shape, Vec2 from, Vec2 to) const {
    const Bounds& box = world.boxOf(shape);
    return shifted(box, from).joined(shifted(box, to)).grown(4 * (kPadding + skinOf(shape)));
}

const std::vector<const Piece*>& Arena::piecesNear(size_t shape, const Bounds& box, Among among) {
    near_.clear();
    world.sceneryIndex().find(box, found_);
    for (const size_t index : found_) {
        const Piece& piece = world.scenery()[index];
        if (!piece.shape || !state.bodies[*piece.shape].gone) near_.push_back(&piece);
    }
    if (among == Among::Scenery) return near_;
    moverIndex_.find(box, found_);
    for (const size_t index : found_) {
        const size_t other = world.movers()[index];
        if (other == shape || state.bodies[other].gone) continue;
        for (const Piece& piece : world.piecesOf(other)) near_.push_back(&piece);
    }
    return near_;
}

std::vector<Meeting> Arena::overlaps(size_t shape, Vec2 position, Among among) {
    std::vector<Meeting> found;
    const Bounds box = reach(shape, position, position);
    const double skin = skinFor(magnitude(position));
    for (const Piece* other : piecesNear(shape, box, among)) {
        if (other->isOneWay() || !box.overlaps(shifted(other->box, offsetOf(*other)))) continue;
        for (const Piece& own : world.piecesOf(shape)) {
            const Clearance at = zoneOf(own, *other).clearance(position - offsetOf(*other));
            if (at.gap < -skin / 2) found.push_back({&own, other, at});
        }
    }
    return found;
}

WorldContact Arena::contactAt(const Meeting& meeting, WorldContact::Kind kind, double time) const {
    const size_t shape = *meeting.own->shape;
    const BodyState& body = state.bodies[shape];
    const Vec2 normal = cleaned(meeting.at.normal, 1.0);
    const Vec2 across{-normal.y, normal.x};
    const Front own = frontOf(*meeting.own, body.position, -normal, across);
    const Front other = frontOf(*meeting.other, offsetOf(*meeting.other), normal, across);
    const double middle =
        std::clamp((std::max(own.from, other.from) + std::min(own.to, other.to)) / 2, own.from, own.to);
    const Vec2 point = across * middle + normal * other.ahead;

    WorldContact contact{.kind = kind,
                         .shape = shape,
                         .other = meeting.other->shape,
                         .time = cleaned(time, 1e-14),
                         .normal = normal,
                         .point = cleaned(point, 4 * magnitude(point)),
                         .position = body.position,
                         .before = body.velocity,
                         .after = body.velocity};
    if (contact.other) {
        contact.otherPosition = state.bodies[*contact.other].position;
        contact.otherBefore = state.bodies[*contact.other].velocity;
    } else {
        contact.tile = tileAt(world.settings().tiles, meeting.other->block, point);
    }
    return contact;
}

bool Arena::leanedLastStep(const WorldContact& contact) {
    const auto byShape = [](const auto& one, const auto& other) { return one.first < other.first; };
    if (lastContacts_.empty()) {
        for (const WorldContact& last : previous.contacts) lastContacts_.emplace_back(last.shape, &last);
        std::sort(lastContacts_.begin(), lastContacts_.end(), byShape);
    }
    const auto [first, end] =
        std::equal_range(lastContacts_.begin(), lastContacts_.end(), std::pair(contact.shape, &contact), byShape);
    return std::any_of(first, end, [&](const auto& last) { return dot(last.second->normal, contact.normal) > 0.95; });
}

void Arena::record(WorldContact contact) {
    BodyState& body = state.bodies[contact.shape];
    const bool leans = contact.kind == WorldContact::Kind::Stop || contact.kind == WorldContact::Kind::Slide;
    contact.fresh = !leans || !leanedLastStep(contact);
    if (contact.fresh) {
        ++state.contactCount;
        countContact(body);
        if (contact.other) countContact(state.bodies[*contact.other]);
    }
    if (contact.kind != WorldContact::Kind::Cross && contact.normal.y < -0.5) body.grounded = true;
    for (const size_t shape : {contact.shape, contact.other.value_or(contact.shape)}) {
        BodyState& met = state.bodies[shape];
        if (!world.body(shape).vanishes || met.gone) continue;
        met.gone = true;
        ++state.vanishedCount;
    }
    constexpr int kMostRecorded = 64;
    if (++recorded_[contact.shape] <= kMostRecorded) state.contacts.push_back(contact);
}

}  // namespace hitbox
