#include "cli/language_option.h"

#include <cstdlib>

#include "base/built_in_catalogues.h"
#include "base/language_tag.h"
#include "base/translation_file.h"
#include "platform/files.h"
#include "platform/terminal.h"

namespace hitbox {
namespace {

LanguageOption givenLanguage;

std::string speakWithSetting(const std::string& setting, const CourseLanguages& course) {
    const LanguageChoice choice = chooseLanguage(setting, languagesOfEnvironment(std::getenv), course);
    useCatalogue(givenLanguage.catalogue ? givenLanguage.catalogue.get() : builtInCatalogue(choice.ofInterface));
    return choice.ofCourse;
}

}  // namespace

void speakAsAsked(std::span<const std::string> words) {
    constexpr std::string_view kJoined = "--language=";
    for (size_t index = 0; index < words.size() && words[index] != "--"; ++index) {
        if (words[index] == "--language" && index + 1 < words.size()) givenLanguage.written = words[index + 1];
        if (words[index].starts_with(kJoined)) givenLanguage.written = words[index].substr(kJoined.size());
    }
    const std::string written = givenLanguage.written.value_or("");
    if (!hasTranslationEnding(written)) {
        speakWithSetting(languageTag(written), {});
        return;
    }
    speakWithSetting("", {});
    givenLanguage = {std::nullopt, readTranslation(readFile(written))};
    for (const Problem& misfit : givenLanguage.catalogue->misfits()) printError(misfit.warningText());
    speakWithSetting("", {});
}

const LanguageOption& languageOption() {
    return givenLanguage;
}

std::string speakFor(const CourseLanguages& course) {
    if (givenLanguage.catalogue)
        return speakWithSetting(languageTag(givenLanguage.catalogue->header("Language")), course);
    return speakWithSetting(givenLanguage.written ? languageSetting(*givenLanguage.written, course) : "", course);
}

}  // namespace hitbox
