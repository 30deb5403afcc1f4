#pragma once

#include "course/gallery.h"
#include "ui/views/view.h"
#include "ui/workbench/workbench.h"

namespace hitbox {

/// The corner cases: as thumbnails, as a table under both rules, or one at a time on the workbench.
class GalleryView final : public View {
public:
    explicit GalleryView(Shell& shell) : cases_(builtInGallery()), workbench_(shell) {}

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override { return open_ ? ViewSummary{&history_.now(), &workbench_} : ViewSummary{}; }

    std::string place() const override { return open_ ? std::to_string(*open_) : ""; }
    void reword() override;

private:
    void open(Ui& ui, size_t index);
    void goBack(Ui& ui);
    void drawThumbnail(Column& column, size_t index, double width);
    void drawTableRow(Column& column, size_t index);
    void drawOverview(Ui& ui, const Bounds& area);
    void drawFooter(Ui& ui, const Bounds& area);
    void drawStory(Ui& ui, const Bounds& area);

    std::vector<CornerCase> cases_;
    std::optional<size_t> open_;
    bool asTable_ = false;
    History<Scene> history_;
    Staging staging_;
    Workbench workbench_;
};

}  // namespace hitbox
