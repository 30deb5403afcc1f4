#pragma once

#include <functional>

#include "records/kept_images.h"
#include "records/versions.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

/// The versions of one draft or of the sandbox, and how to show them.
struct VersionShelf {
    const Versions& versions;
    std::string key;
    std::string_view current;  ///< The text in use, which is not offered.
    std::function<void(Ui& ui, const Bounds& box, const std::string& text)> preview;
};

/// "Earlier…", while there is anything earlier. It opens the dialog below.
void earlierButton(Column& column, const VersionShelf& shelf, const ButtonStyle& style = {});

/// Returns the text that is chosen.
std::optional<std::string> drawEarlierVersions(Ui& ui, const VersionShelf& shelf);

/// A few lines of code, from where it first differs from `current`.
void previewCode(Ui& ui, const Bounds& box, std::string_view code, std::string_view current);

/// A scene file as a thumbnail and a list of shapes.
void previewScene(Ui& ui, const Bounds& box, const std::string& sceneFile, KeptImages& images);

}  // namespace hitbox
