#include "ui/workbench/code_language.h"

#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/shell.h"

namespace hitbox {
namespace {

constexpr std::array kCodeLanguages{Language::JavaScript, Language::Python};
constexpr std::array kCodeLanguageTitles{msg("JavaScript"), msg("Python")};

size_t placeOfCodeLanguage(Shell& shell, const Host& host) {
    return codeLanguage(shell.work().preferences, host) == Language::Python ? 1 : 0;
}

}  // namespace

Language codeLanguage(const Preferences& preferences, const Host& host) {
    const bool python = preferences.listingLanguage == Language::Python && host.hasPython();
    return python ? Language::Python : Language::JavaScript;
}

std::string_view fileEndingOf(Language language) {
    return language == Language::Python ? ".py" : ".js";
}

bool chooseCodeLanguage(Shell& shell, const Host& host, Language language) {
    if (language == Language::Python && !host.hasPython()) {
        shell.complain(tr(kWherePythonIs));
        return false;
    }
    Preferences& preferences = shell.work().preferences;
    if (codeLanguage(preferences, host) != language) preferences.listingLanguage = language;
    return true;
}

void drawCodeLanguageChoice(Column& column, Shell& shell, const std::string& id) {
    size_t chosen = placeOfCodeLanguage(shell, column.ui.host);
    if (choice(column, id, kCodeLanguageTitles, chosen))
        chooseCodeLanguage(shell, column.ui.host, kCodeLanguages[chosen]);
}

void drawCodeLanguageMenu(Column& column, Shell& shell, const std::string& id) {
    const size_t chosen = placeOfCodeLanguage(shell, column.ui.host);
    menuButton(column, id, tr(kCodeLanguageTitles[chosen]), {.quiet = true});
    Dialog menu(column.ui, id, 10);
    for (size_t index = 0; menu && index < kCodeLanguages.size(); ++index) {
        if (menuItem(*menu, id + "." + std::to_string(index), tr(kCodeLanguageTitles[index]), index == chosen))
            chooseCodeLanguage(shell, column.ui.host, kCodeLanguages[index]);
    }
}

}  // namespace hitbox
