#include "ui/desk/writing_text.h"

#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

constexpr const char* kFindingsId = "writing.faults";

/// Those of the open file come first.
std::vector<ProofMark> findingsToList(const Writing& writing) {
    std::vector<ProofMark> findings = writing.proofs.findings();
    std::stable_partition(findings.begin(), findings.end(),
                          [&](const ProofMark& finding) { return finding.problem.file == writing.path(); });
    return findings;
}

int firstFaultyLine(const Writing& writing) {
    for (const ProofMark& finding : writing.proofs.findings()) {
        if (!finding.isWarning && finding.problem.file == writing.path()) return finding.problem.line;
    }
    return 0;
}

/// Within its quotes: the first thing to change on a new page, and a place where typing breaks nothing.
size_t endOfTitle(std::string_view text) {
    const size_t end = text.find("\"\n", text.find("\ntitle = \""));
    return end == std::string_view::npos ? 0 : end;
}

}  // namespace

std::string nameOfFile(const Manuscript& manuscript, const std::string& path) {
    if (path == kCourseKeysPath) return tr("The course's settings");
    const auto found = manuscript.texts.find(path);
    if (found == manuscript.texts.end()) return oneLine(path);
    const PageHeading& heading = found->second.heading();
    if (!heading.number || heading.title.empty()) return path;
    return fmt::format("{:03}  {}", *heading.number, oneLine(heading.title));
}

bool proofMarkButton(Column& column, const std::string& id, const ProofMark& finding, const Writing& writing) {
    const Problem& problem = finding.problem;
    std::string place = nameOfFile(writing.manuscript(), problem.file);
    if (problem.line > 0)
        place = problem.file == writing.path() ? tr("Line {}", problem.line) : tr("{}, line {}", place, problem.line);
    const Ink ink = finding.isWarning ? Ink::Warning : kFaultInk;
    return button(column, id,
                  {{(finding.isWarning ? "! " : "✗ ") + place + "  ", FontRole::SmallBold, ink},
                   {oneLine(problem.cause), FontRole::Small}},
                  {.quiet = true, .wide = true, .spoken = finding.isWarning ? problem.warningText() : problem.text()});
}

void WritingText::follow(Writing& writing) {
    const bool turned = std::exchange(path_, writing.path()) != writing.path();
    if (turned || text_ != writing.text()) {
        const int line = turned ? 0 : editor_.caretLine();
        text_ = writing.text();
        editor_.load(text_, isPagePath(path_) ? CodeStyle::Page : CodeStyle::Toml);
        line > 0 ? editor_.moveToLine(line) : editor_.moveTo(endOfTitle(editor_.text()));
    }
    // An offset holds only if the editor has not tidied the text.
    if (const std::optional<size_t> caret = writing.takeCaret(); caret && editor_.text() == text_)
        editor_.moveTo(*caret);
}

void WritingText::invite(Ui& ui) {
    // On a phone, the keyboard would cover the page before it had been seen.
    if (ui.scale().touch) return;
    ui.focusOn(kEditorId, ControlRole::Editor);
    ui.ignoreHeldKey();
}

void WritingText::goTo(Ui& ui, Writing& writing, const Problem& place) {
    writing.turnTo(place.file);
    follow(writing);
    editor_.moveToLine(place.line);
    ui.focusOn(kEditorId, ControlRole::Editor);
    ui.ignoreHeldKey();
}

void WritingText::drawFindings(Ui& ui, const Bounds& area, Writing& writing) {
    constexpr size_t kMostListed = 30;
    ui.fill(area, Ink::Panel);
    ui.fill({area.left, area.top, area.right, area.top + ui.pen()}, Ink::Border);
    Panel panel(ui, kFindingsId, area, {0.7, 0.3});
    const std::vector<ProofMark> findings = findingsToList(writing);
    if (findings.empty()) panel.caption("✓ " + tr("No faults"), kRightInk, FontRole::SmallBold);
    for (size_t index = 0; index < std::min(findings.size(), kMostListed); ++index) {
        if (proofMarkButton(panel, fmt::format("writing.fault.{}", index), findings[index], writing))
            return goTo(ui, writing, findings[index].problem);
    }
    if (findings.size() > kMostListed) panel.note(trn("And {} more.", "And {} more.", findings.size() - kMostListed));
}

bool WritingText::draw(Ui& ui, Bounds area, Writing& writing) {
    follow(writing);
    const Bounds strip = cutBottom(ui, area, kFindingsId, 0.3);
    ui.fill(area, Ink::Canvas);
    const bool typed = editor_.draw(ui, area, firstFaultyLine(writing)).has_value();
    if (typed) writing.type(text_ = editor_.text());
    drawFindings(ui, strip, writing);
    return typed;
}

}  // namespace hitbox
