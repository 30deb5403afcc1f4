#pragma once

#include "records/kept_plans.h"
#include "records/preferences.h"
#include "records/progress.h"
#include "records/versions.h"
#include "scene/scene.h"

namespace hitbox {

/// Code that is written in front of a class is not the presenter's draft. It is no part of the work's value.
struct Presentation {
    bool running = false;
    std::map<std::string, std::string> drafts;  ///< They stand in for one's own while it runs.

    friend bool operator==(const Presentation&, const Presentation&) { return true; }
};

/// All that is saved for one learner.
struct Work {
    Progress progress;
    Preferences preferences;
    std::optional<Scene> sandbox;
    Versions versions;
    KeptPlans plans;
    Presentation presentation;

    friend bool operator==(const Work&, const Work&) = default;
};

}  // namespace hitbox
