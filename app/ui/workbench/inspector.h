#pragma once

#include <functional>

#include "ui/toolkit/text_field.h"
#include "ui/workbench/scene_canvas.h"
#include "ui/workbench/shell.h"

namespace hitbox {

bool mayChange(const ShapeField& field, const EditRights& rights, bool origins);

// These two throw InputError with a sentence for the user.
double typedCoordinate(const std::string& text);
void setTypedField(SceneShape& entry, const ShapeField& field, double value, const Staging& staging);

/// Fields for typing every number of the pair, and of the selected shape. The scene follows each keystroke, and all
/// that is typed in one field is one step of undo.
class Inspector {
public:
    /// Returns whether the typing of a number has just ended.
    bool draw(Column& column, Shell& shell, const Bench& bench, SceneCanvas& canvas);

    // For a panel with rows of its own, which then calls finishTyping() once in each frame.
    struct Cell {
        std::string id;
        std::string label;
        std::string caption;
        double value = 0;
        bool editable = true;
        std::function<void(Scene& scene, double typed)> apply;  ///< May throw InputError.
    };

    static std::vector<Cell> shapeCells(const Bench& bench, size_t index, const std::string& idPrefix, bool selected);
    void drawRow(Column& column, const Bench& bench, std::string_view tag, Ink ink, const std::vector<Cell>& cells);
    bool finishTyping(const Ui& ui, Shell& shell, const Bench& bench);

private:
    static std::vector<Cell> velocityCells(const Bench& bench);
    void drawShape(Column& column, const Bench& bench, SceneCanvas& canvas, size_t index, const std::string& idPrefix);

    /// For a polygon with too many corners to list. Returns the one that is to be shown.
    size_t drawCornerPicker(Column& column, const Bench& bench, SceneCanvas& canvas, size_t index,
                            const std::string& idPrefix);
    void drawCells(Column& column, const Bench& bench, Ink ink, std::span<const Cell> cells);
    void follow(const Bench& bench, const Cell& cell, const std::string& text);

    TextFields fields_;
    std::map<std::string, size_t> cornerInRow_;
    std::string typingIn_;
    std::string refusal_;  ///< Why what has been typed so far is no value.
    bool entered_ = false;
};

}  // namespace hitbox
