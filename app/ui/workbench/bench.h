#pragma once

#include <functional>
#include "base/message.h"
#include "course/glossary.h"
#include "course/stage.h"
#include "figure/scene_figure.h"
#include "scene/history.h"
#include "ui/toolkit/control.h"

namespace hitbox {

inline constexpr Message kHitOrMiss = msg("Hit or miss?");

/// A scene as a view puts it before the learner, for one frame.
struct Bench {
    History<Scene>& history;
    Staging& staging;
    bool concealed = false;            ///< The verdict is a question just now.
    bool frozen = false;               ///< The shapes cannot be changed.
    bool exploring = false;            ///< Overlays and the compared method are the learner's to choose.
    const Shading* shading = nullptr;  ///< Instead of the compared method's.

    Message riddle = kHitOrMiss;  ///< What stands in for a concealed verdict.

    std::optional<Asked> asked;  ///< With it, concealing leaves the diagram on show.
    Spotlight spotlight;
    std::vector<Drawing> standIns;

    /// For a world: the step on show, and what has first refusal of the pointer, which is given in scene units.
    std::function<WorldMoment()> worldMoment;
    std::function<bool(const Interaction&, Vec2)> pointerTool;

    Secrets secrets() const { return concealed && asked ? secretsOf(scene(), *asked) : Secrets(); }
    Scene& scene() const { return history.now(); }
    bool canEdit(size_t shape) const { return !frozen && staging.rights.allows(shape); }
};

}  // namespace hitbox
