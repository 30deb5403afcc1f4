#include "ui/workbench/own_lines.h"

#include "base/text.h"
#include "checker/languages.h"
#include "pairs/collide.h"
#include "ui/toolkit/syntax.h"
#include "ui/workbench/code_panel.h"

namespace hitbox {
namespace {

std::vector<TextRun> noteRuns(const OwnNote& note, bool isStale) {
    const Ink ink = note.isMuted || isStale ? Ink::Muted : Ink::Text;
    const bool hasBoth = !note.values.empty() && !note.outcome.empty();
    return {{note.values + (hasBoth ? "   " : ""), FontRole::Code, ink},
            {unbroken(note.outcome), FontRole::Code, Ink::Muted}};
}

void announceCurrentLine(Ui& ui, const std::vector<OwnLine>& lines) {
    const auto current = std::find_if(lines.begin(), lines.end(), [](const OwnLine& line) { return line.isCurrent; });
    if (current == lines.end()) return;
    std::vector<TextRun> values;
    for (const OwnNote& note : current->notes) {
        for (TextRun& run : noteRuns(note, /*isStale=*/false)) values.push_back(std::move(run));
        values.push_back({"   "});
    }
    announceStep(ui, current->code, values);
}

}  // namespace

OwnLines::OwnLines(const CheckedFunction& function, std::optional<Touching> touching)
    : name_(function.call.function),
      numberTask_(function.call.task->numbers),
      style_(languageOf(function.submission).checkedAs == Language::Python ? CodeStyle::Python : CodeStyle::Braces),
      touching_(touching),
      source_(printableSource(function.submission.source)) {}

void OwnLines::show(LiveResult result) {
    // After a hang there are no steps, and the lines stay without their values.
    if (result.outcomes.empty() && result_)
        result.recording = {.functions = result_->recording.functions, .isCut = true};
    result_ = std::move(result);
    lines_ = ownListing(source_, result_->recording, stop_);
}

OwnLines::Judgement OwnLines::judgement() const {
    if (!result_) return {tr("Starting…")};
    if (!result_->trouble.empty() || result_->outcomes.empty()) return {result_->trouble, Ink::Warning};
    if (numberTask_ != nullptr) return judgeNumbers(*result_);
    const ShapePair& pair = result_->pairs.front();
    const bool says = saysHit(result_->outcomes.front());
    const bool isHit = collides(pair.a, pair.b, touching_.value_or(says ? Touching::Hit : Touching::Miss));
    if (says == isHit) return {isHit ? tr("✓ Right: this is a hit.") : tr("✓ Right: this is a miss."), kRightInk};
    return {isHit ? tr("✗ Wrong: this is a hit.") : tr("✗ Wrong: this is a miss."), Ink::Warning};
}

OwnLines::Judgement OwnLines::judgeNumbers(const LiveResult& result) const {
    const MovingPair moving{result.pairs.front(), result.velocity};
    const std::vector<Numbers> right = numberTask_->rightAnswers(moving);
    if (right.empty()) return {tr("The task never asks this.")};
    if (numberTask_->isRight(moving, result.numbers)) return {tr("✓ Right."), kRightInk};
    return {tr("✗ Wrong: it should be {}.", numbersText(right.front(), style_ == CodeStyle::Python ? "None" : "null")),
            Ink::Warning};
}

Bounds OwnLines::drawLine(Panel& panel, const OwnLine& line, std::string_view& closing, bool isStale) {
    Ui& ui = panel.ui;
    const FontRole role = FontRole::Code;
    const double advance = ui.widthOf(" ", role);
    const auto digits = static_cast<double>(std::to_string(source_.size()).size());
    const auto spaces = static_cast<double>(line.code.find_first_not_of(' '));
    const double indent = std::min(advance * (digits + 1.5 + spaces), panel.width() / 2);
    const bool isDim = isStale || line.flow == OwnLine::Flow::NotReached;
    std::vector<TextRun> runs;
    for (const Token& token : colouredTokens(trimmed(line.code), style_, closing))
        runs.push_back({std::string(token.text), role, isDim ? Ink::Muted : token.ink});
    const TextLayout code(ui, runs, panel.width() - indent, 4 * advance);

    std::vector<TextLayout> notes;
    double height = code.size().y;
    const double noteGap = ui.em(0.12);
    for (const OwnNote& note : line.notes)
        height +=
            notes.emplace_back(ui, noteRuns(note, isStale), panel.width() - indent - 2 * advance).size().y + noteGap;
    const Bounds row = panel.take(height).grown(ui.em(0.3), 0);

    const bool returns = line.flow == OwnLine::Flow::Returns;
    const bool stopped = result_ && !stop_ && line.number == result_->troubleLine;
    if (!isStale && (returns || stopped)) ui.fill(row, {judgement().ink, kTint}, ui.em(0.3));
    if (line.isCurrent) ui.outline(row, Ink::Accent, ui.em(0.3));
    if (stop_ ? line.isCurrent : returns || stopped) {
        // For a few frames, since a new panel does not know its height at once.
        if (std::exchange(revealed_, line.number) != line.number) revealFrames_ = 3;
        if (revealFrames_ > 0) {
            --revealFrames_;
            ui.animating = true;
            panel.reveal(row.top, row.bottom);
        }
    }
    const std::string number = std::to_string(line.number);
    const double numberLeft = panel.left() + advance * (digits - static_cast<double>(number.size()));
    TextLayout(ui, {{number, role, Ink::Muted}}, panel.width()).draw(ui, {numberLeft, row.top});
    code.draw(ui, {panel.left() + indent, row.top});
    Vec2 corner{panel.left() + indent + 2 * advance, row.top + code.size().y};
    for (const TextLayout& note : notes) {
        tintValues(ui, Bounds::at(corner, note.size()));
        note.draw(ui, corner);
        corner.y += note.size().y + noteGap;
    }
    return row;
}

std::optional<int> OwnLines::draw(Ui& ui, Bounds area, bool isStale) {
    ui.fill(area, Ink::Panel);
    ui.fill({area.left, area.top, area.right, area.top + ui.pen()}, Ink::Border);
    {
        Panel head(ui, "own.head", cutTop(ui, area, "own.head", 0.5), {0.7, 0.3});
        const std::optional<size_t> before = stop_;
        drawStepping(head, stop_, result_ && !isStale ? stopsIn(result_->recording) : 0);
        if (result_ && stop_ != before) {
            lines_ = ownListing(source_, result_->recording, stop_);
            announceCurrentLine(ui, lines_);
        }
        const Judgement verdict = isStale ? Judgement{tr("Out of date: the code has changed.")} : judgement();
        if (ui.widthOf(verdict.words, FontRole::SmallBold) + ui.em(1) < head.roomInRow()) {
            head.caption(verdict.words, verdict.ink, FontRole::SmallBold);
        } else {
            head.text(verdict.words, FontRole::SmallBold, verdict.ink);
        }
    }
    Panel panel(ui, "own.lines", area, {0.7, 0.2});
    // A drag scrolls the panel.
    const bool clicks = !ui.inert() && ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                        ImGui::GetMouseDragDelta().x == 0 && ImGui::GetMouseDragDelta().y == 0;
    std::optional<int> clicked;
    std::string_view closing;
    for (const OwnLine& line : lines_) {
        if (line.number == 0) {
            panel.gap(0.5);
        } else if (drawLine(panel, line, closing, isStale).contains(ui.pointer()) && clicks) {
            clicked = line.number;
        }
    }
    if (!result_ || result_->outcomes.empty()) return clicked;
    if (result_->recording.isCut) panel.note(tr("The run was long, so only its start and its end are shown."));
    if (lines_.empty()) panel.note(tr("{} has no lines of its own to show.", name_));
    return clicked;
}

}  // namespace hitbox
