#pragma once

#include "world/timeline.h"

namespace hitbox {

/// Where a world's figure stands in time, and what it picks out.
struct WorldMoment {
    const Timeline* timeline = nullptr;  ///< Without one, the start under the scene's first method.
    std::optional<size_t> contact;       ///< Among the step's. It is taken apart.
    bool playing = false;
    bool painting = false;  ///< The tiles' grid is on show.
    std::optional<TilePlace> brush;
    bool inLesson = false;  ///< No velocity can be dragged, and only shapes with names of their own are labelled.
    bool foretells = true;  ///< The start shows the ways that the shapes will go.
};

}  // namespace hitbox
