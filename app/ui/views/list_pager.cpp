#include "ui/views/list_pager.h"

#include "scene/scene.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

ListPager::Rows ListPager::draw(Column& column, size_t count, std::optional<size_t> selected) {
    constexpr size_t kRows = 5;
    if (std::exchange(selected_, selected) != selected && selected) page_ = *selected / kRows;
    if (count <= kHandfulOfShapes) return {0, count};
    const size_t pages = (count + kRows - 1) / kRows;
    page_ = std::min(page_, pages - 1);
    if (iconButton(column, "shapes.previous", Icon::Left, {.spoken = tr("Earlier shapes")}))
        page_ = (page_ + pages - 1) % pages;
    if (iconButton(column, "shapes.next", Icon::Right, {.spoken = tr("Later shapes")})) page_ = (page_ + 1) % pages;
    const Rows rows{page_ * kRows, std::min(count, (page_ + 1) * kRows)};
    column.caption(tr("{} to {} of {}", rows.first + 1, rows.end, count));
    column.gap(0.2);
    return rows;
}

}  // namespace hitbox
