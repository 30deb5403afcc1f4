#pragma once

#include "course/course.h"
#include "figure/svg_images.h"

// A page's pictures as HTML, drawn for a printer.

namespace hitbox {

enum class FigureUse {
    Question,  ///< It hides what the page asks for.
    Drawing,   ///< Larger, and on a finer grid, for a pencil.
    Answer     ///< Small, for the key.
};

/// The picture as a turn leaves it; for a world, one for each method.
std::string sceneHtml(const Page& page, const Tableau& tableau, FigureUse use, SvgImages& images);

std::string gameHtml(const Game& game, const Staging& staging, FigureUse use, SvgImages& images);

/// The images that the figures refer to, each once.
std::string sharedImagesHtml(const SvgImages& images);

}  // namespace hitbox
