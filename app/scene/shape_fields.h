#pragma once

#include <span>

#include "geometry/shape.h"

namespace hitbox {

/// One of a shape's numbers, as files, the command line and the inspector all know it.
struct ShapeField {
    enum class Role { Position, Size, Origin };

    std::string_view key;
    double Shape::*value;
    Role role;
};

/// In the order of the command line; the origin, if the kind has one, comes last.
inline std::span<const ShapeField> fieldsOf(ShapeKind kind) {
    using Role = ShapeField::Role;
    static constexpr ShapeField kX{"x", &Shape::x, Role::Position};
    static constexpr ShapeField kY{"y", &Shape::y, Role::Position};
    static constexpr ShapeField kOriginX{"origin_x", &Shape::originX, Role::Origin};
    static constexpr ShapeField kOriginY{"origin_y", &Shape::originY, Role::Origin};
    static constexpr std::array kPoint{kX, kY};
    static constexpr std::array kCircle{kX, kY, ShapeField{"radius", &Shape::radius, Role::Size}, kOriginX, kOriginY};
    static constexpr std::array kRect{kX,
                                      kY,
                                      ShapeField{"width", &Shape::width, Role::Size},
                                      ShapeField{"height", &Shape::height, Role::Size},
                                      kOriginX,
                                      kOriginY};
    if (kind == ShapeKind::Point) return kPoint;
    if (kind == ShapeKind::Circle) return kCircle;
    return kRect;
}

}  // namespace hitbox
