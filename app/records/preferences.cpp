#include "records/preferences.h"

#include <fmt/core.h>

#include "base/language_tag.h"
#include "base/message.h"
#include "base/text.h"
#include "base/toml_field.h"
#include "base/unicode.h"

namespace hitbox {

Preferences merged(const Preferences& base, const Preferences& mine, Preferences theirs) {
    const auto bring = [&](auto setting) {
        if (mine.*setting != base.*setting) theirs.*setting = mine.*setting;
    };
    bring(&Preferences::theme);
    bring(&Preferences::textPercent);
    bring(&Preferences::wholeNumbers);
    bring(&Preferences::snapToTouching);
    bring(&Preferences::reduceMotion);
    bring(&Preferences::listingLanguage);
    bring(&Preferences::codeTask);
    bring(&Preferences::codeTouching);
    bring(&Preferences::language);
    return theirs;
}

Preferences readPreferences(const NamedFile& file) {
    const TomlField table = TomlField::parse(decodeText(file), file.name);
    table.checkFormat(kPreferencesFormat);
    table.allowOnly({"format", "theme", "text_percent", "whole_numbers", "snap_to_touching", "listing_language",
                     "code_task", "code_touching", "reduce_motion", "language"});
    Preferences preferences;
    if (const TomlField* theme = table.find("theme")) preferences.theme = static_cast<Theme>(theme->oneOf(kThemeNames));
    if (const TomlField* size = table.find("text_percent"))
        preferences.textPercent = size->integer(kSmallestTextPercent, kLargestTextPercent);
    preferences.wholeNumbers = table.flagOr("whole_numbers", preferences.wholeNumbers);
    preferences.snapToTouching = table.flagOr("snap_to_touching", preferences.snapToTouching);
    if (const TomlField* language = table.find("listing_language"))
        preferences.listingLanguage = static_cast<Language>(language->oneOf(kLanguageNames));
    if (const TomlField* reduce = table.find("reduce_motion")) preferences.reduceMotion = reduce->flag();
    if (const TomlField* language = table.find("language"); language && lowerCase(language->text()) != "system") {
        preferences.language = languageTag(language->text());
        if (preferences.language.empty())
            language->fail(tr("{} is no language's tag, as es and pt-BR are", inQuotes(language->text())));
    }
    preferences.codeTask = table.textOr("code_task");
    if (const TomlField* rule = table.find("code_touching"))
        preferences.codeTouching = static_cast<Touching>(rule->oneOf(kTouchingNames));
    return preferences;
}

std::string writePreferences(const Preferences& preferences) {
    // The oldest format that can hold them, so that an earlier Hitbox still reads the file.
    int format = preferences.listingLanguage > Language::Cpp ? 3 : 2;
    if (!preferences.language.empty()) format = 4;
    std::string text = fmt::format("format = {}\n", format);
    if (const auto& theme = preferences.theme)
        text += fmt::format("theme = \"{}\"\n", kThemeNames[static_cast<size_t>(*theme)]);
    text += fmt::format(
        "text_percent = {}\nwhole_numbers = {}\nsnap_to_touching = {}\n"
        "listing_language = \"{}\"\n",
        preferences.textPercent, preferences.wholeNumbers, preferences.snapToTouching,
        kLanguageNames[static_cast<size_t>(preferences.listingLanguage)]);
    if (const auto& reduce = preferences.reduceMotion) text += fmt::format("reduce_motion = {}\n", *reduce);
    if (!preferences.language.empty()) text += fmt::format("language = {}\n", tomlString(preferences.language));
    if (!preferences.codeTask.empty()) text += fmt::format("code_task = {}\n", tomlString(preferences.codeTask));
    if (const auto& rule = preferences.codeTouching) text += fmt::format("code_touching = \"{}\"\n", nameOf(*rule));
    return text;
}

}  // namespace hitbox
