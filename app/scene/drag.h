#pragma once

#include "scene/editing.h"
#include "scene/form_editing.h"

namespace hitbox {

/// A part of a shape that the pointer can take hold of.
struct Grip {
    enum class Kind { Body, Resize, Origin, Velocity, Knob };

    Kind kind = Kind::Body;
    size_t shape = 0;
    ShapeHandle handle;  ///< Where it is, in scene units; and for Resize, which it is.
    Knob knob;
};

/// What may be edited. A lesson can pin shapes so that its task cannot be dodged.
struct EditRights {
    std::vector<size_t> locked;
    bool resize = true;
    bool origins = true;
    bool corners = true;       ///< Corners and ends can be moved, and a ray aimed.
    bool cornerCount = true;   ///< They can be added and removed too.
    bool turn = false;         ///< A box can be turned, and a ray aimed.
    bool knobsOnShow = false;  ///< On the pair, without its being selected.

    std::vector<size_t> hidden;  ///< Those that a lesson has not brought in yet.

    bool allows(size_t index) const {
        return std::count(locked.begin(), locked.end(), index) + std::count(hidden.begin(), hidden.end(), index) == 0;
    }
    bool allows(Knob::Role role) const;
};

std::vector<Grip> resizeGrips(const Scene& scene, size_t index);

/// The knobs that can be taken hold of: the selected shape's first.
std::vector<Grip> knobGrips(const Scene& scene, std::optional<size_t> selected, const EditRights& rights,
                            double pixelsPerUnit, const Bounds& visible);

/// The grip under the pointer: handles before bodies, and small shapes before the large ones that hold them.
std::optional<Grip> gripAt(const Scene& scene, Vec2 pointer, double pixelsPerUnit, std::optional<size_t> selected,
                           const EditRights& rights, std::span<const Grip> knobs = {});

/// The scene after the pointer has taken `grip` in `start` and travelled by `travel`. For a knob, dragKnob()
/// also tells why the shape has not followed.
Scene dragged(Scene start, const Grip& grip, Vec2 travel, const Snapping& snapping, OriginEdit originEdit);

}  // namespace hitbox
