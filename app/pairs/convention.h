#pragma once

#include <optional>

#include "pairs/code_task.h"

namespace hitbox {

/// Another meaning that a game may give to a shape's numbers.
enum class Convention { Centred, CornerCircles, Diameters, Squares, Inset, Radians, CornerBoxes };
inline constexpr std::array kConventions{Convention::Centred,    Convention::CornerCircles, Convention::Diameters,
                                         Convention::Squares,    Convention::Inset,         Convention::Radians,
                                         Convention::CornerBoxes};
inline constexpr std::array<std::string_view, 7> kConventionNames{"centred", "corner-circles", "diameters",   "squares",
                                                                  "inset",   "radians",        "corner-boxes"};

inline std::string_view nameOf(Convention convention) {
    return kConventionNames[static_cast<size_t>(convention)];
}

/// Completes "It is right if".
Message conditionOf(Convention convention);

/// Whether it makes any difference to the task's shapes.
bool appliesTo(Convention convention, const CodeTask& task);

/// How far within each side of a picture its hitbox lies: left, top, right and bottom.
using Insets = std::array<double, 4>;

/// How a function reads its shapes' numbers. By default, as Hitbox does.
struct Reading {
    std::optional<Convention> convention;
    std::array<Insets, 2> insets{};  ///< Of each shape, for Convention::Inset.
};

/// The nearest pair that a game with this convention could have.
ShapePair admittedBy(std::optional<Convention> convention, ShapePair pair);

/// The pair whose numbers, read in this way, mean the given one.
ShapePair writtenFor(const Reading& reading, const ShapePair& pair);

/// The same shape as a task without origins gives it: a box that the task turns is placed by its centre.
Shape withoutOrigin(const Shape& shape, const CodeTask& task);

/// A field that only a convention gives to a shape: a multiple of its first size, as written.
struct ExtraField {
    std::string_view key;
    double factor = 1;
};

std::span<const ExtraField> extraFields(const Shape& shape, std::optional<Convention> convention);

}  // namespace hitbox
