#include "ui/views/gallery_view.h"

#include "pairs/collide.h"
#include "scene/crowd_words.h"
#include "scene/shape_text.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/figure_painter.h"
#include "ui/workbench/verdict_card.h"

namespace hitbox {
namespace {

double verdictColumnWidth(const Column& column) {
    return std::min(column.ui.em(6), std::floor(column.width() * 0.3));
}

TextRun verdictUnder(const Ui& ui, const Scene& scene, std::optional<Touching> rule) {
    if (ui.askingClass) return {"?", FontRole::SmallBold, Ink::Accent};
    if (scene.world) return {titleOf(scene.world->methods.front()), FontRole::SmallBold, Ink::Warning};
    if (scene.crowd) {
        const VerdictText tally = describeCrowd(scene);
        const bool drops = tally.kind == VerdictText::Kind::Hit;
        return {drops ? tally.summary : tally.headline, FontRole::SmallBold, drops ? Ink::Warning : Ink::Accent};
    }
    const bool hit = collides(scene.shapeA(), scene.shapeB(), rule);
    return {hitOrMiss(hit), FontRole::SmallBold, hit ? Ink::Hit : Ink::Miss};
}

bool dependsOnRule(const Ui& ui, const Scene& scene) {
    return !ui.askingClass && scene.isAboutItsPair() && scene.trace().exactlyTouching;
}

void drawTableHeading(Column& column, std::string_view group) {
    Ui& ui = column.ui;
    const double cell = verdictColumnWidth(column);
    const auto heading = [&](const std::string& words) {
        return TextLayout(ui, {{words, FontRole::Small, Ink::Muted}}, cell - ui.margin(0.4));
    };
    const std::array texts{TextLayout(ui, {{std::string(group), FontRole::Bold}}, column.width() - 2 * cell),
                           heading(tr("if touching hits")), heading(tr("if touching misses"))};
    const Bounds row = column.take(std::max({texts[0].size().y, texts[1].size().y, texts[2].size().y}) + ui.em(0.15));
    const std::array lefts{row.left, row.right - 2 * cell, row.right - cell};
    for (size_t index = 0; index < texts.size(); ++index)
        texts[index].draw(ui, {lefts[index], row.bottom - texts[index].size().y - ui.em(0.15)});
}

}  // namespace

void GalleryView::open(Ui& ui, size_t index) {
    open_ = index;
    history_ = History<Scene>(cases_[index].scene);
    staging_ = cases_[index].staging;
    workbench_.reset();
    ui.leaveEditing();
    if (ui.takingVotes) ui.askingClass = true;
}

void GalleryView::reword() {
    cases_ = builtInGallery();
    if (open_) history_.rewrite([&](Scene& scene) { takeWordsOf(cases_[*open_].scene, scene); });
}

void GalleryView::goBack(Ui& ui) {
    if (*open_ == 0) {
        open_.reset();
    } else {
        open(ui, *open_ - 1);
    }
    // The class has seen that one's answer.
    if (open_) ui.askingClass = false;
}

void GalleryView::drawThumbnail(Column& column, size_t index, double width) {
    Ui& ui = column.ui;
    const CornerCase& entry = cases_[index];
    const Bounds box = column.place({width, ui.em(9.4)});
    const Interaction state = ui.interact({fmt::format("case.{}", index), ControlRole::Button, entry.name}, box);
    if (state.clicked) open(ui, index);
    const bool inSight = box.overlaps(ui.window());
    if (!inSight && !ui.outliner.active()) return;
    ui.fill(box, Ink::Canvas, ui.em(0.5));
    ui.outline(box, state.hovered ? Ink::Accent : Ink::Border, ui.em(0.5));
    if (inSight)
        paintThumbnail(ui, entry.scene, Bounds{box.left, box.top, box.right, box.top + ui.em(6.4)}.grown(-ui.em(0.3)));

    const double left = box.left + ui.em(0.6);
    ui.write(ui.fitted(entry.name, FontRole::SmallBold, width - ui.em(1.2)), {left, box.bottom - ui.em(2.3)},
             FontRole::SmallBold, Ink::Text);
    const TextRun verdict = verdictUnder(ui, entry.scene, entry.scene.touching);
    const double used = ui.write(verdict.text, {left, box.bottom - ui.em(1.05)}, verdict.role, verdict.ink);
    std::string remark;
    if (entry.scene.motion) remark = " · " + tr("before it moves");
    if (dependsOnRule(ui, entry.scene)) remark = " · " + tr("by the rule");
    ui.write(ui.fitted(remark, FontRole::Small, box.right - left - used - ui.em(0.3)),
             {left + used, box.bottom - ui.em(1.05)}, FontRole::Small, Ink::Muted);
}

void GalleryView::drawTableRow(Column& column, size_t index) {
    Ui& ui = column.ui;
    const CornerCase& entry = cases_[index];
    const double cell = verdictColumnWidth(column);
    const double room = column.width() - 2 * cell - ui.em(0.8);
    const double nameWidth = std::min(room, ui.em(14));
    const bool showsShapes = room > ui.em(40);
    const std::array shapes{shapeText(entry.scene.shapeA()), shapeText(entry.scene.shapeB())};
    // Long shapes stand one above the other.
    const double secondAt = ui.em(12.5);
    const bool stacked =
        showsShapes && (ui.fitted(shapes[0], FontRole::Mono, secondAt - ui.em(0.5)) != shapes[0] ||
                        ui.fitted(shapes[1], FontRole::Mono, room - nameWidth - secondAt) != shapes[1]);
    const Bounds row = column.take(ui.target(stacked ? 2.9 : 1.8));
    const Interaction state = ui.interact({fmt::format("case.{}", index), ControlRole::Button, entry.name}, row);
    if (state.clicked) open(ui, index);
    if (state.hovered || dependsOnRule(ui, entry.scene))
        ui.fill(row, state.hovered ? Paint{Ink::Raised} : Paint{Ink::Accent, kTint * 0.7F});
    ui.fill({row.left, row.top, row.right, row.top + ui.pen()}, Ink::Border);
    ui.write(ui.fitted(entry.name, FontRole::Small, nameWidth), {row.left + ui.em(0.3), row.centre().y},
             FontRole::Small, Ink::Text);
    if (showsShapes) {
        const Vec2 middle{row.left + nameWidth, row.centre().y};
        const Vec2 apart = stacked ? Vec2{0, ui.em(0.58)} : Vec2{};
        ui.write(ui.fitted(shapes[0], FontRole::Mono, room - nameWidth), middle - apart, FontRole::Mono, Ink::A);
        ui.write(ui.fitted(shapes[1], FontRole::Mono, room - nameWidth), middle + (stacked ? apart : Vec2{secondAt, 0}),
                 FontRole::Mono, Ink::B);
    }
    for (const Touching rule : {Touching::Hit, Touching::Miss}) {
        const TextRun verdict = verdictUnder(ui, entry.scene, rule);
        ui.write(verdict.text, {row.right - (rule == Touching::Hit ? 2 : 1) * cell, row.centre().y}, verdict.role,
                 verdict.ink);
    }
}

void GalleryView::drawOverview(Ui& ui, const Bounds& area) {
    Panel panel(ui, asTable_ ? "table" : "thumbnails", area, {ui.scale().compact ? 1 : 1.5, 1}, asTable_ ? 58 : 100);
    const bool table = asTable_;
    panel.caption(trn("{} corner case", "{} corner cases", cases_.size()) + "  ", Ink::Text, FontRole::Title);
    constexpr std::array kForms{msg("Gallery"), msg("Table of both rules")};
    choiceOf(panel, "cases", kForms, asTable_);
    panel.note(table ? tr("Tinted rows are those that the touching rule decides. Choose any row to open it.")
                     : tr("Choose one to open it as a live scene."));
    const double across = std::clamp(std::floor(panel.width() / ui.em(ui.scale().compact ? 11 : 13)), 1.0, 8.0);
    const double width = std::floor((panel.width() - (across - 1) * ui.margin(0.35)) / across);
    for (size_t index = 0; index < cases_.size(); ++index) {
        // The table is of one pair's verdicts.
        if (table && !cases_[index].scene.isAboutItsPair()) continue;
        const std::string& group = cases_[index].group;
        if (index == 0 || group != cases_[index - 1].group) {
            panel.gap(0.8);
            ui.outliner.rankNext(Outliner::Rank::Subheading);
            table ? drawTableHeading(panel, group) : panel.text(group, FontRole::Bold);
            panel.gap(table ? 0 : 0.4);
        }
        table ? drawTableRow(panel, index) : drawThumbnail(panel, index, width);
    }
    panel.scrollWithKeys();
    if (ui.shortcut(Key::PageDown)) open(ui, 0);
}

void GalleryView::drawStory(Ui& ui, const Bounds& area) {
    const size_t index = *open_;
    const CornerCase& entry = cases_[index];
    Panel panel(ui, "case", area, {1, 0});
    panel.scrollWithPageKeys(kShift);
    panel.heading(tr("{} · {} of {}", entry.group, index + 1, cases_.size()));
    panel.text(entry.name, FontRole::Title);
    panel.gap(0.5);
    if (!ui.askingClass) panel.text(entry.why);
    panel.gap(0.8);
    if (history_.now().isAboutItsPair() && !ui.presenting) {
        Card card(panel, Ink::Canvas, Ink::Border);
        for (const Touching rule : {Touching::Hit, Touching::Miss}) {
            const TextRun verdict = verdictUnder(ui, history_.now(), rule);
            valueRow(card, rule == Touching::Hit ? tr("If touching is a hit") : tr("If touching is a miss"),
                     verdict.text, verdict.ink);
        }
    }
}

void GalleryView::drawFooter(Ui& ui, const Bounds& area) {
    const size_t index = *open_;
    const CornerCase& entry = cases_[index];
    ui.fill({area.left, area.top, area.right, area.top + ui.pen()}, Ink::Border);
    Panel panel(ui, "case.footer", area, {0.7, ui.scale().compact ? 0.2 : 0.4});
    const bool leaves =
        button(panel, "case.all", panel.width() < ui.em(13) ? tr("All") : tr("All cases"), {.quiet = true});
    const ButtonStyle back{.enabled = index > 0, .spoken = tr("Back")};
    if (iconButton(panel, "case.previous", Icon::Left, back)) goBack(ui);
    if (history_.now() != entry.scene && button(panel, "case.reset", tr("Reset"), {.quiet = true})) {
        history_.commit();
        history_.now() = entry.scene;
        history_.commit();
        staging_ = entry.staging;
        workbench_.reset();
    }
    if (button(panel, "case.next", tr("Next"),
               {.primary = true, .enabled = index + 1 < cases_.size(), .atRight = true}))
        open(ui, index + 1);
    if (leaves) open_.reset();
}

void GalleryView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    if (!open_) return drawOverview(ui, area);
    const PaneAreas areas = panes.arrange(ui, area,
                                          {.names = {msg("Case"), msg("Canvas"), msg("Working")},
                                           .tallPicture = history_.now().world.has_value(),
                                           .storyHeight = Panel::neededHeight(ui, "case"),
                                           .footerId = "case.footer"});
    if (areas.left) drawStory(ui, *areas.left);
    if (areas.footer) drawFooter(ui, *areas.footer);
    workbench_.draw(ui, areas,
                    {.history = history_, .staging = staging_, .concealed = ui.askingClass, .exploring = true});
    if (!open_) return;
    const bool onward = ui.takeKey(Key::PageDown) || ui.shortcut(Key::Right) || ui.shortcut(Key::Space);
    if (onward && *open_ + 1 < cases_.size()) open(ui, *open_ + 1);
    if (ui.takeKey(Key::PageUp) || ui.shortcut(Key::Left)) goBack(ui);
    if (ui.shortcut(Key::Escape)) open_.reset();
}

}  // namespace hitbox
