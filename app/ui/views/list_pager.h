#pragma once

#include "ui/toolkit/column.h"

namespace hitbox {

/// Shows a long list a few rows at a time, so that what follows it stays within reach.
class ListPager {
public:
    struct Rows {
        size_t first = 0;
        size_t end = 0;
    };

    /// Draws its buttons if the list needs them. It turns to a row that has just been selected.
    Rows draw(Column& column, size_t count, std::optional<size_t> selected);

private:
    size_t page_ = 0;
    std::optional<size_t> selected_;
};

}  // namespace hitbox
