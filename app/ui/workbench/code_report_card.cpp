#include "ui/workbench/code_report_card.h"

#include "base/text.h"
#include "checker/advice.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

Message offerOf(Convention convention) {
    constexpr std::array kOffers{msg("Check with centred rectangles"),
                                 msg("Check with circles by their corners"),
                                 msg("Check with diameters"),
                                 msg("Check with squares only"),
                                 msg("Check with that inset"),
                                 msg("Check with radians"),
                                 msg("Check with boxes by their corners"),
                                 msg("Check with half sizes")};
    static_assert(kOffers.size() == static_cast<size_t>(Convention::CentredDiameters));
    if (partsOf(convention).size() > 1) return msg("Check with both assumed");
    return kOffers[static_cast<size_t>(convention)];
}

ReportChoice drawCodeVerdict(Column& column, const CodeReport& report, const Page* here) {
    constexpr std::array kInks{kRightInk, Ink::Warning, kFaultInk};
    const auto verdict = static_cast<size_t>(report.verdict);
    Card card(column, {kInks[verdict], kTint}, {kInks[verdict], 0.5F});
    card.text(codeHeadline(report), FontRole::Title, kInks[verdict]);
    if (report.functionLine > 0 && here == nullptr)
        card.text(tr("Checked {}, on line {}", report.function, report.functionLine), FontRole::SmallBold);
    ReportChoice choice;
    // Before the message, which may be longer than the panel.
    if (here == nullptr && (report.rightIf || report.rightFor != nullptr)) {
        card.gap(0.3);
        if (report.rightIf && button(card, "code.assume", tr(offerOf(*report.rightIf))))
            choice.convention = report.rightIf;
        if (report.rightFor != nullptr && button(card, "code.task", tr("Check as: {}", tr(report.rightFor->title))))
            choice.task = report.rightFor;
        card.gap(0.3);
    }
    card.rich({{report.errorLine > 0 ? tr("Line {}:", report.errorLine) + " " : "", FontRole::SmallBold},
               {oneLine(report.message), FontRole::Small}});
    if (!report.candidates.empty()) card.gap(0.3);
    for (size_t index = 0; index < report.candidates.size(); ++index) {
        if (button(card, fmt::format("code.function.{}", index), tr("Use {}", report.candidates[index])))
            choice.function = report.candidates[index];
    }
    return choice;
}

void drawAdvice(Column& column, Shell& shell, const std::string& mistake, const Page* here) {
    const std::string advice = mistakeAdvice(mistake);
    if (advice.empty()) return;
    const Course& course = shell.course();
    column.gap(0.5);
    column.rich({{course.cast.mentor + "  ", FontRole::SmallBold, Ink::Accent}, {advice, FontRole::Small}});
    const auto page = std::find_if(course.pages.begin(), course.pages.end(), [&](const Page& candidate) {
        return std::find(candidate.explains.begin(), candidate.explains.end(), mistake) != candidate.explains.end();
    });
    column.gap(0.3);
    if (page != course.pages.end() && &*page != here &&
        button(column, "code.page", tr("Page {}: {}", page->number, page->title)))
        shell.showPage(static_cast<size_t>(page - course.pages.begin()));
}

}  // namespace

std::string codeHeadline(const CodeReport& report) {
    constexpr std::array kHeadlines{msg("✓ Passes"), msg("✗ Fails"), msg("✗ Error")};
    return tr(kHeadlines[static_cast<size_t>(report.verdict)]);
}

ReportChoice drawCodeReport(Column& column, Shell& shell, const CodeReport& report, const Page* here) {
    ReportChoice picked = drawCodeVerdict(column, report, here);
    // Code that is right in its own game needs no scolding.
    if (here != nullptr || (!report.rightIf && report.rightFor == nullptr))
        drawAdvice(column, shell, report.mistake, here);
    if (!report.log.empty()) column.heading(nameOfLog(report));
    for (const std::string& line : report.log) column.text(oneLine(line), FontRole::Code, Ink::Muted);
    return picked;
}

}  // namespace hitbox
