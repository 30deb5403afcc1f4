#include "course/direction.h"

#include "base/typography.h"
#include "course/course.h"
#include "course/crowd_page.h"
#include "figure/scene_figure.h"
#include "figure/world_figure.h"
#include "scene/picture_editing.h"

namespace hitbox {

size_t turnOfTask(const Page& page) {
    return page.dialogue.beforeTask.size() + 1;
}

size_t lastTurn(const Page& page) {
    return page.dialogue.beforeTask.size() + (page.task ? 1 : 0) + page.dialogue.afterTask.size();
}

Rehearsal::Rehearsal(const Page& page) : page_(page), tableau_{page.scene, page.staging} {}

void Rehearsal::startFrom(const Scene& scene) {
    const Mistake* compared = tableau_.scene.compare;
    tableau_.scene = scene;
    tableau_.scene.compare = compared;
}

void Rehearsal::goOnTo(size_t turn) {
    if (turn == turn_) return;
    const size_t task = turnOfTask(page_);
    if (turn_ < task && turn >= task) {
        startFrom(page_.scene);
        tableau_.staging.frame.reset();
        tableau_.playback = {task};
    }
    if (turn_ <= task && turn > task && page_.task) {
        startFrom(page_.task->solvedScene);
        if (page_.task->kind == TaskKind::Play) tableau_.playback = {task, page_.task->solvingPlay};
    }
    tableau_.pointed.clear();
    tableau_.moves.clear();
    turn_ = turn;
}

void Rehearsal::follow(const Direction& direction) {
    goOnTo(direction.turn);
    std::visit([&](const auto& action) { this->act(action); }, direction.action);
}

void Rehearsal::act(const Reveal& reveal) {
    Staging& staging = tableau_.staging;
    switch (reveal.what) {
        case Reveal::What::Overlay: return staging.overlays.set(static_cast<Overlay>(reveal.index), reveal.shown);
        case Reveal::What::Part: return staging.show(static_cast<Part>(reveal.index), reveal.shown);
        case Reveal::What::CrowdPart: return staging.crowdParts.set(static_cast<CrowdPart>(reveal.index), reveal.shown);
        case Reveal::What::Contacts: staging.showsContacts = reveal.shown; return;
        case Reveal::What::Check: staging.checks[reveal.index] = reveal.shown; return;
        case Reveal::What::ComparedMethod:
            tableau_.scene.compare = reveal.shown ? page_.scene.compare : nullptr;
            return;
        case Reveal::What::OneShape:
            std::erase(staging.rights.hidden, reveal.index);
            if (!reveal.shown) staging.rights.hidden.push_back(reveal.index);
            return;
    }
}

void Rehearsal::act(const PointAt& point) {
    tableau_.pointed.push_back(point.word);
}

void Rehearsal::act(const Move& move) {
    replaceShape(tableau_.scene.shapes[move.shape], move.stops.back());
    tableau_.playback = {turn_};
    for (Move& earlier : tableau_.moves) {
        if (earlier.shape != move.shape) continue;
        earlier.stops.insert(earlier.stops.end(), move.stops.begin(), move.stops.end());
        return;
    }
    tableau_.moves.push_back(move);
}

void Rehearsal::act(const Adjust& adjust) {
    Scene& scene = tableau_.scene;
    if (adjust.touching) scene.touching = adjust.touching;
    if (adjust.motion) scene.motion = adjust.motion;
    if (adjust.crowd) applyCrowdSettings(scene, *adjust.crowd);
    if (adjust.world) adjust.world->applyTo(scene);
    tableau_.playback = {turn_};
    scene.axis = adjust.axis.value_or(scene.axis);
    scene.cure = adjust.cure.value_or(scene.cure);
}

void Rehearsal::act(const FrameView& frame) {
    tableau_.staging.frame = frame.area;
}

void Rehearsal::act(const Drawing& drawing) {
    if (!drawing.label.empty()) act(Erase{drawing.label});
    tableau_.staging.drawings.push_back(drawing);
}

void Rehearsal::act(const Erase& erase) {
    std::erase_if(tableau_.staging.drawings, [&](const Drawing& drawing) {
        return !erase.label || comparableName(drawing.label) == comparableName(*erase.label);
    });
}

void Rehearsal::act(const Cue& cue) {
    Playback& playback = tableau_.playback;
    if (std::exchange(playback.turn, turn_) != turn_ || !cue.watched) playback.watchedFrom.reset();
    if (cue.watched && !playback.watchedFrom) playback.watchedFrom = playback.moves.size();
    playback.moves.insert(playback.moves.end(), cue.moves.begin(), cue.moves.end());
}

Tableau tableauAt(const Page& page, size_t turn) {
    Rehearsal rehearsal(page);
    for (const Direction& direction : page.directions) {
        if (direction.turn <= turn) rehearsal.follow(direction);
    }
    // A page without a task may have no turns either.
    rehearsal.goOnTo(std::min(turn, lastTurn(page)));
    return rehearsal.tableau();
}

Tableau tableauOfAnswer(const Page& page) {
    Tableau answer = tableauAt(page, turnOfTask(page));
    if (!page.task) return answer;
    answer.scene = page.task->solvedScene;
    if (page.task->kind == TaskKind::Play) answer.playback = {turnOfTask(page), page.task->solvingPlay, 0};
    return answer;
}

std::optional<Bounds> roomFor(const Page& page) {
    // The view follows a crowd as it grows and shrinks.
    if (page.scene.crowd) return std::nullopt;
    std::optional<Bounds> room;
    const auto add = [&](const Bounds& area) { room = area.joined(room.value_or(area)); };
    if (page.task && page.task->kind == TaskKind::Arrange) add(extent(page.task->solvedScene));
    if (page.scene.world) add(worldExtent(page.scene));
    if (page.scene.world && page.task) add(worldExtent(page.task->solvedScene));
    if (page.directions.empty() || page.scene.shapes.empty()) return room;
    add(extent(page.scene));
    Rehearsal rehearsal(page);
    for (const Direction& direction : page.directions) {
        rehearsal.follow(direction);
        const auto& [scene, staging, pointed, moves, playback] = rehearsal.tableau();
        if (std::holds_alternative<Cue>(direction.action)) add(worldExtent(scene));
        if (const auto* move = std::get_if<Move>(&direction.action)) {
            for (const Shape& stop : move->stops) add(bounds(stop));
        }
        // What is drawn under a frame needs no room in the whole view.
        if (const auto* drawing = std::get_if<Drawing>(&direction.action); drawing && !staging.frame)
            add(extentOf(*drawing, scene));
        if (scene.hasPair() && staging.drawsAllRoundB()) add(hitZone(scene));
    }
    return room;
}

void carryAlong(Scene& scene, const Scene& from, const Scene& to) {
    if (scene.crowd) carryCrowdAlong(scene, from, to);
    for (size_t index = 0; index < std::min({scene.shapes.size(), from.shapes.size(), to.shapes.size()}); ++index) {
        if (scene.shapes[index] == from.shapes[index]) scene.shapes[index] = to.shapes[index];
    }
    const auto carry = [&](auto setting) {
        if (scene.*setting == from.*setting) scene.*setting = to.*setting;
    };
    carry(&Scene::touching);
    carry(&Scene::motion);
    carry(&Scene::cure);
    // An axis is only a way of looking, so the page may take it from wherever the learner has left it.
    if (from.axis.swing != to.axis.swing) scene.axis.swing = to.axis.swing;
    if (from.axis.tried != to.axis.tried) scene.axis.tried = to.axis.tried;
    scene.compare = to.compare;
}

}  // namespace hitbox
