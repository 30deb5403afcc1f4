#pragma once

#include <cstdint>

#include "world/body.h"
#include "world/tile_map.h"

namespace hitbox {

/// A moving shape meeting something, and what came of it.
struct WorldContact {
    enum class Kind {
        // clang-format off
        Stop, Slide, Bounce, Cross,
        // clang-format on
        Exchange,  ///< Two that bounce traded an impulse.
        Freed      ///< It began the step inside the other, and was moved out.
    };

    Kind kind = Kind::Stop;
    size_t shape = 0;
    std::optional<size_t> other;  ///< Nothing for a tile.
    TilePlace tile;
    double time = 0;  ///< The share of the step that had gone.
    Vec2 normal;      ///< From the other toward the shape.
    Vec2 point;
    Vec2 position;     ///< The shape's x, y.
    double depth = 0;  ///< Of the overlap, which a sweep never lets happen.
    Vec2 before;       ///< The shape's velocity.
    Vec2 after;
    Vec2 otherPosition;
    Vec2 otherBefore;
    double bounciness = 0;  ///< As it was applied.
    bool fresh = true;      ///< False while a shape goes on leaning on what it met in the last step.

    friend bool operator==(const WorldContact&, const WorldContact&) = default;
};
inline constexpr std::array<std::string_view, 6> kContactKindNames{"stop",  "slide",    "bounce",
                                                                   "cross", "exchange", "freed"};

/// Why a shape did not spend the whole of a step.
enum class Trouble : unsigned char {
    None,
    Wedged,           ///< There is no room for it, or for its bounce.
    TooManyContacts,  ///< It waits out the step where it is, and keeps its velocity.
    NotANumber        ///< A careless method lost it for good.
};

/// Gravity comes in one lump a step, so a bounce early in a step gains a little energy and a late one loses some.
/// These mostly cancel. The ledger is for when they do not.
struct BounceLedger {
    double surplus = 0;
    double allowed = 0;

    friend bool operator==(const BounceLedger&, const BounceLedger&) = default;
};

struct BodyState {
    Vec2 position;
    Vec2 velocity;
    BounceLedger ledger;
    int contactCount = 0;  ///< Fresh ones, since the start.
    bool grounded = false;
    bool gone = false;
    Trouble trouble = Trouble::None;

    friend bool operator==(const BodyState&, const BodyState&) = default;
};

/// A world after some steps.
struct WorldState {
    int step = 0;
    std::vector<BodyState> bodies;       ///< One for each shape, fixed ones too.
    std::vector<WorldContact> contacts;  ///< Of the last step. Of one shape's hundreds, the first few.
    int64_t contactCount = 0;            ///< Fresh ones, since the start.
    int vanishedCount = 0;

    friend bool operator==(const WorldState&, const WorldState&) = default;
};

}  // namespace hitbox
