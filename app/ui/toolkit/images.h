#pragma once

#include "ui/toolkit/column.h"

namespace hitbox {

/// Stretched to fill the box. Nothing is decoded while the box is out of sight.
void drawImage(Ui& ui, const Image& image, const Bounds& box, const ImageStyle& style = {});

/// As large as fits in the middle of the box, in its own proportions.
void drawImageWithin(Ui& ui, const Image& image, const Bounds& box, const ImageStyle& style = {});

/// In a row of its own, small enough to be seen together with the words around it.
void illustration(Column& column, const Image& image, std::string_view alternativeText);

}  // namespace hitbox
