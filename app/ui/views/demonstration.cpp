#include "ui/views/demonstration.h"

#include "course/facts.h"
#include "scene/picture_editing.h"
#include "shapes/parts.h"
#include "ui/toolkit/imgui_vec.h"

namespace hitbox {
namespace {

constexpr double kSecondsForOneLeg = 0.8;
constexpr double kLongestMoveSeconds = 5;

/// As few decimals as still look smooth, since the numbers are on show too.
double grainFor(const Scene& scene) {
    const double span = length(extent(scene).size());
    if (span >= 100) return 1;
    return span >= 10 ? 0.1 : 0.001;
}

Shape alongStops(const std::vector<Shape>& stops, double share, double grain) {
    // A few stops are places to be seen at. Many are a path, which is travelled without a pause.
    constexpr size_t kMostPauses = 8;
    const bool pauses = stops.size() <= kMostPauses;
    const double legs = static_cast<double>(stops.size() - 1) * (pauses ? share : eased(share));
    const size_t leg = std::min(static_cast<size_t>(legs), stops.size() - 2);
    const double along = legs - static_cast<double>(leg);
    return partWay(stops[leg], stops[leg + 1], pauses ? eased(along) : along, grain);
}

bool anyPress(const Ui& ui) {
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right) ||
           ImGui::IsMouseClicked(ImGuiMouseButton_Middle) || !ui.input().keys.empty() || !ui.input().text.empty();
}

}  // namespace

void Demonstration::plan(const Player& player, bool forwards) {
    const Scene& now = player.visit().scene.now();
    const std::vector<Move>& moves = player.visit().moves;
    size_t legs = 0;
    // A crowd that is made anew does not travel from the old one.
    const bool remade = now.crowd && last_.crowd && now.crowd->recipe != last_.crowd->recipe;
    for (size_t index = 0; !remade && index < std::min(now.shapes.size(), last_.shapes.size()); ++index) {
        const auto move =
            std::find_if(moves.begin(), moves.end(), [&](const Move& each) { return each.shape == index; });
        const Shape& shape = now.shapes[index].shape;
        Route route{index, {last_.shapes[index].shape}, move != moves.end() && move->stops.back() != shape};
        if (move != moves.end() && forwards) {
            route.stops.insert(route.stops.end(), move->stops.begin(), move->stops.end());
        } else if (route.byStandIn) {
            route.stops.assign(2, move->stops.back());
        } else if (shape != route.stops.front()) {
            route.stops.push_back(shape);
        } else {
            continue;
        }
        legs = std::max(legs, route.stops.size() - 1);
        routes_.push_back(std::move(route));
    }
    if (now.axis.swing != last_.axis.swing) {
        swingFrom_ = last_.axis.swing;
        legs = std::max<size_t>(legs, std::abs(now.axis.swing - last_.axis.swing) > 45 ? 2 : 1);
    }
    glide_.start(std::min(kSecondsForOneLeg * static_cast<double>(legs), kLongestMoveSeconds));
}

void Demonstration::handOver(Ui& ui, Player& player, const SceneCanvas& canvas) {
    Visit& visit = player.visit();
    if (ui.inert() || player.holdsShapes() || !ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
    const std::optional<Grip> grip = canvas.gripUnderPointer(ui, inFlight_.now(), visit.staging);
    if (!grip || grip->kind == Grip::Kind::Knob || !visit.staging.rights.allows(grip->shape)) return;
    Scene taken = visit.scene.now();
    Shape& shape = taken.shapes[grip->shape].shape;
    const Vec2 way = position(inFlight_.now().shapes[grip->shape].shape) - position(shape);
    // A drag moves by whole numbers, which must still reach the places that they reached before.
    shape = limited(moved(shape, grainFor(taken) < 0.1 ? way : Vec2{std::round(way.x), std::round(way.y)}));
    const std::optional<Task>& task = player.page().task;
    if (task && !visit.solved && !task->goal.empty() && isMet(task->goal, sceneFacts(taken))) return;
    visit.scene.now() = taken;
    visit.scene.commit();
}

void Demonstration::place(const Scene& scene, double share) {
    standIns_.clear();
    if (routes_.empty() && !swingFrom_) return;
    Scene shown = scene;
    if (swingFrom_) shown.axis.swing = std::round(std::lerp(*swingFrom_, scene.axis.swing, eased(share)));
    for (const Route& route : routes_) {
        if (route.shape >= shown.shapes.size()) continue;
        const Shape shape = alongStops(route.stops, share, grainFor(scene));
        if (route.byStandIn) {
            standIns_.push_back({.form = shape, .ink = inkOf(scene, route.shape)});
        } else {
            replaceShape(shown.shapes[route.shape], shape);
        }
    }
    if (moving()) inFlight_ = History<Scene>(shown);
}

void Demonstration::follow(Ui& ui, Player& player, const SceneCanvas& canvas) {
    const Visit& visit = player.visit();
    const Moment now{player.visitNumber(), visit.turnsShown, visit.solved};
    const Moment before = std::exchange(moment_, now);
    if (now != before) {
        const bool arrives = now.visit != before.visit;
        if (arrives) last_ = now.turn == 1 ? player.page().scene : visit.scene.now();
        routes_.clear();
        swingFrom_.reset();
        glide_.stop();
        if (player.page().format >= kFirstDirectedFormat && !player.page().scene.world)
            plan(player, arrives ? now.turn == 1 : now.turn > before.turn);
        place(visit.scene.now(), 0);
    }
    if (moving() && anyPress(ui)) {
        handOver(ui, player, canvas);
        glide_.stop();
    }
    // The frame that ends a move gives Undo back, and needs one more to settle.
    if (moving()) ui.animating = true;
    place(visit.scene.now(), glide_.share(ui));
}

}  // namespace hitbox
