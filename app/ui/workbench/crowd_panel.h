#pragma once

#include "figure/growth_plot.h"
#include "scene/crowd_editing.h"
#include "ui/toolkit/column.h"
#include "ui/workbench/bench.h"
#include "ui/workbench/scene_canvas.h"

namespace hitbox {

/// The tests counted and the pairs found, in the place of a pair's verdict.
void drawCrowdCard(Column& column, const Bench& bench, std::optional<size_t> selected);

/// The controls of a scene's crowd, and its plot.
class CrowdPanel {
public:
    static bool hasAnything(const Bench& bench);

    void draw(Column& column, const Bench& bench, const SceneCanvas& canvas);

    /// A lesson's controls, without the plot.
    void drawControls(Column& column, const Bench& bench, const SceneCanvas& canvas);

    /// In every frame, in sight or not: ends a slide as one step to undo, and keeps a changing crowd in view.
    void follow(const Ui& ui, const Bench& bench, SceneCanvas& canvas);

private:
    void change(Ui& ui, const Bench& bench, const CrowdSettings& settings);
    void measure(const Scene& scene, std::span<const BroadPhase> methods);
    void drawMethods(Column& column, const Bench& bench, PairSearch& search) const;
    void drawPlot(Column& column, const Bench& bench) const;

    std::vector<Bounds> measuredBoxes_;
    PairSearch measuredSearch_;
    std::vector<GrowthCurve> curves_;
    std::optional<CrowdSettings> followed_;
    bool changing_ = false;
};

}  // namespace hitbox
