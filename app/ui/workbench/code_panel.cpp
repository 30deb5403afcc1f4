#include "ui/workbench/code_panel.h"

#include "base/text.h"
#include "ui/toolkit/imgui_vec.h"
#include "ui/toolkit/syntax.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

constexpr std::array<std::string_view, kLanguages.size()> kLanguageTitles{"JavaScript", "Python", "C++", "Java", "C#"};

Ink inkOfOwner(Owner owner, const ShownCode& shown) {
    if (owner == Owner::Neither) return Ink::Text;
    return (owner == Owner::First) != shown.swapped ? Ink::A : Ink::B;
}

/// The values and the outcome, as they stand under their line.
std::vector<TextRun> valueRuns(const LiveLine& line, const ShownCode& shown, Ink returnInk, FontRole role) {
    const bool reached = line.flow != LiveLine::Flow::NotReached;
    std::vector<TextRun> runs;
    for (const Substitution& value : line.values) {
        // No-break spaces keep each shape's sum in one piece when two share a line.
        const std::string text = line.values.size() > 1 ? unbroken(value.text) : value.text;
        runs.push_back({text + "   ", role, reached ? inkOfOwner(value.owner, shown) : Ink::Muted});
    }
    const bool returns = line.flow == LiveLine::Flow::Returns;
    if (!line.outcome.empty())
        runs.push_back({(returns ? "← " : "") + line.outcome, role, returns ? returnInk : Ink::Muted});
    return runs;
}

/// A check that must wrap does so before `return`, and not between that and its answer.
void keepReturnWhole(std::vector<TextRun>& runs) {
    const auto keyword =
        std::find_if(runs.begin(), runs.end(), [](const TextRun& run) { return run.text == "return"; });
    for (auto run = keyword; run != runs.end(); ++run) run->text = unbroken(run->text);
}

void drawLanguageMenu(Column& column, Shell& shell, const ShownCode& shown) {
    Language& language = shell.work().preferences.listingLanguage;
    menuButton(column, "code.language", kLanguageTitles[static_cast<size_t>(language)], {.quiet = true});
    Dialog menu(column.ui, "code.language", 12);
    if (!menu) return;
    for (size_t index = 0; index < kLanguages.size(); ++index) {
        if (menuItem(*menu, "language." + std::to_string(index), kLanguageTitles[index], kLanguages[index] == language))
            language = kLanguages[index];
    }
    if (menuItem(*menu, "code.copy", tr("Copy this listing"))) {
        column.ui.host.setClipboard(shown.listed.source(shown.touching, language));
        shell.notify(tr("Copied the {} listing.", kLanguageTitles[static_cast<size_t>(language)]));
    }
}

std::string stepLabel(std::optional<size_t> step, size_t steps) {
    if (!step) return tr("Step through");
    return *step + 1 == steps ? tr("Done") : tr("Step {} of {} →", *step + 1, steps);
}

ShownCode shownCodeOf(Shell& shell, const Trace& trace, CheckSet checks, ListOrigins origins) {
    return {trace.listed(origins), trace.test->definition(),
            trace.touching,        trace.liveCode(shell.work().preferences.listingLanguage, checks, origins),
            trace.swapped,         trace.hit ? Ink::Hit : Ink::Miss};
}

ShownCode shownCodeOf(Shell& shell, const LiveRun& run) {
    return {*run.definition, *run.definition, run.run.touching, run.liveCode(shell.work().preferences.listingLanguage)};
}

}  // namespace

std::vector<TextRun> codeRuns(std::string_view line, FontRole role, const ShownCode* shown) {
    std::vector<TextRun> runs;
    std::string_view closing;
    for (const Token& token : colouredTokens(line, CodeStyle::Braces, closing)) {
        Ink ink =
            shown && token.ink == Ink::Text ? inkOfOwner(shown->named.ownerOfName(token.text), *shown) : token.ink;
        // A field takes its shape's colour.
        const bool continues = !runs.empty() && (runs.back().ink == Ink::A || runs.back().ink == Ink::B) &&
                               (token.text == "." || runs.back().text.ends_with('.'));
        if (continues) ink = runs.back().ink;
        if (runs.empty() || runs.back().ink != ink) runs.push_back({"", role, ink});
        runs.back().text += token.text;
    }
    return runs;
}

void drawStepping(Column& column, std::optional<size_t>& step, size_t steps) {
    Ui& ui = column.ui;
    if (steps == 0 || (step && ui.shortcut(Key::Escape))) step.reset();
    if (steps == 0) return ui.host.announce("step", "");
    if (step) step = std::min(*step, steps - 1);
    const bool wasStepping = step.has_value();
    if (button(column, "code.step", stepLabel(step, steps), {.selected = wasStepping}) || ui.shortcut('.')) {
        const size_t next = step ? *step + 1 : 0;
        step = next < steps ? std::optional(next) : std::nullopt;
    }
    if (wasStepping && step && (button(column, "code.back", "←", {.spoken = tr("One step back")}) || ui.shortcut(',')))
        step = *step == 0 ? std::nullopt : std::optional(*step - 1);
}

void announceStep(Ui& ui, std::string_view code, const std::vector<TextRun>& values) {
    std::string words = fmt::format("{}   ", trimmed(code));
    for (const TextRun& run : values) words += run.text;
    ui.host.announceAgain("step", spokenForm(words));
}

void tintValues(Ui& ui, const Bounds& values) {
    ui.fill(values.grown(ui.widthOf(" ", FontRole::Code) / 2, 0), {Ink::Muted, kTint * 0.8F}, ui.em(0.25));
}

void CodePanel::drawStepButtons(Column& column, size_t steps, bool concealed) {
    steps_ = steps;
    const std::optional<size_t> before = step_;
    drawStepping(column, step_, concealed ? 0 : steps);
    stepped_ = step_ != before;
}

void CodePanel::drawLine(Panel& panel, const ShownCode& shown, const LiveLine& line, bool concealed, const Focus& lit) {
    Ui& ui = panel.ui;
    const FontRole role = FontRole::Code;
    const double gutter = ui.em(0.9);
    const double advance = ui.widthOf(" ", role);
    const Ink returnInk = shown.returnInk;
    const bool pointing = !ui.inert() && !concealed && ImGui::IsWindowHovered();
    const bool worked = !concealed && (!step_ || (line.step && *line.step <= *step_));
    const bool returns = worked && line.flow == LiveLine::Flow::Returns;
    // An excerpt has lost its indentation, and must still clear the number of a check.
    constexpr double kLeastSpaces = 0.6;
    const auto spaces = static_cast<double>(line.code.find_first_not_of(' '));
    const double indent = gutter + advance * std::max(spaces, kLeastSpaces);
    std::vector<TextRun> runs = codeRuns(trimmed(line.code), role, &shown);
    if (worked && line.flow == LiveLine::Flow::NotReached) {
        for (TextRun& run : runs) run.ink = Ink::Muted;
    }
    if (line.check && indent + ui.widthOf(trimmed(line.code), role) > panel.width()) keepReturnWhole(runs);
    const TextLayout code(ui, runs, panel.width() - indent, 4 * advance);
    const TextLayout values(ui, valueRuns(line, shown, returnInk, role), panel.width() - indent - 2 * advance);
    const double valuesHeight = concealed ? 0 : values.size().y;
    const Bounds row =
        panel.take(code.size().y + valuesHeight + (valuesHeight > 0 ? ui.em(0.2) : 0)).grown(ui.em(0.3), 0);

    const bool current = step_ && line.step == step_;
    const bool pointed = pointing && line.focus && row.contains(ui.pointer());
    if (pointed || (current && !focus_)) focus_ = line.focus;
    const bool spokenOf = line.focus && std::count(alsoLit_.begin(), alsoLit_.end(), line.focus) > 0;
    if ((current && stepped_) || (spokenOf && alsoLit_.front() != revealed_)) panel.reveal(row.top, row.bottom);
    if (current && stepped_) announceStep(ui, line.code, valueRuns(line, shown, returnInk, role));
    if (returns) ui.fill(row, {returnInk, kTint}, ui.em(0.3));
    if (pointed || current || spokenOf || (lit && lit == line.focus)) {
        if (!returns) ui.fill(row, {Ink::Accent, kTint}, ui.em(0.3));
        ui.outline(row, Ink::Accent, ui.em(0.3));
    }
    if (line.check) {
        const Vec2 middle{panel.left() + gutter / 2, row.top + ui.font(role).height * 0.6};
        const std::string number = std::to_string(*line.check + 1);
        ui.disc(middle, ui.font(role).height * 0.5, returns ? returnInk : Ink::Raised);
        ui.write(number, middle - Vec2{advance / 2, 0}, role, returns ? Ink::Canvas : Ink::Muted);
    }
    code.draw(ui, {panel.left() + indent, row.top});
    if (!worked || valuesHeight == 0) return;
    const Vec2 corner{panel.left() + indent + 2 * advance, row.top + code.size().y};
    if (!returns) tintValues(ui, Bounds::at(corner, values.size()));
    values.draw(ui, corner);
}

std::vector<LiveLine> CodePanel::excerpt(const std::vector<LiveLine>& lines, size_t count, bool concealed,
                                         const Focus& lit) {
    const auto find = [&](const auto& wanted) { return std::find_if(lines.begin(), lines.end(), wanted); };
    const auto isBlank = [](const LiveLine& line) { return line.code.empty(); };
    auto key = find([&](const LiveLine& line) { return step_ && line.step == step_; });
    if (key == lines.end()) key = find([&](const LiveLine& line) { return lit && line.focus == lit; });
    if (key == lines.end() && !concealed)
        key = find([](const LiveLine& line) { return line.flow == LiveLine::Flow::Returns; });

    // Of the function that the key line is in, the lines that work something out.
    const auto from = key == lines.end() ? lines.begin()
                                         : std::find_if(std::make_reverse_iterator(key), lines.rend(), isBlank).base();
    std::vector<LiveLine> working;
    std::optional<size_t> keyPlace;
    for (auto line = from; line != lines.end() && !isBlank(*line); ++line) {
        if (line == key) keyPlace = working.size();
        if (line != key && !line->focus) continue;
        working.push_back(*line);
    }
    if (working.empty()) return working;

    // The excerpt moves only as far as it must, so that it stands still during most of a drag.
    count = std::min(count, working.size());
    // Under a question, a last line such as `return true` would be taken for the answer.
    const size_t place = keyPlace.value_or(concealed ? 0 : working.size() - 1);
    excerptStart_ =
        std::clamp(excerptStart_, std::max(place + 1, count) - count, std::min(place, working.size() - count));
    const auto start = working.begin() + static_cast<ptrdiff_t>(excerptStart_);
    std::vector<LiveLine> shown(start, start + static_cast<ptrdiff_t>(count));
    size_t indent = std::string::npos;
    for (const LiveLine& line : shown) indent = std::min(indent, line.code.find_first_not_of(' '));
    for (LiveLine& line : shown) line.code.erase(0, indent);
    return shown;
}

void CodePanel::drawOne(Panel& panel, const ShownCode& shown, bool concealed, const Focus& lit) {
    step_.reset();
    const LiveCode& code = shown.live;
    const std::vector<LiveLine> lines = concealed && secrets_ ? withoutSecrets(code.lines(), *secrets_) : code.lines();
    for (const LiveLine& line : excerpt(lines, 1, concealed, lit))
        drawLine(panel, shown, line, concealed && !secrets_, lit);
}

void CodePanel::drawKeyLine(Panel& panel, Shell& shell, const Trace& trace, CheckSet checks, bool concealed,
                            const Focus& lit) {
    drawOne(panel, shownCodeOf(shell, trace, checks, origins), concealed, lit);
}

void CodePanel::drawKeyLine(Panel& panel, Shell& shell, const LiveRun& run, bool concealed, const Focus& lit) {
    // A lesson's secrets are named after a test's values, so here all the numbers are hidden.
    secrets_.reset();
    drawOne(panel, shownCodeOf(shell, run), concealed, lit);
}

void CodePanel::draw(Panel& panel, Shell& shell, const Trace& trace, CheckSet checks, bool concealed,
                     const Focus& lit) {
    drawAll(panel, shell, shownCodeOf(shell, trace, checks, origins), concealed, lit);
}

void CodePanel::draw(Panel& panel, Shell& shell, const LiveRun& run, bool concealed, const Focus& lit) {
    secrets_.reset();
    restingStep.reset();
    drawAll(panel, shell, shownCodeOf(shell, run), concealed, lit);
}

void CodePanel::drawAll(Panel& panel, Shell& shell, const ShownCode& shown, bool concealed, const Focus& lit) {
    // For a screen reader to jump to.
    if (panel.ui.outliner.active())
        panel.ui.outliner.text(tr("Live code"), Bounds::at({panel.left(), panel.bottom()}, {panel.width(), 1}),
                               Outliner::Rank::Subheading);
    drawLanguageMenu(panel, shell, shown);
    const LiveCode& code = shown.live;
    drawStepButtons(panel, code.stepCount(), concealed);
    Ui& ui = panel.ui;
    const bool abridges = ui.presenting && !ui.scale().compact;
    if (abridges && button(panel, "code.all", tr("All lines"), {.quiet = true, .selected = allLines_, .atRight = true}))
        allLines_ = !allLines_;
    panel.endRow();

    focus_ = Focus{};
    std::vector<LiveLine> lines = code.lines(step_ || !restingStep ? step_ : code.stopAt(*restingStep));
    if (concealed && secrets_) lines = withoutSecrets(std::move(lines), *secrets_);
    if (abridges && !allLines_) {
        // A line has its values under it, unless they are concealed.
        const double row = TextLayout(ui, {{"x", FontRole::Code}}, panel.width()).size().y;
        const double room = panel.area().bottom - panel.y() - ui.margin(0.4);
        const double fitting = std::floor(room / (concealed && !secrets_ ? row : 2 * row + ui.em(0.2)));
        lines = excerpt(lines, static_cast<size_t>(std::max(1.0, fitting)), concealed, lit);
    }
    for (const LiveLine& line : lines) {
        if (line.code.empty()) {
            panel.gap(0.4);
        } else {
            drawLine(panel, shown, line, concealed && !secrets_, lit);
        }
    }
    revealed_ = alsoLit_.empty() ? Focus{} : alsoLit_.front();
}

}  // namespace hitbox
