#include "course/course_languages.h"

#include <algorithm>

#include "base/built_in_catalogues.h"
#include "base/language_tag.h"
#include "base/text.h"
#include "base/toml_field.h"
#include "base/translation_file.h"
#include "base/unicode.h"
#include "course/built_in.h"
#include "course/file_rule.h"

namespace hitbox {

const Translation* CourseTranslation::words() const {
    try {
        if (!read) read = readTranslation(*file);
    } catch (const InputError&) {
        // Lint reports it.
    }
    return read.get();
}

std::string CourseLanguages::written() const {
    return declared.empty() ? std::string(kEnglish) : declared;
}

std::vector<std::string> CourseLanguages::all() const {
    std::vector<std::string> tags{written()};
    for (const CourseTranslation& each : translations) {
        if (!each.language.empty()) tags.push_back(each.language);
    }
    return tags;
}

const CourseTranslation* CourseLanguages::translationInto(std::string_view language) const {
    if (language.empty() || language == written()) return nullptr;
    for (const CourseTranslation& each : translations) {
        if (each.language == language) return &each;
    }
    return nullptr;
}

CourseLanguages languagesOfCourse(const SortedCourseFiles& files) {
    CourseLanguages languages;
    for (const NamedFile& file : files.translations)
        languages.translations.push_back({languageTag(leafOf(file.name)), std::make_shared<NamedFile>(file)});
    for (const NamedFile& file : files.own) {
        if (!isCourseKeysFile(file.name)) continue;
        try {
            languages.declared = languageTag(TomlField::parse(decodeText(file), file.name).textOr("language"));
        } catch (const InputError&) {
            // Loading the course reports it.
        }
    }
    return languages;
}

CourseLanguages builtInCourseLanguages() {
    return languagesOfCourse({.translations = asNamedFiles(builtInCourseTranslationFiles())});
}

LanguageChoice chooseLanguage(const std::string& setting, std::span<const std::string> system,
                              const CourseLanguages& course) {
    const std::vector<std::string> ofCourse = course.all();
    std::vector<std::string> wanted{setting};
    // A course that says nothing of its language leaves the choice to the system.
    if (ofCourse.size() > 1) wanted.push_back(firstLanguage(system, ofCourse));
    wanted.push_back(course.declared);
    wanted.insert(wanted.end(), system.begin(), system.end());
    wanted.emplace_back(kEnglish);
    std::erase(wanted, "");
    const std::string forCourse = firstLanguage(wanted, ofCourse);
    return {firstLanguage(wanted, interfaceLanguages()), forCourse.empty() ? course.written() : forCourse};
}

std::string languageSetting(std::string_view written, const CourseLanguages& course) {
    constexpr std::string_view kSystem = "system";
    if (lowerCase(written) == kSystem) return "";
    std::vector<std::string> tags = interfaceLanguages();
    for (const std::string& tag : course.all()) {
        if (std::find(tags.begin(), tags.end(), tag) == tags.end()) tags.push_back(tag);
    }
    if (std::string found = closestLanguage(languageTag(written), tags); !found.empty()) return found;
    std::vector<std::string_view> names(tags.begin(), tags.end());
    names.push_back(kSystem);
    throw InputError(withAdvice(tr("unknown language {}", inQuotes(written)),
                                tr("use {}", fmt::format("{}", fmt::join(names, ", ")))));
}

std::vector<OfferedLanguage> offeredLanguages(const CourseLanguages& course) {
    std::vector<std::string> tags = interfaceLanguages();
    for (const std::string& tag : course.all()) {
        const bool isOwn = tag == course.written();
        const bool isListed = std::find(tags.begin(), tags.end(), tag) != tags.end();
        if (isOwn ? !course.translations.empty() && closestLanguage(tag, tags).empty() : !isListed) tags.push_back(tag);
    }
    std::vector<OfferedLanguage> offered;
    for (const std::string& tag : tags) {
        OfferedLanguage language{tag, tag == kEnglish ? "English" : tag};
        const CourseTranslation* ofCourse = course.translationInto(tag);
        for (const Translation* translation : {ofCourse ? ofCourse->words() : nullptr, builtInCatalogue(tag)}) {
            if (!translation) continue;
            if (const std::string name = translation->header("X-Language-Name"); !name.empty())
                language.name = firstCodePoints(name, 24);
            language.byModel = language.byModel || translation->isByModel();
        }
        offered.push_back(std::move(language));
    }
    return offered;
}

}  // namespace hitbox
