#pragma once

#include "base/message.h"
#include "world/tile_map.h"

namespace hitbox {

/// How a step finds its contacts and deals with them. All but the first are there for their faults.
enum class Method { Sweep, Undo, PushOut, XThenY, Reverse, LandOnTop, CarelessSweep };
inline constexpr std::array<std::string_view, 7> kMethodNames{"sweep",   "undo",        "push-out",      "x-then-y",
                                                              "reverse", "land-on-top", "careless-sweep"};
inline constexpr std::array<Message, kMethodNames.size()> kMethodTitles{
    msg("Sweep"),        msg("Undo the move"), msg("Push out"),      msg("x, then y"),
    msg("Just reverse"), msg("Land on top"),   msg("Careless sweep")};
inline constexpr std::array<Message, kMethodNames.size()> kMethodSummaries{
    msg("Move to the first contact, respond, and spend the rest of the step."),
    msg("Move. If it now overlaps anything, put it back where it was."),
    msg("Move. Push it out of each thing that it overlaps, by the shortest way."),
    msg("Move along x and back out of any overlap. Then do the same along y."),
    msg("Move. Change the velocity once for each thing that it overlaps, and leave it there."),
    msg("Move. Take any overlap for a landing, and stand it on top."),
    msg("Sweep the boxes around the shapes, dividing by the velocity even when that is zero.")};
inline std::string_view nameOf(Method method) {
    return kMethodNames[static_cast<size_t>(method)];
}
inline std::string titleOf(Method method) {
    return tr(kMethodTitles[static_cast<size_t>(method)]);
}

inline constexpr size_t kMostMethodsSideBySide = 4;
inline constexpr int kMaxSteps = 100'000;
inline constexpr double kUsualPace = 60;

/// All of a world but its shapes.
struct WorldSettings {
    Vec2 gravity;
    TileMap tiles;
    std::vector<Method> methods{Method::Sweep};  ///< Never empty. Several are shown side by side.
    double pace = kUsualPace;                    ///< Steps a second in the window.
    std::optional<int> stopAfter;                ///< The last step worth playing.

    friend bool operator==(const WorldSettings&, const WorldSettings&) = default;
};

}  // namespace hitbox
