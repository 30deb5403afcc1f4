#pragma once

#include "pairs/secrets.h"
#include "scene/scene.h"
#include "sketch/sketch.h"

// What a lesson adds to a figure while it speaks. None of it takes part in a test.

namespace hitbox {

/// A dashed shape or an arrow, with its label.
struct Drawing {
    struct Arrow {
        Vec2 from;
        Vec2 to;
    };

    std::string label;
    std::variant<Shape, Arrow> form;
    std::optional<size_t> carrier;  ///< Its numbers count from this shape's x, y, and it goes where that goes.
    Ink ink = Ink::Warning;
};

/// A shape, or a part of one, that is pointed at.
struct Callout {
    size_t shape = 0;
    std::string part;  ///< A ShapePart's key, or empty for the whole shape.
};

struct Annotations {
    std::vector<Drawing> drawings;
    std::vector<Callout> callouts;
};

Bounds extentOf(const Drawing& drawing, const Scene& scene);

/// How values call a shape: "a", "b", or its own name.
std::string valuePrefixOf(const Scene& scene, size_t index);

/// A name as it is written in a value: in small letters, and with "_" for a space.
std::string asValueName(std::string_view name);

void drawAnnotations(Sketch& sketch, const Scene& scene, const Annotations& annotations, const Secrets& secrets);

}  // namespace hitbox
