#include "ui/workbench/workbench.h"

#include "scene/crowd_words.h"
#include "scene/outcome.h"
#include "ui/workbench/axis_controls.h"
#include "ui/workbench/throw_panel.h"
#include "ui/workbench/verdict_card.h"

namespace hitbox {
namespace {

/// Words in a box over the canvas.
struct Badge {
    TextLayout text;
    Ink ink;
    Bounds box;
};

std::vector<Badge> canvasBadges(Ui& ui, const Bounds& area, const Bench& bench, bool withVerdict,
                                const SceneCanvas& canvas) {
    std::vector<Badge> badges;
    // Large text on a small canvas has room for the answer alone.
    const bool cramped = area.height() < ui.em(12);
    const FontRole headline = cramped ? FontRole::SmallBold : FontRole::Title;
    double bottom = area.bottom - ui.margin(0.5);
    const auto add = [&](const std::vector<TextRun>& runs, Ink ink) {
        const TextLayout text(ui, runs, area.width() - ui.margin(ui.scale().compact ? 2 : 5));
        const Vec2 size = text.size() + Vec2{ui.margin(1.2), ui.margin(0.5)};
        badges.push_back({text, ink, Bounds::at({std::floor(area.centre().x - size.x / 2), bottom - size.y}, size)});
        bottom -= size.y + ui.em(0.3);
    };
    const Scene& scene = bench.scene();
    if (canvas.pen && !ui.posing()) add({{canvas.pen->hint(), FontRole::SmallBold, Ink::Accent}}, Ink::Accent);
    if (!canvas.refusal().empty() && !ui.posing())
        add({{canvas.refusal(), FontRole::SmallBold, Ink::Warning}}, Ink::Warning);
    // Drawing needs the room.
    if (!scene.hasPair() || (canvas.pen && !ui.posing())) return badges;
    if (scene.crowd && withVerdict && bench.concealed) add({{tr(kHowManyTests), headline, Ink::Accent}}, Ink::Accent);
    if (scene.crowd && withVerdict && !bench.concealed) {
        const VerdictText tally = describeCrowd(scene);
        const Ink ink = tally.kind == VerdictText::Kind::Hit ? Ink::Warning : Ink::Accent;
        add({{tally.headline + "  ", FontRole::SmallBold, ink}, {tally.summary, FontRole::Small, ink}}, ink);
    }
    if (scene.crowd) return badges;
    if (scene.compared() && !bench.concealed && !cramped) {
        std::vector<TextRun> legend = shadingLegend();
        if (canvas.shadesNothing())
            legend = {{tr("No area of error here. Try other sizes or origins."), FontRole::Small, Ink::Muted}};
        // A picture travels without the card that names the method.
        if (ui.posing() || (bench.exploring && withVerdict))
            legend.insert(legend.begin(), {fmt::format("{}   ", tr(scene.compared()->title)), FontRole::SmallBold});
        add(legend, Ink::Border);
    }
    if (withVerdict && bench.concealed)
        add({{scene.motion ? tr(kIsItCaught) : tr(bench.riddle), headline, Ink::Accent}}, Ink::Accent);
    if (withVerdict && !bench.concealed) {
        const VerdictText verdict = describeOutcome(scene, bench.staging.checks);
        const Ink ink = scene.motion ? inkOf(runThrow(scene).outcome(scene.cure)) : inkOf(verdict.kind);
        const bool summed = !cramped && (scene.motion || showsNumbersOfVerdict(bench.staging));
        TextRun detail{summed ? verdict.summary : "", FontRole::Bold, ink};
        // There is no room for the compared method's card, but its being caught out is the point of comparing.
        if (!cramped && !scene.motion && !ui.posing() && foolsComparedMethod(scene))
            detail = {answerOfComparedMethod(scene), FontRole::SmallBold, Ink::Warning};
        add({{verdict.headline + "  ", headline, ink}, detail}, ink);
    }
    return badges;
}

void drawVerdictCard(Column& column, const Bench& bench, bool stepping) {
    const bool askedAboutThrow = bench.scene().motion && column.ui.askingClass;
    if (!bench.staging.shows(Part::Verdict) || askedAboutThrow) return;
    if (bench.scene().motion) column.heading(tr("Before it moves"));
    if (stepping) {
        // In the verdict's own height, so that the Step button stays under the pointer.
        Column card(column.ui, column.left(), column.right(), column.y());
        drawRiddle(card, tr("Not returned yet"));
        column.take(std::max(card.y() - column.y(), column.ui.remembered("verdict.card")));
    } else {
        const double top = column.y();
        drawVerdict(column, bench.scene(), bench.staging, bench.concealed, bench.riddle);
        column.ui.remembered("verdict.card") = column.y() - top;
    }
}

/// Its code is then the sweep's, in place of the test of one moment.
bool isSwept(const Scene& scene) {
    return scene.motion && scene.cure == Cure::Sweep;
}

void drawRule(Column& column, const Bench& bench) {
    if (bench.staging.shows(Part::Rule) && drawRuleSwitch(column, bench.scene(), !bench.frozen)) bench.history.commit();
}

}  // namespace

void Workbench::reset() {
    canvas.reset();
    inspector_ = {};
    crowd_ = {};
    world.reset();
    code_.stopStepping();
}

bool Workbench::hasWorking(const Ui& ui, const Bench& bench) {
    const auto shows = [&](Part part) { return bench.staging.shows(part); };
    if (bench.scene().world) return bench.exploring || shows(Part::Code);
    if (bench.scene().crowd && CrowdPanel::hasAnything(bench)) return true;
    const bool throwing = bench.scene().motion && (shows(Part::Throw) || shows(Part::Plot) || shows(Part::Cures));
    // A small canvas has no strips, so its switches and numbers are part of the working.
    const bool displaced = ui.scale().compact && (shows(Part::Rule) || shows(Part::ShapeNumbers));
    return bench.exploring || (bench.scene().hasPair() && (shows(Part::Code) || throwing || displaced));
}

void Workbench::drawNumbers(Column& column, const Bench& bench) {
    // A presenter wants the room for the picture, until a shape is picked or the numbers are the question.
    const bool spared = column.ui.presenting && bench.exploring && !bench.concealed && !canvas.selected;
    if (!bench.staging.shows(Part::ShapeNumbers) || spared) return;
    if (inspector_.draw(column, shell_, bench, canvas)) canvas.keepInSight(bench.scene());
}

void Workbench::drawHead(Ui& ui, Bounds& area, const Bench& bench) {
    const Bounds head = cutTop(ui, area, "verdict", 0.45);
    ui.fill(head, Ink::Panel);
    ui.fill({head.left, head.bottom - ui.pen(), head.right, head.bottom}, Ink::Border);
    Panel panel(ui, "verdict", head, {0.7, 0.5});
    if (!bench.scene().crowd) {
        drawVerdictCard(panel, bench, code_.beforeReturn());
    } else if (bench.staging.shows(Part::Verdict)) {
        drawCrowdCard(panel, bench, canvas.selected);
    }
    if (hasWorking(ui, bench)) return;
    if (bench.staging.shows(Part::Verdict) && bench.staging.shows(Part::Rule)) panel.gap(0.5);
    drawRule(panel, bench);
}

void Workbench::drawKeyLine(Ui& ui, Bounds& area, const Bench& bench) {
    const Bounds strip = cutBottom(ui, area, "key_line", 0.35);
    ui.fill(strip, Ink::Panel);
    ui.fill({strip.left, strip.top, strip.right, strip.top + ui.pen()}, Ink::Border);
    Panel panel(ui, "key_line", strip, {0.7, 0.15});
    if (isSwept(bench.scene()))
        return code_.drawKeyLine(panel, shell_, throwSweepCode(bench.scene()), bench.concealed, focusOutsideCode());
    code_.drawKeyLine(panel, shell_, bench.scene().trace(), bench.staging.checks, bench.concealed, focusOutsideCode());
}

void Workbench::drawStage(Ui& ui, const PaneAreas& areas, const Bench& bench) {
    Bounds area = *areas.middle;
    const bool compact = ui.scale().compact;
    const Bounds strip = compact ? Bounds{} : cutBottom(ui, area, "tools", 0.45);
    // The verdict heads the canvas where it would be alone in its pane, or where that pane is short of room.
    const Scene& scene = bench.scene();
    const bool verdict = scene.hasPair() && bench.staging.shows(Part::Verdict);
    const bool alone = !hasWorking(ui, bench) && (verdict || (scene.hasPair() && bench.staging.shows(Part::Rule)));
    const bool crowded = verdict && !scene.motion && ui.scale().form == Form::TwoPanes;
    headed_ = !compact && (alone || crowded);
    if (headed_) drawHead(ui, area, bench);

    // On a phone the code is behind a tab, so a lesson's picture brings the line that matters with it.
    const bool lined = compact && areas.rightIsBehindTab && !bench.exploring && scene.hasPair() &&
                       bench.staging.shows(Part::Code) && area.height() >= ui.em(17);
    if (lined) drawKeyLine(ui, area, bench);

    const bool hasOutcome = scene.motion ? showsThrowOutcome(bench) : verdict;
    const bool withVerdict = hasOutcome && ((!headed_ && !areas.right) || ui.posing());
    const std::vector<Badge> badges = canvasBadges(ui, area, bench, withVerdict, canvas);
    std::vector<Bounds> covered;
    if (compact) covered.push_back(CanvasTools::cornerOf(ui, area));
    for (const Badge& badge : badges) covered.push_back(badge.box);
    const std::optional<Bounds> axisBar = canvas.pen ? std::nullopt : axisBarArea(ui, area, bench);
    if (axisBar) covered.push_back(*axisBar);
    canvas.draw(ui, area, bench, focus(), covered);
    if (axisBar) drawAxisBar(ui, *axisBar, bench);
    if (!ui.pointerDown() && !ui.keyRepeating()) {
        const std::string axis = spokenAxis(bench);
        if (std::exchange(spokenAxis_, axis) != axis) ui.host.announce("axis", axis);
    }
    for (const Badge& badge : badges) {
        ui.fill(badge.box, Ink::Canvas, ui.em(0.5));
        ui.outline(badge.box, badge.ink, ui.em(0.5));
        badge.text.draw(ui, badge.box.centre() - badge.text.size() / 2);
    }
    if (compact) return tools_.drawInCorner(ui, shell_, bench, canvas);

    ui.fill(strip, Ink::Panel);
    ui.fill({strip.left, strip.top, strip.right, strip.top + ui.pen()}, Ink::Border);
    Panel panel(ui, "tools", strip, {0.7, 0.4});
    drawNumbers(panel, bench);
    tools_.draw(panel, shell_, bench, canvas);
}

void Workbench::drawCrowdWorking(Column& column, const Bench& bench) {
    if (!headed_ && bench.staging.shows(Part::Verdict)) {
        drawCrowdCard(column, bench, canvas.selected);
        column.gap(0.5);
    }
    crowd_.draw(column, bench, canvas);
    if (bench.scene().hasPair()) drawRule(column, bench);
    if (column.ui.scale().compact) drawNumbers(column, bench);
}

void Workbench::endSlide(const Ui& ui, const Bench& bench) {
    if (ui.pointerDown() || !std::exchange(sliding_, false)) return;
    bench.history.commit();
    canvas.fit();
}

void Workbench::drawSwitches(Column& column, const Bench& bench) {
    const Scene& scene = bench.scene();
    if (scene.crowd) return crowd_.drawControls(column, bench, canvas);
    if (scene.world || !scene.hasPair()) return;
    if (scene.motion && drawThrowControls(column, bench)) sliding_ = true;
    endSlide(column.ui, bench);
    drawRule(column, bench);
}

void Workbench::drawWorking(Ui& ui, const Bounds& area, const Bench& bench) {
    Panel panel(ui, "working", area, {0.9, ui.brief() ? 0.4 : 0.8}, 34);
    panel.scrollWithPageKeys(kAlt);
    Scene& scene = bench.scene();
    const Staging& staging = bench.staging;
    if (scene.crowd) return drawCrowdWorking(panel, bench);
    if (ui.scale().compact) drawNumbers(panel, bench);
    if (!scene.hasPair()) return panel.note(tr("A test needs two shapes. Add another to see the working."));
    if (scene.motion && drawThrowPanel(panel, bench)) sliding_ = true;
    endSlide(ui, bench);
    if (!headed_ && staging.shows(Part::Verdict)) {
        drawVerdictCard(panel, bench, code_.beforeReturn());
        panel.gap(0.5);
    }
    drawRule(panel, bench);
    if (bench.exploring && !bench.concealed && !scene.motion) {
        engines_.drawButton(panel);
        if (engines_.isOpen()) {
            code_.stopStepping();
            return engines_.draw(panel, scene);
        }
    }
    if (!staging.shows(Part::Code)) return;
    if (isSwept(scene)) {
        panel.heading(
            tr("The sweep, with {} shrunk to a point and {} grown to match", scene.names().a, scene.names().b));
        return code_.draw(panel, shell_, throwSweepCode(scene), bench.concealed, focusOutsideCode());
    }
    code_.restingStep = bench.concealed ? std::nullopt : scene.test().stepOnShow(scene.trace(), scene.axis);
    code_.draw(panel, shell_, scene.trace(), staging.checks, bench.concealed, focusOutsideCode());
}

void Workbench::drawWorld(Ui& ui, const PaneAreas& areas, const Bench& bench) {
    const bool compact = ui.scale().compact;
    world.run(ui, bench, canvas);
    if (areas.middle) {
        Bounds area = *areas.middle;
        const Bounds strip = cutBottom(ui, area, "transport", 0.5);
        world.drawField(ui, area, bench, canvas, focus());
        if (ui.brief()) tools_.drawInCorner(ui, shell_, world.staged(bench), canvas);
        ui.fill(strip, Ink::Panel);
        ui.fill({strip.left, strip.top, strip.right, strip.top + ui.pen()}, Ink::Border);
        Panel panel(ui, "transport", strip, {0.7, compact ? 0.2 : 0.4});
        world.drawLessonControls(panel, bench, canvas);
        world.drawTransport(panel, bench);
        if (!ui.brief()) tools_.draw(panel, shell_, world.staged(bench), canvas);
    }
    code_.hide();
    // Undo may just have taken the world away.
    if (!areas.right || !bench.scene().world) return;
    Panel panel(ui, "working", *areas.right, {0.9, ui.brief() ? 0.4 : 0.8}, 34);
    panel.scrollWithPageKeys(kAlt);
    world.drawWorking(panel, bench, code_, focusOutsideCode());
    if (canvas.selected && *canvas.selected < bench.scene().shapes.size() && bench.staging.shows(Part::ShapeNumbers))
        panel.heading(tr("Where {} starts", bench.scene().nameOf(*canvas.selected)));
    drawNumbers(panel, bench);
}

void Workbench::draw(Ui& ui, const PaneAreas& areas, const Bench& bench) {
    concealed_ = bench.concealed;
    spotlight_ = bench.spotlight;
    code_.direct(bench.spotlight.topics, bench.asked ? std::optional(bench.secrets()) : std::nullopt);
    checks_ = bench.staging.checks;
    code_.origins = bench.staging.listsOrigins(bench.scene());
    canvas.verdictIsOnShow = showsVerdict_;
    if (bench.scene().world) return drawWorld(ui, areas, bench);
    world.reset();
    crowd_.follow(ui, bench, canvas);
    // The slider may have gone with the task that it solved.
    if (!areas.right) endSlide(ui, bench);
    if (areas.middle) drawStage(ui, areas, bench);
    code_.hide();
    if (areas.right) drawWorking(ui, *areas.right, bench);
    const bool staged = bench.scene().motion ? showsThrowOutcome(bench) : bench.staging.shows(Part::Verdict);
    showsVerdict_ = staged && !(areas.right && code_.beforeReturn());
}

}  // namespace hitbox
