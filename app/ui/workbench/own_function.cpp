#include "ui/workbench/own_function.h"

#include "games/all_games.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

void OwnFunction::use(CheckedFunction function, std::optional<Touching> touching) {
    function_ = std::move(function);
    lines_.emplace(function_, touching);
    if (live_) live_->use(function_);
    if (played_) startGame();
}

void OwnFunction::forget() {
    lines_.reset();
    played_.reset();
    live_.reset();
}

const GameKind* OwnFunction::gameKind() const {
    return lines_ ? gameRefereedBy(function_.call.task->id) : nullptr;
}

void OwnFunction::startGame() {
    played_ = std::make_unique<RefereedGame>(*gameKind());
    asksSingly_ = false;
    stage_.reset();
    stage_.orderStep = [this](const GameInput& input) { played_->order(input); };
}

void OwnFunction::takeRulings(const LiveResult& result) {
    if (result.outcomes.empty()) asksSingly_ = result.pairs.size() > 1;
    if (result.outcomes.empty() && asksSingly_) return;
    for (size_t index = 0; index < result.pairs.size(); ++index) {
        const Outcome outcome = index < result.outcomes.size() ? result.outcomes[index] : Outcome::Threw;
        played_->rule(result.pairs[index],
                      {.hit = saysHit(outcome), .trouble = outcome == Outcome::Threw ? result.trouble : ""});
    }
}

bool OwnFunction::playOrderedSteps() {
    const bool wasStopped = played_->stoppage().has_value();
    bool played = false;
    while (played_->playNext()) {
        played = true;
        if (stage_.stopsAtStep(played_->game())) played_->cancelOrders();
    }
    if (!played_->stoppage() || wasStopped) return played;
    stage_.pause();
    return true;
}

std::optional<MovingPair> OwnFunction::pairOfGame() const {
    if (const auto stoppage = played_->stoppage()) return MovingPair{stoppage->pair};
    const Scene pair = stage_.playing() ? Scene() : played_->game().testedPair();
    return pair.hasPair() ? std::optional(MovingPair{{pair.shapeA(), pair.shapeB()}}) : std::nullopt;
}

bool OwnFunction::update(Host& host, const std::optional<MovingPair>& watched) {
    if (!lines_ || (!live_ && !watched && !played_)) return false;
    if (!live_) {
        live_ = std::make_unique<LiveFunction>(host.makeScriptWorker());
        live_->use(function_);
    }
    std::optional<LiveResult> result = live_->poll();
    bool changed = result.has_value();
    if (result && isRecording_) {
        lines_->show(std::move(*result));
    } else if (result && played_) {
        takeRulings(*result);
    }
    if (played_) changed = playOrderedSteps() || changed;
    if (live_->busy()) return changed;

    std::vector<ShapePair> questions = played_ ? played_->questions() : std::vector<ShapePair>();
    const std::optional<MovingPair> wanted = played_ ? pairOfGame() : watched;
    isRecording_ = questions.empty();
    if (!questions.empty()) {
        if (asksSingly_) questions.erase(questions.begin() + 1, questions.end());
        live_->ask(std::move(questions));
    } else if (wanted && !lines_->shows(*wanted)) {
        live_->record(wanted->pair, wanted->velocity);
    }
    return changed;
}

std::optional<int> OwnFunction::drawLines(Ui& ui, const Bounds& area, bool isStale) {
    return lines_ ? lines_->draw(ui, area, isStale) : std::nullopt;
}

void OwnFunction::drawGameHead(Ui& ui, Bounds& area) {
    const Bounds strip = cutTop(ui, area, "own.game", 0.4);
    // The strip's height follows its contents a frame later.
    if (strip.height() != std::exchange(ui.remembered("own.game.shown"), strip.height())) ui.animating = true;
    ui.fill(strip, {Ink::Accent, kTint});
    Panel panel(ui, "own.game", strip, {0.7, 0.35});
    const std::string back = tr("Back to my code");
    const std::string whose = tr("Playing on your {}()", function_.call.function);
    panel.caption(ui.fitted(whose, FontRole::SmallBold, panel.width() - buttonWidth(ui, back) - ui.em(1)), Ink::Text,
                  FontRole::SmallBold);
    isLeaving_ = button(panel, "own.leave", back, {.atRight = true});
    if (const auto stoppage = played_->stoppage())
        panel.text(tr("The game has stopped. {}", stoppage->trouble), FontRole::SmallBold, Ink::Warning);
}

void OwnFunction::drawGame(Ui& ui, const PaneAreas& areas) {
    Game& game = played_->game();
    stage_.run(ui, game);
    if (areas.middle) {
        Bounds area = *areas.middle;
        drawGameHead(ui, area);
        stage_.drawField(ui, area, game);
    }
    if (areas.right) {
        Bounds area = *areas.right;
        const bool showsLines = pairOfGame() && !ui.askingClass;
        {
            Panel panel(ui, "own.watch", showsLines ? cutTop(ui, area, "own.watch", 0.36) : area, {0.9, 0.6});
            const Scene pair = game.testedPair();
            if (!showsLines) {
                drawWatch(panel, game);
                panel.gap(0.4);
                panel.note(tr("Every hit and miss in this game is your function's. Pause to see its lines."));
            } else if (played_->stoppage() || !pair.hasPair()) {
                panel.caption(tr("The call that stopped the game"), Ink::Muted, FontRole::SmallBold);
            } else {
                panel.caption(tr("{} and {}", pair.nameOf(0), pair.nameOf(1)), Ink::Muted, FontRole::SmallBold);
            }
        }
        if (showsLines) drawLines(ui, area, /*isStale=*/false);
    }
    if (ui.shortcut(Key::Space)) stage_.togglePlay(game);
    if (!std::exchange(isLeaving_, false)) return;
    played_.reset();
    ui.animating = true;
}

}  // namespace hitbox
