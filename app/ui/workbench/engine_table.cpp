#include "ui/workbench/engine_table.h"

#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

TextRun verdictOfEngine(const EngineAnswer& answer) {
    if (!answer.hit) return {tr("no function"), FontRole::Small, Ink::Muted};
    return {*answer.hit ? tr("HIT") : tr("MISS"), FontRole::SmallBold, *answer.hit ? Ink::Hit : Ink::Miss};
}

}  // namespace

void EngineTable::drawButton(Column& column) {
    if (!button(column, "engines", tr("Your engine"), {.quiet = true, .selected = open_})) return;
    open_ = !open_;
    reveals_ = open_;
}

void EngineTable::drawReason(Column& column, const EngineAnswer& answer) const {
    const double indent = column.ui.em(0.6);
    Column reason(column.ui, column.left() + indent, column.right() - indent, column.y());
    if (answer.engine == chosen_ && answer.hit) reason.text(answer.function, FontRole::Code, Ink::Accent);
    reason.text(answer.why, FontRole::Small);
    if (answer.engine == chosen_) {
        reason.note(answer.engine->evidence == Engine::Evidence::Tested
                        ? tr("Tested against the real {} {}.", answer.engine->title, answer.engine->version)
                        : tr("Read from its source, and not tested against the library."));
    }
    reason.gap(0.3);
    column.take(reason.y() - column.y());
}

void EngineTable::drawRow(Panel& panel, const EngineAnswer& answer) {
    Ui& ui = panel.ui;
    const Engine& engine = *answer.engine;
    const bool chosen = &engine == chosen_;
    const double top = panel.y();
    const TextRun verdict = verdictOfEngine(answer);
    const TextLayout said(ui, {{answer.differs ? tr("differs") + "  " : "", FontRole::Small, Ink::Warning}, verdict},
                          panel.width());
    const std::string version = engine.evidence == Engine::Evidence::Tested ? std::string(engine.version)
                                                                            : tr("{}, from source", engine.version);
    Column name(ui, panel.left(), panel.right() - said.size().x - ui.em(0.3), top);
    const bool pressed =
        button(name, fmt::format("engine.{}", engine.id),
               {{fmt::format("{}  ", engine.title), FontRole::SmallBold}, {version, FontRole::Small, Ink::Muted}},
               {.quiet = true,
                .selected = chosen,
                .wide = true,
                .role = ControlRole::Choice,
                .spoken = tr("{} {}: {}. {}", engine.title, version, verdict.text, answer.why)});
    const double height = name.bottom() - top;
    said.draw(ui, {panel.right() - said.size().x, top + (height - said.size().y) / 2});
    panel.take(height);
    // A projector has room for the seven verdicts, and for the one reason that is asked for.
    if (chosen || (answer.differs && !ui.presenting)) drawReason(panel, answer);
    ui.fill({panel.left(), panel.y() - ui.pen(), panel.right(), panel.y()}, Ink::Border);
    if (chosen && std::exchange(reveals_, false)) panel.reveal(top, panel.y());
    if (!pressed) return;
    chosen_ = chosen ? nullptr : &engine;
    reveals_ = !chosen;
}

void EngineTable::draw(Panel& panel, const Scene& scene) {
    const Question question{scene.shapeA(), scene.shapeB(), scene.touching};
    if (asked_ != question) {
        asked_ = question;
        answers_.clear();
        for (const Engine* engine : allEngines())
            answers_.push_back(askEngine(*engine, question.a, question.b, question.touching));
    }
    const double top = panel.y();
    for (const EngineAnswer& answer : answers_) drawRow(panel, answer);
    if (!chosen_ && std::exchange(reveals_, false)) panel.reveal(top - controlHeight(panel.ui), panel.y());
    panel.gap(0.3);
    if (!chosen_) panel.note(tr("Choose a library to see its function and its reason."));
}

}  // namespace hitbox
