#include "ui/desk/worksheet_buttons.h"

#include "course/handout.h"
#include "course/plan_file.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/code_language.h"

namespace hitbox {
namespace {

struct Printable {
    Answers answers;
    std::string_view name;  ///< In the button's id and the file's name.
    Message label;
};

constexpr std::array<Printable, 3> kPrintables{{{Answers::None, "worksheet", msg("Worksheet…")},
                                                {Answers::Only, "key", msg("Answer key…")},
                                                {Answers::Last, "with-key", msg("Both in one…")}}};

}  // namespace

void drawWorksheetButtons(Column& column, Shell& shell, const Plan* plan) {
    const bool enabled = !plan || !pagesOf(*plan, shell.course()).empty();
    for (const Printable& printable : kPrintables) {
        const Message label = !plan && printable.answers == Answers::None ? msg("Handout…") : printable.label;
        if (!button(column, fmt::format("print.{}", printable.name), tr(label), {.enabled = enabled})) continue;
        const Course course = shell.course().in(codeLanguage(shell.work().preferences, column.ui.host));
        shell.saveFile(
            {fmt::format("{}-{}.html", plan ? fileStemOf(*plan) : "handout", printable.name),
             plan ? planWorksheet(*plan, course, printable.answers) : courseHandout(course, printable.answers)});
    }
    column.gap(0.2);
    column.note(
        tr("Open the saved file in a browser, and print it on A4. The closing explanations start a new "
           "sheet, to hand out when the questions are done."));
}

}  // namespace hitbox
