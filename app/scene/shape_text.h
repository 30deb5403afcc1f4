#pragma once

#include "scene/scene.h"

// Shapes as the command line writes them: [NAME=]rect:x,y,w,h[,origin_x,origin_y] and so on.

namespace hitbox {

/// Throws InputError with the cause and, where there is an obvious one, the fix.
SceneShape parseShape(std::string_view text);
std::string shapeText(const Shape& shape);
std::string shapeText(const SceneShape& entry);

/// A number within the scene's limits. `what` names it in the InputError.
double parseCoordinate(std::string_view text, std::string_view what);

/// "X,Y", as --move takes it.
Vec2 parseVector(std::string_view text, std::string_view what);

/// What is wrong with so many numbers for a polygon's corners; empty when nothing is.
std::string cornerCountFault(size_t numbers);

/// What is wrong with a shape, with its equivalent offered where it has one; empty when nothing is.
std::string shapeFault(const Shape& shape);

/// What is wrong with a shape's name; empty when nothing is.
std::string nameFault(std::string_view name);

/// A shell command that opens this scene.
std::string commandFor(const Scene& scene);

}  // namespace hitbox
