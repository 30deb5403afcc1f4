// The pane of a WorldStage that takes a contact apart.
#include "base/number.h"
#include "figure/world_figure.h"
#include "scene/world_scene.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/verdict_card.h"
#include "ui/workbench/world_stage.h"
#include "world/response.h"
#include "world/response_code.h"
#include "world/sweep_code.h"

namespace hitbox {
namespace {

std::string pairOfNumbers(Vec2 value) {
    return fmt::format("{}, {}", roundedNumber(tidy(value.x), 3), roundedNumber(tidy(value.y), 3));
}

void drawTroubles(Column& column, const Scene& scene, const WorldState& state) {
    const auto troubled = std::find_if(state.bodies.begin(), state.bodies.end(),
                                       [](const BodyState& body) { return body.trouble != Trouble::None; });
    if (troubled == state.bodies.end()) return;
    column.text(troubleInWords(scene, static_cast<size_t>(troubled - state.bodies.begin()), troubled->trouble),
                FontRole::SmallBold, kFaultInk);
}

void drawSplit(Column& column, const WorldContact& contact) {
    valueRow(column, tr("Normal"), pairOfNumbers(contact.normal), Ink::Accent);
    if (contact.depth > 0) valueRow(column, tr("Overlap"), roundedNumber(contact.depth, 3), Ink::Warning);
    if (contact.kind == WorldContact::Kind::Freed) return;
    const Vec2 along = partAlong(contact.before, contact.normal);
    if (!column.ui.presenting) valueRow(column, tr("Velocity"), pairOfNumbers(contact.before), Ink::Muted);
    valueRow(column, tr("Along the normal"), pairOfNumbers(along), kAlongNormalInk);
    valueRow(column, tr("Across it"), pairOfNumbers(contact.before - along), kAcrossNormalInk);
    valueRow(column, tr("After"), pairOfNumbers(contact.after));
}

void drawWatchedShape(Column& column, const Scene& scene, const Timeline& timeline, size_t index) {
    const BodyState& body = timeline.state().bodies[index];
    if (body.gone) return;
    valueRow(column, tr("x, y of {}", column.ui.fitted(scene.nameOf(index), FontRole::Small, column.width() / 4)),
             pairOfNumbers(timeline.world().shownPosition(index, body.position)), Ink::A);
    valueRow(column, tr("Velocity"), pairOfNumbers(body.velocity), Ink::A);
}

}  // namespace

void WorldStage::drawContactCard(Column& column, const Scene& scene) {
    const Timeline& timeline = explained();
    const WorldState& state = timeline.state();
    const std::vector<size_t>& movers = timeline.world().movers();
    Card card(column, {Ink::Accent, kTint * 0.6F}, {Ink::Accent, 0.4F});
    if (const std::optional<size_t> chosen = chosenContact(timeline)) {
        const WorldContact& contact = state.contacts[*chosen];
        card.text(contactInWords(scene, contact), FontRole::Bold);
        if (!column.ui.presenting || contact.time < 1)
            card.caption(tr("at t = {} of step {}", roundedNumber(contact.time, 3), state.step));
        if (state.contacts.size() > 1 &&
            button(card, "world.contact", tr("{} of {} →", *chosen + 1, state.contacts.size()),
                   {.quiet = true, .atRight = true, .spoken = tr("Another contact of this step")}))
            picked_ = {state.step, (*chosen + 1) % state.contacts.size()};
        card.endRow();
        drawSplit(card, contact);
    } else if (movers.empty()) {
        card.text(tr("Nothing moves yet"), FontRole::Bold);
        card.note(tr("Select a shape, and give it a response and a velocity."));
    } else {
        card.text(state.step == 0 ? tr("The start") : tr("Step {}", state.step), FontRole::Bold);
        const bool followsSelected =
            selected_ && *selected_ < scene.shapes.size() && scene.shapes[*selected_].body.moves();
        drawWatchedShape(card, scene, timeline,
                         followsSelected ? *selected_ : player_.steered().value_or(movers.front()));
        valueRow(card, tr("Contacts so far"), std::to_string(state.contactCount));
        if (state.vanishedCount > 0) valueRow(card, tr("Vanished"), std::to_string(state.vanishedCount));
        if (!playing_ && player_.steered()) card.note(tr("The arrow keys steer."));
        if (!playing_) card.note(tr("Stop at a contact to see its normal and its code."));
    }
    drawTroubles(card, scene, state);
}

void WorldStage::drawContactCode(Panel& panel, const WorldContact& contact, CodePanel& code, Focus lit) {
    const Timeline& timeline = explained();
    const std::optional<LiveRun> sweeping =
        timeline.method() == Method::Sweep ? sweepCodeOf(timeline.world(), timeline.state(), contact) : std::nullopt;
    if (sweeping) {
        constexpr std::array kListings{msg("The response"), msg("The sweep")};
        if (choiceOf(panel, "world.code", kListings, showsSweep_)) code.stopStepping();
        panel.endRow();
        if (showsSweep_) return code.draw(panel, shell_, *sweeping, /*concealed=*/false, lit);
    }
    const LiveRun response = responseCode(timeline.world(), contact, timeline.method());
    code.draw(panel, shell_, response, /*concealed=*/false, lit);
    const std::optional<Vec2> alone = velocityFrom(response, contact);
    if (alone && length(*alone - contact.after) > 1e-6 * (1 + length(contact.before)))
        panel.note(tr("It touches several surfaces at once. Together they leave it {}.", pairOfNumbers(contact.after)));
}

void WorldStage::drawWorking(Panel& panel, const Bench& bench, CodePanel& code, Focus lit) {
    player_.follow(bench.scene());
    const std::vector<Timeline>& timelines = player_.timelines();
    if (bench.concealed) return drawRiddle(panel, tr("Where does it end up?"));
    for (size_t index = 0; index < timelines.size() && timelines.size() > 1; ++index) {
        const Method method = timelines[index].method();
        if (button(panel, fmt::format("world.explains.{}", nameOf(method)), titleOf(method),
                   {.selected = &timelines[index] == &explained(), .role = ControlRole::Choice}))
            explainedMethod_ = index;
    }
    if (timelines.size() > 1 || explained().method() != Method::Sweep) {
        if (!panel.ui.presenting) panel.note(tr(kMethodSummaries[static_cast<size_t>(explained().method())]));
        panel.gap(0.3);
    }
    drawContactCard(panel, bench.scene());
    panel.gap(0.3);
    const std::optional<size_t> chosen = chosenContact(explained());
    if (chosen && bench.staging.shows(Part::Code))
        drawContactCode(panel, explained().state().contacts[*chosen], code, lit);
    panel.gap(0.3);
    checkBox(panel, "world.pause_on_contact", tr("Pause on contact"), pausesOnContact);
}

}  // namespace hitbox
