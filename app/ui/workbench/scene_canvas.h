#pragma once

#include "pairs/verdict.h"
#include "records/preferences.h"
#include "ui/toolkit/glide.h"
#include "ui/toolkit/ui.h"
#include "ui/workbench/bench.h"
#include "ui/workbench/shape_pen.h"

namespace hitbox {

/// The canvas itself: it draws a scene, and turns the pointer and the keys into edits and changes of view.
class SceneCanvas {
public:
    /// The preferences must outlive the canvas.
    explicit SceneCanvas(const Preferences& preferences) : preferences_(&preferences) {}

    /// For a new scene.
    void reset() { *this = SceneCanvas(*preferences_); }

    /// `covered` is the parts of the area that the caller will draw over.
    void draw(Ui& ui, const Bounds& area, const Bench& bench, Focus focus, const std::vector<Bounds>& covered);

    /// Fits the scene, now and whenever the canvas changes size, until the learner pans or zooms.
    void fit();

    /// The same for some of its shapes alone.
    void fitPart(Scene part);

    /// Makes fitting take in this area too, such as where a task's answer lies.
    void leaveRoomFor(const Bounds& room) { room_ = room; }
    void keepInSight(const Scene& scene);

    /// Travels to where fitting now puts the view, unless the learner has chosen a view of their own.
    void reframe();
    bool gliding() const { return glide_.running(); }

    /// What a press would take hold of, in a scene that is drawn in this view.
    std::optional<Grip> gripUnderPointer(const Ui& ui, const Scene& scene, const Staging& staging) const;
    void zoomBy(double factor);

    /// Keeps a point near the middle of a view that the learner has chosen.
    void follow(Vec2 point);

    const Viewport& view() const { return view_; }
    const Bounds& area() const { return area_; }
    bool shadesNothing() const { return shading_.falseHits.empty() && shading_.falseMisses.empty(); }
    bool dragging() const { return grip_.has_value(); }
    Focus pointedFocus() const { return pointed_; }

    /// The options of the last figure drawn, without what is only there for the pointer.
    FigureOptions figureOptions(const Bench& bench) const;

    /// The knobs that were last drawn, and the one of them that the arrow keys move.
    const std::vector<Grip>& knobsOnShow() const { return knobsOnShow_; }
    const std::optional<Grip>& chosenKnob() const { return chosen_; }
    std::optional<size_t> chosenCorner() const;
    void chooseCorner(size_t shape, size_t corner);

    /// Of the selected shape. The two after it require it.
    bool canChangeCornerCount(const Bench& bench) const;
    void addCorner(const Bench& bench, size_t after);
    void removeChosenCorner(const Bench& bench);

    /// Why the last edit was not made; empty if it was.
    const std::string& refusal() const { return pen ? pen->refusal() : refusal_; }

    /// What has just been chosen or refused, for those who cannot see it.
    std::string spoken(const Bench& bench) const;

    std::optional<size_t> selected;

    /// Only then may a screen reader be told what a move has done to it.
    bool verdictIsOnShow = false;

    /// While there is one, the pointer and the keys draw with it. Whoever starts it takes what it has drawn.
    std::optional<ShapePen> pen;

private:
    struct ShadingKey {
        Viewport view;
        Shape a;
        Shape b;
        Touching touching = Touching::Hit;
        const Mistake* mistake = nullptr;

        friend bool operator==(const ShadingKey&, const ShadingKey&) = default;
    };

    void followPointer(Ui& ui, const Interaction& state, const Bench& bench);
    void followKeys(Ui& ui, const Bench& bench);
    void nudge(Ui& ui, const Bench& bench);
    void followRequest(Ui& ui, const Bench& bench);
    void outlineShapes(Ui& ui, const Bench& bench, const WorldMoment& moment) const;
    void announceEdits(Ui& ui, const Bench& bench);
    void updateShading(const Bench& bench);
    void press(const Ui& ui, const Bench& bench, const std::optional<Grip>& under);
    void followPen(Ui& ui, const Interaction& state, const Bench& bench);
    Snapping snappingFor(const Ui& ui, const Bench& bench) const;
    void release(const Bench& bench);

    static double reachOfPointer(const Ui& ui) { return ui.scale().touch ? 2 : 1; }
    std::vector<Grip> knobs(const Ui& ui, const Scene& scene, const EditRights& rights) const;
    bool apply(const Bench& bench, size_t shape, const FormEdit& edit);
    void dragKnobBy(const Bench& bench, Vec2 travel, const Snapping& snapping);
    void chooseNextKnob(const Ui& ui, const Bench& bench, int way);
    void nudgeKnob(const Bench& bench, Vec2 step, bool far);
    void followKnobKeys(Ui& ui, const Bench& bench);
    void checkChosenKnob(const Ui& ui, const Bench& bench);

    const Preferences* preferences_;
    Bounds area_;
    Bounds window_;
    int settling_ = 0;
    Viewport view_;
    ViewGlide glide_;
    std::optional<Scene> fitted_;  ///< The scene as it stood when it was fitted.
    std::optional<Bounds> room_;
    bool keepsFitted_ = true;
    bool followsFrame_ = true;  ///< Fit shows the whole scene, even where a lesson has framed a part of it.
    bool hadFocus_ = false;
    std::optional<Grip> grip_;
    std::optional<Grip> chosen_;
    std::vector<Grip> knobsOnShow_;
    std::string refusal_;
    bool pressAddedCorner_ = false;
    Vec2 gripStart_;
    bool gripMoved_ = false;
    std::optional<Vec2> panAnchor_;
    Focus pointed_;
    ShadingKey shadingKey_;
    Shading shading_;

    // What a screen reader last heard of.
    std::string spokenEdit_;
    std::optional<std::pair<size_t, Shape>> spokenShape_;
    std::optional<VerdictText> spokenOutcome_;
};

}  // namespace hitbox
