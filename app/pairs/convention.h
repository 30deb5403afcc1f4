#pragma once

#include <optional>

#include "pairs/code_task.h"

namespace hitbox {

/// Another meaning that a game may give to a shape's numbers, or two that go together.
enum class Convention {
    Centred,
    CornerCircles,
    Diameters,
    Squares,
    Inset,
    Radians,
    CornerBoxes,
    HalfSizes,
    CentredDiameters,
    CentredSquares,
    CentredInset,
    CornerDiameters,
    CornerCirclesSquares,
    DiametersSquares,
    CornerBoxesRadians
};
inline constexpr auto kConventionNames = std::to_array<std::string_view>(
    {"centred", "corner-circles", "diameters", "squares", "inset", "radians", "corner-boxes", "half-sizes",
     "centred+diameters", "centred+squares", "centred+inset", "corner-circles+diameters", "corner-circles+squares",
     "diameters+squares", "corner-boxes+radians"});
inline constexpr auto kConventions = [] {
    std::array<Convention, kConventionNames.size()> all{};
    for (size_t index = 0; index < all.size(); ++index) all[index] = static_cast<Convention>(index);
    return all;
}();

/// The convention itself, or the two that it joins.
std::span<const Convention> partsOf(Convention convention);

bool hasPart(std::optional<Convention> convention, Convention part);

inline std::string_view nameOf(Convention convention) {
    return kConventionNames[static_cast<size_t>(convention)];
}

/// Completes "It is right if".
std::string conditionOf(Convention convention);

/// Whether it makes any difference to the task's shapes.
bool appliesTo(Convention convention, const CodeTask& task);

/// How far within each side of a picture its hitbox lies: left, top, right and bottom.
using Insets = std::array<double, 4>;

/// How a function reads its shapes' numbers. By default, as Hitbox does.
struct Reading {
    std::optional<Convention> convention;
    std::array<Insets, 2> insets{};  ///< Of each shape, for Convention::Inset.
    bool insetsAreShares = false;    ///< They are fractions of the picture's width and height.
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
