#pragma once

#include "records/kept_plans.h"
#include "records/preferences.h"
#include "records/progress.h"
#include "records/versions.h"
#include "scene/scene.h"

namespace hitbox {

/// All that is saved for one learner.
struct Work {
    Progress progress;
    Preferences preferences;
    std::optional<Scene> sandbox;
    Versions versions;
    KeptPlans plans;

    friend bool operator==(const Work&, const Work&) = default;
};

}  // namespace hitbox
