#pragma once

#include "authoring/manuscript.h"
#include "scene/scene.h"

// Writing a canvas and pictures into a page's text. Only the lines concerned are changed.

namespace hitbox {

/// The page's shapes, without their pictures, however faulty its task and its dialogue. Nothing if they do not read.
std::optional<Scene> sceneOfPage(const std::string& page);

/// Throws InputError if the page can have no shapes, or its own do not read.
std::string withScene(const std::string& page, const Scene& scene);

/// Whether the page has a task whose solution is a place for its shapes.
bool takesArrangedSolution(const std::string& page);

/// Writes what differs from the page's own scene. Throws InputError if nothing does, or if the shapes are others.
std::string withSolution(const std::string& page, const Scene& solved);

/// Returns its path, which is that of the same picture if the course has it already. Throws InputError.
std::string addPicture(Manuscript& manuscript, const NamedFile& file);

/// Puts the picture on one of the page's own shapes, in place of any that it has.
std::string withShapePicture(const std::string& page, size_t shape, const std::string& path);

/// Shows the picture after the line that has the caret or, if that is in the front matter, at the end.
std::string withDialoguePicture(const std::string& page, size_t caret, const std::string& path);

}  // namespace hitbox
