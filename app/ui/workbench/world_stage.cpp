#include "ui/workbench/world_stage.h"

#include "base/number.h"
#include "figure/world_figure.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/canvas_tools.h"
#include "ui/workbench/figure_painter.h"
#include "ui/workbench/game_pad.h"

namespace hitbox {
namespace {

constexpr std::array kWorldSpeedTitles{msg("Slow"), msg("Slow: 25%"), msg("Slow: 5%")};
constexpr std::array kWorldSpeeds{1.0, 0.25, 0.05};

/// Equal cells, in as many columns as show the world largest.
std::vector<Bounds> cellsOf(const Bounds& area, size_t count, Vec2 content, double gap) {
    const auto cellSize = [&](size_t columns) {
        const size_t rows = (count + columns - 1) / columns;
        return Vec2{std::floor((area.width() + gap) / static_cast<double>(columns)) - gap,
                    std::floor((area.height() + gap) / static_cast<double>(rows)) - gap};
    };
    const auto zoom = [&](size_t columns) {
        return Viewport::fitting(Bounds::at({}, content), cellSize(columns), 1).zoom;
    };
    size_t columns = 1;
    for (size_t tried = 2; tried <= count; ++tried) {
        if (zoom(tried) > zoom(columns)) columns = tried;
    }
    const Vec2 size = cellSize(columns);
    std::vector<Bounds> cells;
    for (size_t index = 0; index < count; ++index) {
        const size_t row = index / columns;
        const Vec2 corner{static_cast<double>(index % columns) * (size.x + gap),
                          static_cast<double>(row) * (size.y + gap)};
        cells.push_back(Bounds::at(area.topLeft() + corner, size));
    }
    return cells;
}

/// A method's name, and what it has made of the first moving shape.
void drawCellHeading(Ui& ui, const Bounds& box, const Timeline& timeline, bool concealed) {
    ui.fill(box, Ink::Panel);
    const double margin = ui.margin(0.4);
    const Ink ink = timeline.method() == Method::Sweep ? Ink::Text : Ink::Warning;
    const double used = ui.write(ui.fitted(titleOf(timeline.method()), FontRole::SmallBold, box.width() - 2 * margin),
                                 {box.left + margin, box.centre().y}, FontRole::SmallBold, ink);
    const World& world = timeline.world();
    if (concealed || world.movers().empty()) return;
    const size_t index = world.movers().front();
    const BodyState& body = timeline.state().bodies[index];
    const Vec2 at = world.shownPosition(index, body.position);
    std::string numbers = fmt::format("{}, {}", roundedNumber(at.x), roundedNumber(at.y));
    if (body.trouble == Trouble::NotANumber) numbers = "NaN, NaN";
    if (world.body(index).response == Response::Cross && !body.gone)
        numbers = trn("{} contact", "{} contacts", static_cast<size_t>(timeline.state().contactCount));
    const double width = ui.widthOf(numbers, FontRole::Mono);
    if (used + width + 3 * margin < box.width())
        ui.write(numbers, {box.right - margin - width, box.centre().y}, FontRole::Mono, Ink::A);
}

std::vector<PadKey> padKeysFor(Steering steering) {
    if (steering == Steering::TopDown)
        return {{Icon::Left, {-1, 0}}, {Icon::Up, {0, -1}}, {Icon::Down, {0, 1}}, {Icon::Right, {1, 0}}};
    return steering == Steering::RunAndJump ? runAndJumpKeys() : leftAndRightKeys();
}

}  // namespace

void WorldStage::reset() {
    own_ = {};
    playing_ = playedByHand_ = false;
    replayUntil_.reset();
    held_ = tapped_ = {};
    explainedMethod_ = 0;
    picked_.reset();
    pointer = {};
}

void WorldStage::togglePlay() {
    playing_ = !playing_;
    lastTime_.reset();
    if (!playing_) return;
    // A demonstration that was paused goes on as it was recorded.
    if (replayUntil_ && player_.step() < *replayUntil_) return;
    replayUntil_.reset();
    playedByHand_ = true;
    if (const int back = lesson ? lesson->stepsToRewind() : 0; back > 0) player_.seek(player_.step() - back);
    if (player_.over()) player_.seek(0);
}

void WorldStage::replayFrom(int step) {
    playing_ = step < player_.step();
    replayUntil_ = playing_ ? std::optional(player_.step()) : std::nullopt;
    playedByHand_ = false;
    tapped_ = {};
    lastTime_.reset();
    player_.seek(step);
}

void WorldStage::startSteering(const Ui& ui) {
    // A press that was meant for a game that has just ended must not begin the next.
    constexpr double kSecondsToNotice = 0.7;
    if (stoppedAt_ && ui.input().time - *stoppedAt_ < kSecondsToNotice) return;
    replayUntil_.reset();
    playedByHand_ = true;
    if (!playing_) togglePlay();
}

void WorldStage::stepBy(int steps) {
    playing_ = false;
    if (steps < 0) return player_.seek(player_.step() + steps);
    player_.forward(takeSteer());
}

void WorldStage::goToNextContact() {
    playing_ = false;
    if (!player_.goToNextContact()) shell_.notify(tr("No new contact is coming."));
}

Steer WorldStage::takeSteer() {
    const Steer tapped = std::exchange(tapped_, {});
    return {held_.x != 0 ? held_.x : tapped.x, held_.y != 0 ? held_.y : tapped.y};
}

void WorldStage::readKeys(Ui& ui, const SceneCanvas& canvas) {
    if (ui.shortcut(Key::P)) togglePlay();
    if (ui.shortcut('[')) stepBy(-1);
    if (ui.shortcut(']')) stepBy(1);
    if (ui.shortcut(Key::C)) goToNextContact();
    held_ = std::exchange(pad_, std::nullopt).value_or(Steer());
    // While it is paused, the arrows belong to whatever is being edited.
    const bool editing = !playing_ && (canvas.selected || pointer.brush);
    if (ui.inert() || ui.typing() || !ui.arrowsAreFree() || editing || !player_.steered()) return;
    if (lesson && !lesson->learnersTurn && !playedByHand_) return;
    // Space would go on with the lesson, but whoever presses it in the middle of a game means to jump.
    if (lesson && playing_ && !replayUntil_ && ui.takeKey(Key::Space, {}, Repeats::Yes) &&
        explained().world().body(player_.steered().value_or(0)).steering == Steering::RunAndJump)
        tapped_.y = -1;
    const auto press = ui.peekKey();
    constexpr std::array<std::pair<Key, Steer>, 4> kArrows{
        {{Key::Left, {-1, 0}}, {Key::Right, {1, 0}}, {Key::Up, {0, -1}}, {Key::Down, {0, 1}}}};
    for (const auto& [key, way] : kArrows) {
        if (ui.input().held[static_cast<size_t>(key)])
            held_ = {static_cast<signed char>(held_.x + way.x), static_cast<signed char>(held_.y + way.y)};
        if (!press || !ui.takeKey(key, {}, Repeats::Yes) || press->repeat) continue;
        // As in the games, only a fresh press sets it going.
        startSteering(ui);
        if (playing_) tapped_ = way;
    }
    held_ = {std::clamp<signed char>(held_.x, -1, 1), std::clamp<signed char>(held_.y, -1, 1)};
}

void WorldStage::run(Ui& ui, const Bench& bench, const SceneCanvas& canvas) {
    player_.follow(bench.scene());
    selected_ = canvas.selected;
    showsContacts_ = bench.staging.showsContacts;
    pointer.aims = !lesson;
    if (lesson && bench.frozen) {
        playing_ = replaying();
    } else {
        readKeys(ui, canvas);
    }
    const double now = ui.input().time;
    const double elapsed = now - lastTime_.value_or(now);
    lastTime_ = now;
    if (!playing_ || ui.inert()) return;
    ui.animating = true;
    const double pace = explained().world().settings().pace;
    // A world too heavy for its pace slows down, instead of owing more steps with every frame.
    const int most = static_cast<int>(std::max<size_t>(1, 4000 / (explained().world().movers().size() + 1)));
    for (int due = std::min(most, clock_.due(elapsed, kWorldSpeeds[speed_] * pace / kTicksPerSecond));
         due > 0 && playing_; --due) {
        if (replayUntil_) {
            player_.forward();
            playing_ = player_.step() < *replayUntil_ && !player_.over();
            if (!playing_) replayUntil_.reset();
            continue;
        }
        player_.advance(takeSteer());
        const bool stopped = stopWhen && stopWhen(player_);
        if (stopped) stoppedAt_ = now;
        ranOut_ = !stopped && player_.over();
        if (stopped || player_.over() || (pausesOnContact && player_.hasFreshContact())) playing_ = false;
    }
}

const Timeline& WorldStage::explained() const {
    return player_.timelines()[std::min(explainedMethod_, player_.timelines().size() - 1)];
}

std::optional<size_t> WorldStage::chosenContact(const Timeline& timeline) const {
    const std::vector<WorldContact>& contacts = timeline.state().contacts;
    if (contacts.empty() || playing_) return std::nullopt;
    if (picked_ && picked_->first == timeline.step() && picked_->second < contacts.size() && &timeline == &explained())
        return picked_->second;
    const auto interest = [&](const WorldContact& contact) {
        return std::tuple(selected_ && (contact.shape == selected_ || contact.other == selected_), contact.fresh,
                          length(contact.after - contact.before));
    };
    const auto best = std::max_element(contacts.begin(), contacts.end(), [&](const auto& one, const auto& other) {
        return interest(one) < interest(other);
    });
    return static_cast<size_t>(best - contacts.begin());
}

WorldMoment WorldStage::momentOf(size_t method) const {
    const Timeline& timeline = player_.timelines()[method];
    return {.timeline = &timeline,
            .contact = pointer.brush || !showsContacts_ ? std::nullopt : chosenContact(timeline),
            .playing = playing_,
            .painting = pointer.brush.has_value(),
            .brush = pointer.brush ? pointer.brushPlace() : std::nullopt,
            .inLesson = lesson.has_value(),
            .foretells = !lesson || (lesson->learnersTurn && lesson->controls->hasMovable)};
}

Bench WorldStage::staged(const Bench& bench) {
    Bench now = bench;
    // An edit in this very frame may have left the timelines behind.
    now.worldMoment = [this, &scene = bench.scene()] {
        player_.follow(scene);
        return momentOf(0);
    };
    return now;
}

std::string WorldStage::spoken(const Scene& scene) const {
    if (playing_ || player_.timelines().empty() || explained().world().shapeCount() != scene.shapes.size()) return "";
    return describeMoment(scene, {&explained()});
}

void WorldStage::drawField(Ui& ui, const Bounds& area, const Bench& bench, SceneCanvas& canvas, Focus focus) {
    const size_t count = player_.timelines().size();
    const bool named = explained().method() != Method::Sweep || (lesson && !lesson->controls->methods.empty());
    // Large text on a small screen leaves a lesson room for its picture alone.
    const bool headed = count > 1 || (named && !(lesson && area.height() < ui.em(9)));
    // The start, as it was before any drag: the cells must not change places under a hand.
    const Vec2 content = count > 1 ? extent(bench.history.committed()).size() : Vec2{};
    std::vector<Bounds> cells = cellsOf(area, count, content, 2 * ui.pen());
    if (count > 1) ui.fill(area, Ink::Panel);
    for (size_t index = 0; index < count && headed; ++index) {
        Bounds& cell = cells[index];
        ui.fill({cell.left, cell.top, std::min(area.right, cell.right + 2 * ui.pen()), cell.bottom + 2 * ui.pen()},
                Ink::Border);
        ui.fill(cell, Ink::Canvas);
        const double top = std::exchange(cell.top, std::min(cell.bottom, cell.top + ui.em(1.6)));
        drawCellHeading(ui, {cell.left, top, cell.right, cell.top}, player_.timelines()[index], bench.concealed);
    }
    if (const std::optional<size_t> hero = player_.steered(); hero && playing_) {
        const Timeline& timeline = player_.timelines().front();
        canvas.follow(centre(timeline.world().shapeAt(*hero, timeline.state().bodies[*hero].position)));
    }

    Bench now = staged(bench);
    now.pointerTool = [&](const Interaction& state, Vec2 point) {
        return pointer.follow(ui, {state, point, canvas.view().zoom}, bench, player_.timelines().front(),
                              canvas.selected);
    };
    std::vector<Bounds> covered;
    if (ui.brief()) covered.push_back(CanvasTools::cornerOf(ui, cells.front()));
    canvas.draw(ui, cells.front(), now, focus, covered);
    if (!bench.scene().world || player_.timelines().size() != count) return;
    for (size_t index = 1; index < count; ++index) {
        FigureOptions options = canvas.figureOptions(now);
        options.world = momentOf(index);
        options.focus = focus;
        options.annotations.callouts = bench.spotlight.callouts;
        paintFigure(ui, worldFigure(bench.scene(), canvas.view(), ui.labelMetrics(), options), cells[index].topLeft());
    }
}

void WorldStage::drawSteps(Column& column) {
    Ui& ui = column.ui;
    if (button(column, "world.back", "−1", {.enabled = player_.step() > 0, .spoken = tr("One step back")})) stepBy(-1);
    if (button(column, "world.step", "+1", {.enabled = !player_.over(), .spoken = tr("One step forward")})) stepBy(1);
    const std::string count = tr("step {:<5}", player_.step());
    const double countWidth = ui.widthOf(count, FontRole::Mono);
    if (column.roomInRow() < countWidth + ui.em(3)) column.endRow();
    Bounds row = column.place({std::floor(column.roomInRow()), controlHeight(ui)});
    row.left += ui.write(count, {row.left, row.centre().y}, FontRole::Mono, Ink::Muted);
    double step = player_.step();
    if (slider(ui, "world.timeline", tr("Step"), row, step, 0, player_.lastStep())) {
        playing_ = false;
        player_.seek(static_cast<int>(step));
    }
    column.endRow();
}

void WorldStage::drawButtons(Column& column, const Bench& bench) {
    const ButtonStyle quiet{.quiet = true};
    if (button(column, "world.restart", tr("To the start"), {.quiet = true, .enabled = player_.step() > 0})) {
        playing_ = false;
        player_.seek(0);
    }
    if (button(column, "world.next_contact", tr("Next contact"), quiet)) goToNextContact();
    if (button(column, "world.speed", tr(kWorldSpeedTitles[speed_]), {.quiet = true, .selected = speed_ != 0}))
        speed_ = (speed_ + 1) % kWorldSpeeds.size();
    if (bench.exploring) menuButton(column, "world.methods", tr("Methods"), quiet);
}

void WorldStage::drawMethodsMenu(Ui& ui, const Bench& bench) {
    Dialog menu(ui, "world.methods", 22);
    std::optional<WorldSettings>& settings = bench.scene().world;
    if (!menu || !settings) return;
    menu->note(tr("Run the same world under up to {} methods, side by side.", kMostMethodsSideBySide));
    std::vector<Method>& methods = settings->methods;
    for (size_t index = 0; index < kMethodNames.size(); ++index) {
        const auto method = static_cast<Method>(index);
        bool on = std::count(methods.begin(), methods.end(), method) > 0;
        if (checkBox(*menu, fmt::format("method.{}", nameOf(method)), titleOf(method), on)) {
            std::erase(methods, method);
            if (on && methods.size() == kMostMethodsSideBySide) methods.pop_back();
            if (on) methods.push_back(method);
            if (methods.empty()) methods.push_back(Method::Sweep);
            bench.history.commit();
        }
        menu->endRow();
        if (!ui.brief()) menu->note(tr(kMethodSummaries[index]));
    }
}

void WorldStage::drawTouchRow(Column& column, const Bench& bench) {
    Ui& ui = column.ui;
    const bool compact = ui.scale().compact;
    if (const std::optional<size_t> hero = player_.steered()) {
        const std::vector<PadKey> keys = padKeysFor(explained().world().body(*hero).steering);
        const double room = column.roomInRow() - (compact ? controlHeight(ui) + ui.margin(0.35) + 1 : 0);
        pad_ = drawPad(ui, "world.pad", column.place({std::max(room, padWidth(ui, keys)), controlHeight(ui)}), keys);
        if (pad_ && !padHeld_) tapped_ = *pad_;
        if (pad_ && !padHeld_) startSteering(ui);
        padHeld_ = pad_.has_value();
    } else if (compact) {
        if (button(column, "world.step_on", "+1", {.enabled = !player_.over(), .spoken = tr("One step forward")}))
            stepBy(1);
        column.caption(tr("step {}", player_.step()));
    }
    if (!compact) return column.endRow();
    iconButton(column, "world.more", Icon::More,
               {.atRight = true, .role = ControlRole::MenuButton, .spoken = tr("Timeline and speed")});
    if (Dialog menu{ui, "world.more", 22}) {
        drawSteps(*menu);
        drawButtons(*menu, bench);
    }
}

void WorldStage::drawTransport(Column& column, const Bench& bench) {
    Ui& ui = column.ui;
    const bool compact = ui.scale().compact;
    if (lesson && bench.frozen) return;
    if (!compact && ui.scale().touch) drawTouchRow(column, bench);
    const ButtonStyle play{.primary = true, .spoken = playing_ ? tr("Pause") : tr("Play")};
    if (iconButton(column, "world.play", playing_ ? Icon::Pause : Icon::Play, play)) togglePlay();
    if (compact) {
        drawTouchRow(column, bench);
    } else {
        drawSteps(column);
        drawButtons(column, bench);
        if (!lesson) column.endRow();
    }
    drawMethodsMenu(ui, bench);
}

}  // namespace hitbox
