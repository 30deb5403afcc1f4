#include "ui/workbench/game_stage.h"

#include "figure/scene_figure.h"
#include "figure/svg.h"
#include "games/game_figure.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/figure_painter.h"
#include "ui/workbench/game_pad.h"

namespace hitbox {
namespace {

constexpr std::array kSpeedTitles{msg("Slow motion"), msg("Slow: 25%"), msg("Slow: 10%")};
constexpr std::array kSpeeds{1.0, 0.25, 0.1};

void drawBanner(Ui& ui, const Bounds& area, std::string_view words, FontRole role, double height) {
    const TextLayout text(ui, {{std::string(words), role}}, area.width() - ui.margin(3));
    const Vec2 middle{area.centre().x, area.top + area.height() * height};
    const Bounds box = Bounds::at(middle - text.size() / 2, text.size()).grown(ui.margin(0.8), ui.margin(0.35));
    ui.fill(box, {Ink::Panel, 0.94F}, ui.em(0.5));
    ui.outline(box, Ink::Accent, ui.em(0.5));
    text.draw(ui, middle - text.size() / 2);
}

}  // namespace

void GameStage::reset(bool pauseOnContact) {
    playing_ = false;
    pauseOnContact_ = pauseOnContact;
    input_ = {};
    code_.stopStepping();
}

void GameStage::direct(GameCues cues) {
    code_.direct(cues.spotlight.topics, std::nullopt);
    cues_ = std::move(cues);
}

const Viewport& GameStage::followFrame(Ui& ui, const Game& game, Vec2 size) {
    const std::optional<Bounds> frame = playing_ ? std::nullopt : cues_.frame;
    if (frame != std::exchange(framed_, frame) && view_.size != Vec2{}) glide_.leave(view_);
    view_ = glide_.toward(ui, frame ? fitFrame(*frame, size) : fitGame(game, size));
    return view_;
}

void GameStage::togglePlay(Game& game) {
    playing_ = !playing_;
    lastTime_.reset();
    if (!playing_ || !game.over()) return;
    game.restart();
    input_ = {};
}

void GameStage::advance(Game& game) {
    if (orderStep) return orderStep(input_);
    game.advance(input_);
}

bool GameStage::stopsAtStep(const Game& game) {
    const bool stops = game.over() || (pauseOnContact_ && game.newContact());
    playing_ = playing_ && !stops;
    return stops;
}

void GameStage::stepBy(Game& game, int steps) {
    playing_ = false;
    if (game.step() + steps > game.lastStep()) {
        advance(game);
    } else {
        game.seek(game.step() + steps);
    }
}

void GameStage::readKeys(Ui& ui, Game& game) {
    if (ui.shortcut(Key::P)) togglePlay(game);
    if (ui.shortcut('[')) stepBy(game, -1);
    if (ui.shortcut(']')) stepBy(game, 1);
    input_.move = 0;
    if (ui.inert() || ui.typing() || !ui.arrowsAreFree() || !game.kind().takesArrowKeys) return;
    const auto held = [&](Key key) { return ui.input().held[static_cast<size_t>(key)]; };
    // A fresh press of an arrow sets a paused game going; one that is merely still held lets a contact stay paused.
    const auto press = ui.peekKey();
    if (press && (ui.takeKey(Key::Left) || ui.takeKey(Key::Right) || ui.takeKey(Key::Up))) {
        if (!playing_ && !press->repeat && !game.over()) togglePlay(game);
        input_.jump = input_.jump || press->key == Key::Up;
        input_.pointerX.reset();
    }
    input_.move = (held(Key::Right) ? 1 : 0) - (held(Key::Left) ? 1 : 0);
}

bool GameStage::run(Ui& ui, Game& game, const std::function<bool()>& stopWhen) {
    readKeys(ui, game);
    if (const auto pad = std::exchange(padInput_, std::nullopt)) input_ = {pad->move, pad->jump || input_.jump};
    const double now = ui.input().time;
    const double elapsed = now - lastTime_.value_or(now);
    lastTime_ = now;
    // A pause forgets the pointer, or it would pull the player back after a rewind or a restart.
    if (!playing_) input_ = {.move = input_.move};
    if (!playing_ || ui.inert()) return false;
    ui.animating = true;
    for (int due = clock_.due(elapsed, kSpeeds[speed_]); due > 0 && playing_; --due) {
        advance(game);
        input_.jump = false;
        if (!orderStep) stopsAtStep(game);
        if (stopWhen && stopWhen()) return true;
    }
    return false;
}

void GameStage::drawTimeline(Column& column, Game& game) {
    Ui& ui = column.ui;
    Bounds row = column.take(ui.target(1.6));
    row.left +=
        ui.write(tr("step {:<4}", game.step()), {row.left, row.centre().y}, FontRole::Mono, Ink::Muted) + ui.em(0.3);
    // A new game has no timeline yet, which leaves room for the way back.
    if (game.canUndoRestart() && !playing_) {
        Column room(ui, row.left, row.right, std::floor(row.centre().y - controlHeight(ui) / 2));
        if (button(room, "game.undo_restart", tr("Undo the restart"), {.quiet = true})) game.undoRestart();
        return;
    }
    double step = game.step();
    if (slider(ui, "game.timeline", tr("Step"), row, step, game.firstStep(), game.lastStep())) {
        playing_ = false;
        game.seek(static_cast<int>(step));
    }
}

void GameStage::drawTransport(Column& column, Game& game) {
    drawTimeline(column, game);
    column.gap(0.2);
    const bool seenToBeOver = game.over() && !column.ui.askingClass;
    // The spaces make Play as wide as Pause, so that the other buttons stay put.
    const std::string play = seenToBeOver ? tr("Play again") : "\u00A0" + tr("Play") + "\u00A0";
    if (button(column, "game.play", playing_ ? tr("Pause") : play, {.primary = true})) togglePlay(game);
    if (button(column, "game.back", "−1", {.enabled = game.step() > game.firstStep(), .spoken = tr("One step back")}))
        stepBy(game, -1);
    if (button(column, "game.step", "+1", {.enabled = !seenToBeOver, .spoken = tr("One step forward")}))
        stepBy(game, 1);
    if (button(column, "game.restart", tr("Restart"))) {
        game.restart();
        reset(pauseOnContact_);
    }
    if (button(column, "game.speed", tr(kSpeedTitles[speed_]), {.selected = speed_ != 0}))
        speed_ = (speed_ + 1) % kSpeeds.size();
    if (button(column, "game.pause_on_contact", pauseOnContact_ ? tr("✓ Pause on contact") : tr("Pause on contact"),
               {.selected = pauseOnContact_}))
        pauseOnContact_ = !pauseOnContact_;
}

void GameStage::drawTouchRow(Column& column, Game& game) {
    Ui& ui = column.ui;
    const bool compact = ui.scale().compact;
    const ButtonStyle play{.primary = true, .spoken = playing_ ? tr("Pause") : tr("Play")};
    if (compact && iconButton(column, "game.play", playing_ ? Icon::Pause : Icon::Play, play)) togglePlay(game);
    if (game.kind().takesArrowKeys) {
        const double room = column.roomInRow() - (compact ? controlHeight(ui) + ui.margin(0.35) + 1 : 0);
        const Bounds box = column.place({std::max(room, gamePadWidth(ui, game.kind())), controlHeight(ui)});
        padInput_ = drawGamePad(ui, box, game.kind());
        // As with the keys, only a fresh press sets a paused game going.
        if (padInput_ && !std::exchange(padHeld_, true) && !playing_ && !game.over()) togglePlay(game);
        padHeld_ = padInput_.has_value();
        ui.animating = ui.animating || (padHeld_ && playing_);
    } else if (compact && button(column, "game.step", "+1", {.spoken = tr("One step forward")})) {
        stepBy(game, 1);
    }
    if (!compact) return column.gap(0.2);
    iconButton(column, "game.more", Icon::More,
               {.atRight = true, .role = ControlRole::MenuButton, .spoken = tr("Timeline and speed")});
    const bool wasPlaying = playing_;
    if (Dialog menu{ui, "game.more", 22}) drawTransport(*menu, game);
    if (playing_ && !wasPlaying) ui.closeDialog();
}

void GameStage::describeField(Ui& ui, const Bounds& area, const Game& game) const {
    if (!ui.outliner.active()) return;
    // The shapes' numbers would answer a question about a watched value.
    const Facts watched = game.watch();
    const bool asked = ui.askingClass || std::any_of(watched.begin(), watched.end(),
                                                     [&](const Fact& fact) { return cues_.secrets.hides(fact.name); });
    const std::string shapes = asked ? "" : describeShapes(game.testedPair());
    if (!shapes.empty()) ui.outliner.add({.role = OutlineRole::Picture, .name = shapes, .box = area});
    if (ui.pointerDown() || ui.keyRepeating()) return;
    // The timeline speaks for itself.
    if (playing_ || game.step() == 0 || ui.hasFocus("game.timeline")) return ui.host.announce("move", "");
    const bool contact = game.newContact() && !asked;
    ui.host.announce("move", contact ? tr("Step {}: a contact. {}", game.step(), shapes) : tr("Step {}", game.step()));
}

void GameStage::drawField(Ui& ui, Bounds area, Game& game) {
    const Bounds strip = cutBottom(ui, area, "transport", 0.5);
    const Viewport view = followFrame(ui, game, area.size());
    const Interaction state = ui.interact({"game.field", ControlRole::Canvas, tr("Playing field")}, area);
    describeField(ui, area, game);
    const Vec2 point = view.toScene(ui.pointer() - area.topLeft());
    if (state.pressed && !playing_ && !game.over()) togglePlay(game);
    const bool moved = ui.pointer() != std::exchange(lastPointer_, ui.pointer());
    game.state().steer(input_,
                       {.at = point, .held = state.held, .moved = moved && playing_ && (state.hovered || state.held)});

    const GameFigureOptions options{.showsPair = !playing_ && game.step() > 0,
                                    .conceal = ui.askingClass,
                                    .annotations = {cues_.drawings, cues_.spotlight.callouts}};
    paintFigure(ui, gameFigure(game, view, ui.labelMetrics(), options), area.topLeft());
    if (game.over() && !ui.askingClass) drawBanner(ui, area, game.state().ending(), FontRole::Title, 0.4);
    if (!playing_ && game.lastStep() == 0 && !ui.scale().compact && !cues_.frame && cues_.drawings.empty())
        drawBanner(ui, area, tr(game.kind().invitation), FontRole::Small, game.kind().invitationHeight);

    ui.fill(strip, Ink::Panel);
    Panel panel(ui, "transport", strip, {0.7, ui.scale().compact ? 0.2 : 0.4});
    if (cues_.watchesUnderField) drawPointedValues(panel, game, cues_);
    if (ui.scale().touch || ui.scale().compact) drawTouchRow(panel, game);
    if (!ui.scale().compact) drawTransport(panel, game);
}

}  // namespace hitbox
