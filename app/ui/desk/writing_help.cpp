#include "ui/desk/writing_help.h"

#include "course/page_view.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

struct Tip {
    std::string_view written;
    Message meaning;
};

constexpr std::array kDialogueTips{
    Tip{"---", msg("What follows waits until the task is done.")},
    Tip{"**ball**  *word*  `code`", msg("Bold, italic and code. A shape's name takes its colour.")},
    Tip{"{a.right}", msg("A live value. This page's are listed below.")},
    Tip{"[move a to 30, 40]", msg("Moves a shape, on this turn.")},
    Tip{"[point at a.right]", msg("Lights a shape, an edge or a value.")},
    Tip{"[show code] [hide b]", msg("Brings in or takes away a panel, an overlay or a shape.")},
    Tip{"![A goat](pictures/goat.png)", msg("A picture. Drop a PNG file here, and this is written for you.")}};

constexpr std::array kFrontMatterTips{
    Tip{R"(shapes = ["ball=circle:0,0,9"])", msg("The first is A, and the second B. Shapes lets you drag them.")},
    Tip{R"(show = ["verdict", "code"])", msg("Also numbers, rule, guides, nearest, triangle and others.")},
    Tip{R"(locked = ["b"])", msg("Shapes that the learner cannot move.")},
    Tip{"resize = true", msg("Lets the learner resize shapes.")},
    Tip{R"(chapter = "Circles")", msg("Starts a chapter.")},
    Tip{R"(badge = "explorer")", msg("Is earned by doing the task.")},
    Tip{"goto = 40", msg("The page that comes next, if that is not the next number.")},
    Tip{"[task]", msg("Comes after all those. Add has a page for each kind of task.")},
    Tip{R"(goal = ["miss", "a.x > 40"])", msg("In a task: what must all hold, in the values below.")}};

constexpr std::array kCourseTips{
    Tip{R"(title = "Year 9 collisions")", msg("Is shown on the course map, and names the saved files.")},
    Tip{R"(mentor = "Ada")", msg("The name that starts the mentor's turns, on every page.")},
    Tip{R"(learner = "Sam")", msg("The same for the learner.")},
    Tip{R"(mentor_picture = "pictures/ada.png")", msg("A portrait. Drop the PNG file here first.")},
    Tip{R"(language = "en")", msg("The language that the pages are written in.")},
    Tip{R"(id = "year-9")", msg("Progress is kept under it. A new one starts every learner afresh.")}};

void drawTip(Column& column, std::string_view written, const std::string& meaning) {
    Ui& ui = column.ui;
    if (column.width() < ui.em(34)) {
        column.text(written, FontRole::Mono, Ink::Accent);
        column.text(meaning, FontRole::Small);
        return column.gap(0.2);
    }
    const double top = column.y();
    Column left(ui, column.left(), column.left() + ui.em(18), top);
    Column right(ui, left.right() + ui.em(0.5), column.right(), top);
    left.text(written, FontRole::Mono, Ink::Accent);
    right.text(meaning, FontRole::Small);
    column.take(std::max(left.y(), right.y()) - top + ui.em(0.2));
}

void drawTips(Column& column, std::span<const Tip> tips) {
    for (const Tip& tip : tips) drawTip(column, tip.written, tr(tip.meaning));
}

void drawValuesOfPage(Column& column, const Page& page) {
    constexpr size_t kMostListed = 300;
    const Facts facts = page.game ? page.game->start().facts() : factsAt(page, {page.scene});
    if (facts.empty()) return;
    column.heading(tr("This page's values, as it starts"));
    const FactWriter writer(facts, page.scene, /*conceal=*/false);
    const double across = std::max(1.0, std::floor(column.width() / column.ui.em(12)));
    const double width = std::floor((column.width() - (across - 1) * column.ui.margin(0.35)) / across);
    for (const Fact& fact : std::span(facts).first(std::min(facts.size(), kMostListed))) {
        const TextLayout text(column.ui,
                              {{fact.name + " ", FontRole::Mono, Ink::Accent},
                               {writer.text({fact.name, Span::Style::Live}), FontRole::Mono, Ink::Muted}},
                              width);
        text.draw(column.ui, column.place({width, text.size().y}).topLeft());
    }
}

}  // namespace

void drawWritingHelp(Ui& ui, const Bounds& area, const Writing& writing) {
    Panel panel(ui, "writing.help", area, {1, 0.3});
    panel.scrollWithKeys();
    if (!isPagePath(writing.path())) {
        panel.heading(tr("The course's settings"));
        return drawTips(panel, kCourseTips);
    }
    const Cast& cast = writing.proofs.cast();
    panel.heading(tr("The dialogue"));
    drawTip(panel, fmt::format("{}:   {}:", cast.mentor, cast.learner), tr("Starts a turn, which Next reveals."));
    drawTips(panel, kDialogueTips);
    panel.heading(tr("Between the lines of +++"));
    drawTips(panel, kFrontMatterTips);
    if (const Page* page = writing.proofs.lastGood(writing.page())) drawValuesOfPage(panel, *page);
}

}  // namespace hitbox
