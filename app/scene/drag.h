#pragma once

#include "scene/editing.h"
#include "scene/snapping.h"

namespace hitbox {

/// A part of a shape that the pointer can take hold of.
struct Grip {
    enum class Kind { Body, Resize, Origin, Velocity };

    Kind kind = Kind::Body;
    size_t shape = 0;
    ShapeHandle handle;  ///< Where it is, in scene units; and for Resize, which it is.
};

/// What may be edited. A lesson can pin shapes so that its task cannot be dodged.
struct EditRights {
    std::vector<size_t> locked;
    bool resize = true;
    bool origins = true;

    std::vector<size_t> hidden;  ///< Those that a lesson has not brought in yet.

    bool allows(size_t index) const {
        return std::count(locked.begin(), locked.end(), index) + std::count(hidden.begin(), hidden.end(), index) == 0;
    }
};

std::vector<Grip> resizeGrips(const Scene& scene, size_t index);

/// The grip under the pointer: handles before bodies, and small shapes before the large ones that hold them.
std::optional<Grip> gripAt(const Scene& scene, Vec2 pointer, double pixelsPerUnit, std::optional<size_t> selected,
                           const EditRights& rights);

/// The scene after the pointer has taken `grip` in `start` and travelled by `travel`.
Scene dragged(Scene start, const Grip& grip, Vec2 travel, const Snapping& snapping, OriginEdit originEdit);

}  // namespace hitbox
