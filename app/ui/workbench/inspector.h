#pragma once

#include "ui/toolkit/text_field.h"
#include "ui/workbench/bench.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// Fields for typing every number of the pair, and of the selected shape.
class Inspector {
public:
    /// Returns whether a number was changed.
    bool draw(Column& column, Shell& shell, const Bench& bench, std::optional<size_t> selected);

private:
    struct Cell {
        std::string id;
        std::string_view caption;
        std::string_view key;
        double* value;
        bool isSize = false;
        bool editable = true;
    };

    bool drawRow(Column& column, Shell& shell, const Bench& bench, std::string_view name, Ink ink,
                 const std::vector<Cell>& cells, const Shape& shape);

    TextFields fields_;
    std::optional<double> beforeTyping_;
};

}  // namespace hitbox
