#include <functional>
#include <queue>
#include <set>

#include "pairs/collide.h"
#include "world/arena.h"
#include "world/response.h"

// The default method. All shapes share one clock, and contacts are dealt with in the order in which they happen.

namespace hitbox {
namespace {

/// A moving shape's present straight line. Its state has where it was at `since`.
struct Leg {
    double since = 0;
    int number = 0;  ///< An event that was foreseen on another leg is void.
    int events = 0;
    bool waits = false;  ///< It stands still for the rest of the step.
};

struct Event {
    double time = 0;
    size_t order = 0;  ///< Settles ties alike in every standard library.
    Meeting meeting;
    int ownLeg = 0;
    int otherLeg = 0;

    bool operator<(const Event& other) const { return time != other.time ? time > other.time : order > other.order; }
};

/// Whether the approach is more a fall than a push from the side, by a shape that was clear of the edge.
bool fallsOnto(const Clearance& at, Vec2 velocity) {
    const double falling = -velocity.y * at.normal.y;
    return velocity.y > 0 && falling > 0 && falling >= -velocity.x * at.normal.x && at.gap >= -2 * kPadding;
}

/// Leaves out the corners whose normals may be those of a seam. Any that still matter are found again.
void dropDoubtfulCorners(std::vector<Meeting>& meetings) {
    if (meetings.size() < 2) return;
    const std::vector<Meeting> all = meetings;
    std::erase_if(meetings, [&](const Meeting& doubted) {
        return std::any_of(all.begin(), all.end(), [&](const Meeting& surer) {
            if (surer.at.feature >= doubted.at.feature) return false;
            return doubted.at.feature == Feature::SharpCorner || dot(surer.at.normal, doubted.at.normal) > 0.9;
        });
    });
}

class Sweeper {
public:
    explicit Sweeper(Arena& arena)
        : arena_(arena),
          world_(arena.world),
          bodies_(arena.state.bodies),
          legs_(bodies_.size()),
          mostEvents_(static_cast<int>(std::clamp<size_t>(32768 / (world_.movers().size() + 1), 48, 1024))) {}

    void run() {
        for (const size_t shape : world_.movers()) {
            if (bodies_[shape].trouble == Trouble::Wedged) wait(shape, Trouble::Wedged);
        }
        for (const size_t shape : world_.movers()) foresee(shape);
        while (!events_.empty()) {
            const Event event = events_.top();
            events_.pop();
            now_ = event.time;
            handle(event);
        }
        now_ = 1;
        for (const size_t shape : world_.movers()) bringToNow(shape);
    }

private:
    Vec2 motionOf(size_t shape) const {
        return legs_[shape].waits || bodies_[shape].gone ? Vec2{} : bodies_[shape].velocity;
    }
    Vec2 positionNow(size_t shape) const {
        return bodies_[shape].position + motionOf(shape) * (now_ - legs_[shape].since);
    }
    int legOf(const Piece& piece) const { return piece.moves ? legs_[*piece.shape].number : 0; }
    bool isCrossing(const Meeting& meeting) const {
        return !arena_.isSolid(*meeting.own) || !arena_.isSolid(*meeting.other);
    }

    void bringToNow(size_t shape) {
        if (legs_[shape].since == now_) return;
        BodyState& body = bodies_[shape];
        body.position = cleaned(positionNow(shape), magnitude(body.position) + magnitude(body.velocity));
        legs_[shape].since = now_;
    }

    /// Gravity must not pile up speed in a shape that cannot spend it.
    void wait(size_t shape, Trouble trouble) {
        BodyState& body = bodies_[shape];
        legs_[shape].waits = true;
        body.trouble = trouble;
        const double before = length(arena_.previous.bodies[shape].velocity);
        if (world_.gravityOn(shape) != Vec2{} && length(body.velocity) > before)
            body.velocity = direction(body.velocity) * before;
    }

    /// One piece as seen from another.
    struct Approach {
        Vec2 place;
        Vec2 velocity;
        double skin = 0;
    };

    Approach approachOf(const Piece& own, const Piece& other) const {
        Approach approach{positionNow(*own.shape), motionOf(*own.shape), arena_.skinOf(*own.shape)};
        if (!other.moves) return approach;
        return {approach.place - positionNow(*other.shape), approach.velocity - motionOf(*other.shape),
                std::max(approach.skin, arena_.skinOf(*other.shape))};
    }

    /// Within what is left of the step.
    std::optional<Arrival> arrivalOf(const Piece& own, const Piece& other) const {
        const auto [place, velocity, skin] = approachOf(own, other);
        const std::optional<Arrival> arrival = zoneOf(own, other).arrival(place, velocity, skin);
        if (!arrival || (other.isOneWay() && !fallsOnto(arrival->at, velocity))) return std::nullopt;
        const bool crossing = isCrossing({&own, &other});
        // A crossing counts once, on the way in.
        const bool atStart = arena_.previous.step == 0 && now_ == 0;
        if (crossing && !atStart && arrival->at.gap < -(2 * skin + own.padding + other.padding)) return std::nullopt;
        const double shortBy = (now_ + arrival->time - 1) * -dot(arrival->at.normal, velocity);
        if (shortBy > skin / 2) return std::nullopt;
        const bool atTheEnd = shortBy > -skin / 2 && now_ + arrival->time > 1 - 1e-6;
        if (atTheEnd && (crossing || !touchingHits(own, other))) return std::nullopt;
        return arrival;
    }

    bool touchingHits(const Piece& own, const Piece& other) const {
        const Shape met = other.shape ? world_.shape(*other.shape) : makeRect(0, 0, 1, 1);
        return ruleFor(world_.shape(*own.shape), met, world_.touching()).touching == Touching::Hit;
    }

    /// Queues the shape's next contact, and all that it would cross.
    void foresee(size_t shape) {
        if (bodies_[shape].gone) return;
        const Vec2 from = positionNow(shape);
        std::optional<Event> first;
        const Bounds way = arena_.reach(shape, from, from + motionOf(shape) * (1 - now_));
        for (const Piece* other : arena_.piecesNear(shape, way, Arena::Among::Everything)) {
            for (const Piece& own : world_.piecesOf(shape)) {
                const std::optional<Arrival> arrival = arrivalOf(own, *other);
                if (!arrival) continue;
                const Event event{std::min(1.0, now_ + arrival->time),
                                  queued_++,
                                  {&own, other, arrival->at},
                                  legs_[shape].number,
                                  legOf(*other)};
                if (isCrossing(event.meeting)) {
                    events_.push(event);
                } else if (!first || event.time < first->time) {
                    first = event;
                }
            }
        }
        if (first) events_.push(*first);
    }

    void startLeg(size_t shape) {
        Leg& leg = legs_[shape];
        ++leg.number;
        if (++leg.events >= mostEvents_ && !leg.waits) wait(shape, Trouble::TooManyContacts);
        const Vec2 from = bodies_[shape].position;
        arena_.announce(shape, arena_.reach(shape, from, from + motionOf(shape) * (1 - now_)));
    }

    void handle(const Event& event) {
        const Meeting& meeting = event.meeting;
        const size_t shape = *meeting.own->shape;
        const std::optional<size_t> other = meeting.other->shape;
        if (event.ownLeg != legs_[shape].number || bodies_[shape].gone) return;
        if (event.otherLeg != legOf(*meeting.other) || (other && bodies_[*other].gone)) {
            if (!isCrossing(meeting)) foresee(shape);
            return;
        }
        const bool bothMove = meeting.other->moves;
        bringToNow(shape);
        if (bothMove) bringToNow(*other);
        if (isCrossing(meeting)) return cross(meeting);
        if (exchanges(meeting)) {
            exchange(meeting);
        } else if (!slipsPast(meeting)) {
            // Both are looked at before either responds, so that their order in the file does not matter.
            std::vector<Meeting> ofOther = bothMove ? pressedBy(*other) : std::vector<Meeting>();
            respond(shape, pressedBy(shape));
            if (bothMove) respond(*other, std::move(ofOther));
        }
        startLeg(shape);
        if (bothMove) startLeg(*other);
        foresee(shape);
        if (bothMove) foresee(*other);
    }

    void cross(Meeting meeting) {
        if (arena_.isSolid(*meeting.own)) meeting = {meeting.other, meeting.own, {0, -meeting.at.normal}};
        const size_t shape = *meeting.own->shape;
        const size_t other = meeting.other->shape.value_or(bodies_.size());  // All the tiles count as one.
        if (crossed_.emplace(std::min(shape, other), std::max(shape, other)).second)
            arena_.record(arena_.contactAt(meeting, WorldContact::Kind::Cross, now_));
    }

    /// A point that runs exactly along an edge catches on its own padding. It steps aside, and if that edge is a seam,
    /// it then meets the face on the other side.
    bool slipsPast(const Meeting& meeting) {
        const double padding = meeting.own->padding;
        if (padding == 0 || meeting.other->moves) return false;
        const std::vector<Meeting> pressed = pressedBy(*meeting.own->shape);
        if (pressed.size() != 1 || pressed.front().other != meeting.other) return false;
        const auto [place, velocity, skin] = approachOf(*meeting.own, *meeting.other);
        const Vec2 across = direction({-velocity.y, velocity.x});
        const auto [least, most] = Zone(meeting.own->hull, meeting.other->hull, 0).extent(place, across);
        const bool toOneSide = least > -skin;
        if (toOneSide == (most < skin) || meeting.other->corners.size() < 3) return false;
        bodies_[*meeting.own->shape].position = place + across * (toOneSide ? least - padding : most + padding);
        return true;
    }

    bool bothBounce(const Meeting& meeting) const {
        const auto bounces = [&](const Piece& piece) {
            return piece.moves && world_.body(*piece.shape).response == Response::Bounce;
        };
        return bounces(*meeting.own) && bounces(*meeting.other);
    }

    /// In a heap, impulses would pass back and forth without end. So those that barely move lean on each other.
    bool isHeaped(const Meeting& meeting) const {
        if (!bothBounce(meeting)) return false;
        const size_t a = *meeting.own->shape;
        const size_t b = *meeting.other->shape;
        const Vec2 gravity = world_.body(a).falls() && world_.body(b).falls() ? world_.settings().gravity : Vec2{};
        constexpr int kJostled = 8;
        const bool jostled = std::max(legs_[a].events, legs_[b].events) >= kJostled;
        const double slow = jostled ? 4 * length(gravity) : 1.5 * std::abs(dot(gravity, meeting.at.normal));
        return std::abs(dot(motionOf(a), meeting.at.normal)) < slow &&
               std::abs(dot(motionOf(b), meeting.at.normal)) < slow;
    }

    bool exchanges(const Meeting& meeting) const {
        return bothBounce(meeting) && !legs_[*meeting.own->shape].waits && !legs_[*meeting.other->shape].waits &&
               !isHeaped(meeting);
    }

    void exchange(const Meeting& meeting) {
        const size_t a = *meeting.own->shape;
        const size_t b = *meeting.other->shape;
        WorldContact contact = arena_.contactAt(meeting, WorldContact::Kind::Exchange, now_);
        const Vec2 normal = meeting.at.normal;
        const double impulse =
            impulseBetween(world_.body(a), world_.body(b), dot(contact.otherBefore - contact.before, normal));
        const double size = magnitude(contact.before) + magnitude(contact.otherBefore);
        bodies_[a].velocity = cleaned(contact.before + normal * (impulse / world_.body(a).mass), size);
        bodies_[b].velocity = cleaned(contact.otherBefore - normal * (impulse / world_.body(b).mass), size);
        contact.after = bodies_[a].velocity;
        contact.bounciness = bouncinessBetween(world_.body(a), world_.body(b));
        arena_.record(contact);
    }

    /// What the shape touches and is moving into, and must respond to by itself.
    std::vector<Meeting> pressedBy(size_t shape) {
        std::vector<Meeting> pressed;
        const Vec2 at = bodies_[shape].position;
        for (const Piece* other : arena_.piecesNear(shape, arena_.reach(shape, at, at), Arena::Among::Everything)) {
            for (const Piece& own : world_.piecesOf(shape)) {
                const std::optional<Arrival> arrival = arrivalOf(own, *other);
                if (!arrival || arrival->time > 0 || dot(motionOf(shape), arrival->at.normal) >= 0) continue;
                const Meeting meeting{&own, other, arrival->at};
                if (!isCrossing(meeting) && !exchanges(meeting)) pressed.push_back(meeting);
            }
        }
        dropDoubtfulCorners(pressed);
        return pressed;
    }

    /// No faster than one step of gravity brings it.
    bool rests(size_t shape, const Meeting& meeting) const {
        const Vec2 normal = meeting.at.normal;
        const double pull = -dot(world_.gravityOn(shape), normal);
        return -dot(bodies_[shape].velocity, normal) <= pull * (1 + 1e-9) + arena_.skinOf(shape) || isHeaped(meeting);
    }

    /// For a shape that bounces, what it rests on comes first, and is all that is left in `pressed`.
    WorldContact::Kind chooseResponse(size_t shape, std::vector<Meeting>& pressed) const {
        const Body& body = world_.body(shape);
        if (body.response == Response::Stop || body.steering == Steering::Paddle) return WorldContact::Kind::Stop;
        if (body.response == Response::Slide) return WorldContact::Kind::Slide;
        const auto isRest = [&](const Meeting& meeting) { return rests(shape, meeting); };
        if (std::none_of(pressed.begin(), pressed.end(), isRest))
            return body.bounciness > 0 ? WorldContact::Kind::Bounce : WorldContact::Kind::Slide;
        std::erase_if(pressed, std::not_fn(isRest));
        return WorldContact::Kind::Slide;
    }

    /// A response may turn the shape against something else that it touches, so it goes on until nothing is pressed.
    void respond(size_t shape, std::vector<Meeting> pressed) {
        constexpr int kMostTurns = 16;
        BodyState& body = bodies_[shape];
        const Vec2 incoming = body.velocity;
        std::vector<Vec2> normals;
        Vec2 sliding = incoming;
        for (int turn = 0; !pressed.empty(); ++turn, pressed = pressedBy(shape)) {
            if (turn == kMostTurns) {
                body.velocity = slidAlong(incoming, normals);
                body.trouble = Trouble::Wedged;
                for (WorldContact& contact : pending_) contact.after = body.velocity;
                break;
            }
            const WorldContact::Kind kind = chooseResponse(shape, pressed);
            for (const Meeting& meeting : pressed) normals.push_back(meeting.at.normal);
            const Vec2 before = body.velocity;
            Vec2 after;
            double bounciness = 0;
            if (kind == WorldContact::Kind::Slide) after = slidAlong(sliding, normals);
            if (kind == WorldContact::Kind::Bounce) {
                bounciness = affordedBounciness(body.ledger, {.taken = before - slidAlong(before, normals),
                                                              .bounciness = world_.body(shape).bounciness,
                                                              .gravity = world_.gravityOn(shape),
                                                              .time = now_});
                sliding = after = bouncedOff(before, normals, bounciness);
            }
            after = cleaned(after, magnitude(before));
            for (const Meeting& meeting : pressed) note(meeting, kind, after, bounciness);
            body.velocity = after;
        }
        // Only now may anything vanish, or the second of two bricks would be spared.
        for (const WorldContact& contact : pending_) arena_.record(contact);
        pending_.clear();
    }

    void note(const Meeting& meeting, WorldContact::Kind kind, Vec2 after, double bounciness) {
        if (meeting.other->moves) bringToNow(*meeting.other->shape);
        WorldContact contact = arena_.contactAt(meeting, kind, now_);
        contact.after = after;
        contact.bounciness = bounciness;
        const bool known = std::any_of(pending_.begin(), pending_.end(), [&](const WorldContact& earlier) {
            return earlier.other == contact.other && earlier.normal == contact.normal;
        });
        if (!known) pending_.push_back(contact);
    }

    Arena& arena_;
    const World& world_;
    std::vector<BodyState>& bodies_;
    std::vector<Leg> legs_;
    int mostEvents_;  ///< For one shape. It bounds the time that a step takes.
    double now_ = 0;
    std::priority_queue<Event> events_;
    size_t queued_ = 0;
    std::set<std::pair<size_t, size_t>> crossed_;
    std::vector<WorldContact> pending_;
};

}  // namespace

void sweepAll(Arena& arena) {
    Sweeper(arena).run();
}

}  // namespace hitbox
