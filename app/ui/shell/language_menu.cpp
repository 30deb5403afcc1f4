#include "ui/shell/language_menu.h"

#include "base/built_in_catalogues.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

void drawLanguageChoice(Column& column, Shell& shell) {
    std::string& setting = shell.work().preferences.language;
    const auto offer = [&](const std::string& id, const std::string& label, const std::string& tag) {
        if (!button(column, "language." + id, label, {.selected = setting == tag, .role = ControlRole::Choice})) return;
        setting = tag;
        column.ui.animating = true;
    };
    column.caption(tr("Language"));
    offer("system", tr(msg("language", "System")), "");
    bool byModel = false;
    for (const OfferedLanguage& language : offeredLanguages(shell.course().languages)) {
        offer(language.tag, language.name, language.tag);
        const bool inUse =
            language.tag == shell.course().language || builtInCatalogue(language.tag) == &currentCatalogue();
        byModel = byModel || (language.byModel && inUse);
    }
    column.endRow();
    if (!byModel) return;
    column.note(tr("Translated by a language model."));
    column.gap(0.3);
}

}  // namespace hitbox
