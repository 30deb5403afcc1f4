#pragma once

#include "figure/scene_figure.h"
#include "figure/svg_images.h"

namespace hitbox {

/// An <svg> element that stands alone or inside HTML. Screen readers get the title and the description.
/// With `shared`, writing the images is left to the page around it.
std::string toSvg(const Figure& figure, Theme theme, std::string_view title, std::string_view description,
                  SvgImages* shared = nullptr);

/// What each picture shows, for those who cannot see it. Empty if there is none.
std::string describePictures(const Scene& scene, std::span<const size_t> hidden = {});

/// Each shape in words, for those who cannot see the figure.
std::string describeShapes(const Scene& scene);

/// A scene's figure as an SVG file, with its outcome, and the legend of its comparison, written underneath.
std::string sceneSvg(const Scene& scene, const Viewport& view, FigureOptions options, Theme theme);

}  // namespace hitbox
