#pragma once

#include <optional>

#include "shapes/shape.h"

namespace hitbox {

/// Something about a shape that a sentence can name, and where it is on the canvas.
struct ShapePart {
    enum class Form { Spot, Edge, Length };

    std::string_view key;  ///< "right", "radius", "centre"...
    Form form = Form::Spot;
    Vec2 from;
    Vec2 to;
    std::optional<double> value;  ///< Nothing for a part that is two numbers, which `madeOf` names.
    std::array<std::string_view, 2> madeOf{};
};

/// Its fields in their order, then its edges and its centre, then the pairs of numbers.
std::vector<ShapePart> partsOf(const Shape& shape);
std::optional<ShapePart> partOf(const Shape& shape, std::string_view key);

/// A shape on its way to another of its kind, with each number a multiple of `grain` until it arrives.
Shape partWay(const Shape& from, const Shape& to, double share, double grain);

}  // namespace hitbox
