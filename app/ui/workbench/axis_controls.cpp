#include "ui/workbench/axis_controls.h"

#include "base/number.h"
#include "pairs/shadows.h"
#include "scene/editing.h"
#include "scene/turning.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

constexpr Message kSwingByHand = msg("Swing it");
constexpr Message kBackToEdges = msg("Back to the edges' axes");

/// The figure draws the pair's working, and no question depends on the axis staying where it is.
bool axisIsFree(const Bench& bench) {
    const Scene& scene = bench.scene();
    if (!scene.hasPair() || scene.crowd || scene.world || bench.staging.hides(scene.a) || bench.staging.hides(scene.b))
        return false;
    return !bench.concealed || (bench.asked && !bench.frozen);
}

bool swings(const Bench& bench) {
    return axisIsFree(bench) && bench.staging.overlays.has(Overlay::Swing) &&
           bench.scene().test().offers(Overlay::Swing);
}

size_t axesOnShow(const Bench& bench) {
    if (!axisIsFree(bench) || !bench.staging.overlays.has(Overlay::Axes)) return 0;
    return bench.scene().test().axisCount(bench.scene().trace());
}

size_t axisInView(const Bench& bench, size_t count) {
    const Scene& scene = bench.scene();
    if (scene.axis.tried) return *scene.axis.tried % count;
    return bench.secrets().asksVerdict() ? 0 : scene.test().tellingAxis(scene.trace());
}

void lookAlong(const Bench& bench, AxisChoice axis) {
    if (axis != bench.scene().axis) bench.history.rewrite([&](Scene& scene) { scene.axis = axis; });
}

int wayOfAxisKey(Ui& ui) {
    if (ui.shortcut(Key::X, kShift, Repeats::Yes)) return -1;
    return ui.shortcut(Key::X, {}, Repeats::Yes) ? 1 : 0;
}

std::string placeAmongAxes(size_t axis, size_t count) {
    return tr("{} of {}", axis + 1, count);
}

/// As wide as it gets, so that the buttons stay under the pointer.
double widthOfPlace(const Ui& ui, size_t count) {
    return buttonWidth(ui, placeAmongAxes(count - 1, count)) + ui.em(0.3);
}

}  // namespace

void followSwingDial(Ui& ui, const Bounds& canvasArea, const Viewport& view, const Bench& bench) {
    if (!swings(bench)) return;
    const Scene& scene = bench.scene();
    const SwingDial dial(view, ui.labelMetrics());
    const Vec2 middle = canvasArea.topLeft() + dial.middle;
    double swing = scene.axis.swing;
    const Interaction state = ui.interact({.id = "axis.swing",
                                           .role = ControlRole::Slider,
                                           .label = tr("Angle of your axis"),
                                           .value = tr("{}°", roundedNumber(swing, 1)),
                                           .gauge = {-180, swing, 180}},
                                          Bounds::around(middle).grown(dial.radius + ui.em(0.7)));
    if (state.held && length(ui.pointer() - middle) > ui.em(0.4)) {
        const double wanted = degreesOf(ui.pointer() - middle);
        swing = ui.input().modifiers.alt ? withinHalfTurn(std::round(wanted)) : swingStops(scene).snap(wanted);
    }
    if (const ControlRequest* request = ui.requestTo("axis.swing");
        request && request->action == ControlRequest::Action::Slide)
        swing = withinHalfTurn(request->number);
    if (const int way = wayOfAxisKey(ui)) swing = swingStops(scene).next(swing, way);
    for (const auto& [key, way] : {std::pair{Key::Left, -1}, {Key::Up, -1}, {Key::Right, 1}, {Key::Down, 1}}) {
        if (state.focused && ui.takeKey(key, {}, Repeats::Yes)) swing = swingStops(scene).nudged(swing, way);
        if (state.focused && ui.takeKey(key, kShift, Repeats::Yes)) swing = swingStops(scene).next(swing, way);
    }
    lookAlong(bench, {scene.axis.tried, swing});
}

std::string spokenAxis(const Bench& bench) {
    const Scene& scene = bench.scene();
    if (!swings(bench)) {
        const size_t count = scene.axis.tried ? axesOnShow(bench) : 0;
        return count > 0 ? tr("Axis {} of {}.", axisInView(bench, count) + 1, count) : "";
    }
    const std::string degrees = roundedNumber(scene.axis.swing, 1);
    if (bench.concealed) return tr("Your axis is at {}°.", degrees);
    const double gap = tidy(shadowsOf(scene.shapeA(), scene.shapeB(), arrowAt(scene.axis.swing)).gap());
    if (gap == 0) return tr("At {}°, the shadows just touch.", degrees);
    return gap > 0 ? tr("At {}°, the shadows have a gap of {}.", degrees, roundedNumber(gap))
                   : tr("At {}°, the shadows overlap by {}.", degrees, roundedNumber(-gap));
}

std::optional<Bounds> axisBarArea(const Ui& ui, const Bounds& canvasArea, const Bench& bench) {
    const size_t count = axesOnShow(bench);
    if (count == 0 || ui.posing() || (swings(bench) && !bench.exploring)) return std::nullopt;
    // Large text makes a button taller than its least height, and the bar must not scroll.
    const double height = std::ceil(std::max(controlHeight(ui), ui.em(1.4) + ui.margin(0.5)));
    const double gap = ui.margin(0.35);
    double width = 2 * (height + gap) + widthOfPlace(ui, count) + gap;
    if (bench.exploring) width += buttonWidth(ui, tr(kSwingByHand)) + gap;
    if (swings(bench)) width = buttonWidth(ui, tr(kBackToEdges)) + gap;
    // Inside the rulers, unless that would reach the tools in the other corner.
    const double spare = canvasArea.width() - width - (ui.scale().compact ? height + ui.margin(0.8) : 0);
    if (spare < 0 || canvasArea.height() < ui.em(2) + 2 * height) return std::nullopt;
    return Bounds::at(canvasArea.topLeft() + Vec2{std::floor(std::min(ui.em(3), spare)), ui.em(1.5)}, {width, height});
}

void drawAxisBar(Ui& ui, const Bounds& area, const Bench& bench) {
    const size_t count = axesOnShow(bench);
    if (count == 0) return;
    Panel bar(ui, "axes", area, {0, 0});
    if (swings(bench)) {
        if (button(bar, "axis.by_hand", tr(kBackToEdges))) bench.staging.overlays.set(Overlay::Swing, false);
        return;
    }
    AxisChoice axis = bench.scene().axis;
    const size_t shown = axisInView(bench, count);
    int way = wayOfAxisKey(ui);
    if (iconButton(bar, "axis.previous", Icon::Left, {.spoken = tr("Previous axis")})) way = -1;
    const Bounds place = bar.place({widthOfPlace(ui, count), area.height()});
    Column middle(ui, place.left, place.right, place.top);
    // Lit while it is the learner's choice; a press gives the choice back to the test.
    if (button(middle, "axis.deciding", placeAmongAxes(shown, count),
               {.selected = axis.tried.has_value(),
                .wide = true,
                .spoken = tr("Axis {} of {}. Go to the one that decides", shown + 1, count)}))
        axis.tried.reset();
    if (iconButton(bar, "axis.next", Icon::Right, {.spoken = tr("Next axis")})) way = 1;
    if (way != 0) axis.tried = (shown + (way > 0 ? 1 : count - 1)) % count;
    lookAlong(bench, axis);
    if (bench.exploring && button(bar, "axis.by_hand", tr(kSwingByHand), {.spoken = tr("Swing an axis yourself")}))
        bench.staging.overlays.set(Overlay::Swing, true);
}

}  // namespace hitbox
