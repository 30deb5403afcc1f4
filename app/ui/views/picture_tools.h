#pragma once

#include "scene/history.h"
#include "scene/scene.h"
#include "ui/toolkit/text_field.h"

namespace hitbox {

/// The sandbox's controls for the picture of the selected shape.
class PictureTools {
public:
    enum class Request { None, Choose, Remove };

    Request draw(Column& column, History<Scene>& history, size_t index);

    /// Call in every frame. Makes what was typed one step of undo, once its field has been left.
    void finishTyping(const Ui& ui, History<Scene>& history);

private:
    void drawPlacement(Column& column, History<Scene>& history, size_t index);
    std::optional<std::string> typedIn(Column& column, History<Scene>& history, const Control& control, double width);

    TextFields fields_;
    std::string typingIn_;
};

}  // namespace hitbox
