#pragma once

#include "ui/toolkit/panes.h"
#include "ui/workbench/canvas_tools.h"
#include "ui/workbench/code_panel.h"
#include "ui/workbench/crowd_panel.h"
#include "ui/workbench/engine_table.h"
#include "ui/workbench/inspector.h"
#include "ui/workbench/world_stage.h"

namespace hitbox {

/// A canvas with its tools, its numbers and its working: what every view of a scene shares.
class Workbench {
public:
    explicit Workbench(Shell& shell, WorldPlayer* lent = nullptr)
        : canvas(shell.work().preferences), world(shell, lent), shell_(shell) {}

    /// For a new scene.
    void reset();

    /// Whether there is anything for the right pane.
    static bool hasWorking(const Ui& ui, const Bench& bench);

    /// Fills the middle and right panes. Without a right pane, the verdict goes on the canvas.
    void draw(Ui& ui, const PaneAreas& areas, const Bench& bench);

    /// The working's switches and sliders alone, for a task's card while the working is out of sight.
    void drawSwitches(Column& column, const Bench& bench);

    // As the last frame showed them.
    bool concealed() const { return concealed_; }
    bool showsVerdict() const { return showsVerdict_; }
    CheckSet checks() const { return checks_; }
    Focus focus() const { return code_.focus() ? code_.focus() : focusOutsideCode(); }
    const Spotlight& spotlight() const { return spotlight_; }

    SceneCanvas canvas;
    WorldStage world;  ///< It has the panes while the scene is a world.

private:
    void drawNumbers(Column& column, const Bench& bench);
    void drawHead(Ui& ui, Bounds& area, const Bench& bench);
    void drawKeyLine(Ui& ui, Bounds& area, const Bench& bench);
    void drawStage(Ui& ui, const PaneAreas& areas, const Bench& bench);
    void drawCrowdWorking(Column& column, const Bench& bench);
    void drawWorld(Ui& ui, const PaneAreas& areas, const Bench& bench);
    void endSlide(const Ui& ui, const Bench& bench);
    void drawWorking(Ui& ui, const Bounds& area, const Bench& bench);

    /// What the pointer is over on the canvas, and failing that what the lesson points at.
    Focus focusOutsideCode() const {
        return canvas.pointedFocus() || spotlight_.topics.empty() ? canvas.pointedFocus() : spotlight_.topics.front();
    }

    Shell& shell_;
    Spotlight spotlight_;
    CanvasTools tools_;
    Inspector inspector_;
    CodePanel code_;
    CrowdPanel crowd_;
    std::string spokenAxis_;
    EngineTable engines_;
    bool concealed_ = false;
    bool showsVerdict_ = false;
    CheckSet checks_ = kAllChecks;
    bool headed_ = false;  ///< The verdict is above the canvas, and not in the working.
    bool sliding_ = false;
};

}  // namespace hitbox
