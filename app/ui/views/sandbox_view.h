#pragma once

#include "ui/views/list_pager.h"
#include "ui/views/picture_tools.h"
#include "ui/views/view.h"
#include "ui/views/world_tools.h"
#include "ui/workbench/workbench.h"

namespace hitbox {

/// Any shapes, with every tool.
class SandboxView final : public View {
public:
    explicit SandboxView(Shell& shell);

    /// As a step that can be undone. What it replaces is kept as an earlier version too.
    void open(const Scene& scene, Version::Source source = Version::Source::Opened);

    /// Gives it to the selected shape if that has no picture, and otherwise to a new one. Throws InputError.
    void addPicture(const NamedFile& file);

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override { return {&history_.now(), &workbench_}; }

private:
    Bench bench(const Ui& ui) {
        return {.history = history_, .staging = staging_, .concealed = ui.askingClass, .exploring = true};
    }
    void drawShapes(Column& column);
    void drawSelected(Column& column, size_t index);
    void drawCrowdSwitch(Column& column);
    void drawSceneTools(Column& column);
    void drawPicture(Column& column, size_t index);
    void bringBack(const std::string& version);
    void store();
    void keepAsVersion(const Scene& scene);
    void add(SceneShape entry);
    void duplicate(const Ui& ui, size_t index);
    void remove(size_t index);

    Shell& shell_;
    History<Scene> history_;
    Scene stored_;  ///< As it was last handed over to be saved.
    std::string storedText_;
    bool hasStored_ = false;
    bool deleting_ = false;  ///< Deletions in a row keep one version, from before the first.
    bool naming_ = false;
    Staging staging_{.overlays = Overlays::first()};
    bool moving_ = false;
    bool offset_ = false;  ///< Some shape had an origin in the last frame.
    Workbench workbench_;
    WorldTools worldTools_;
    TextFields fields_;
    ListPager pager_;
    PictureTools pictureTools_;
    bool revealsSelected_ = false;
};

}  // namespace hitbox
