#include "course/course_translation.h"

#include <set>

#include "base/translation_file.h"
#include "base/unicode.h"
#include "course/lint.h"
#include "course/passages.h"
#include "course/route.h"

namespace hitbox {
namespace {

using PassageKey = std::pair<std::string, std::string>;

void translatePage(Page& page, const Translation& translation, const Rewording& lookUp) {
    rewordPlace(page, lookUp);
    // The names of an untranslated page's shapes stay as its dialogue has them.
    page.wording = translation.hasContext(contextOfPage(page)) ? PageWording::AsWanted : PageWording::Untranslated;
    if (page.wording == PageWording::AsWanted) {
        rewordPage(page, [&](const Passage& passage) {
            std::optional<std::string> words = lookUp(passage);
            if (!words && passage.isMarkdown) page.wording = PageWording::PartlyTranslated;
            return words;
        });
    }
    if (!page.inPython) return;
    // Copies of a course share their twins.
    page.inPython = std::make_shared<Page>(*page.inPython);
    translatePage(*page.inPython, translation, lookUp);
}

/// Each once, in reading order.
std::vector<Passage> passagesOf(Course course) {
    std::vector<Passage> passages;
    std::set<PassageKey> seen;
    std::string place;
    const Rewording note = [&](Passage passage) {
        passage.note = place + (place.empty() || passage.note.empty() ? "" : ": ") + passage.note;
        if (seen.emplace(passage.context, passage.text).second) passages.push_back(std::move(passage));
        return std::nullopt;
    };
    rewordCourseKeys(course, note);
    for (const size_t index : routeOrder(course)) {
        Page& page = course.pages[index];
        place = std::to_string(page.number);
        rewordPlace(page, note);
        rewordPage(page, note);
        if (!page.inPython) continue;
        place += ", Python";
        Page twin = *page.inPython;
        rewordPage(twin, note);
    }
    return passages;
}

std::string missingGlyphIn(const std::string& text, const std::function<bool(char32_t)>& hasGlyph) {
    for (size_t at = 0; at < text.size();) {
        const size_t start = at;
        const char32_t letter = nextCodePoint(text, at);
        if (letter >= 0x80 && !hasGlyph(letter)) return missingGlyph(text.substr(start, at - start), letter);
    }
    return "";
}

void checkTranslation(const Translation& translation, const std::vector<Passage>& passages,
                      const std::function<bool(char32_t)>& hasGlyph, TranslationReport& report) {
    std::set<const TranslationEntry*> used;
    for (const Passage& passage : passages) {
        const TranslationEntry* entry = translation.find(passage.context, passage.text);
        if (!entry) continue;
        used.insert(entry);
        const std::string& words = entry->wordings.front();
        for (const std::string& fault : {faultIn(passage, words), missingGlyphIn(words, hasGlyph)}) {
            if (!fault.empty()) report.faults.push_back({translation.file(), entry->line, fault});
        }
    }
    std::vector<const TranslationEntry*> stale;
    for (const TranslationEntry& entry : translation.entries()) {
        if (entry.isUsable() && !entry.source.empty() && used.count(&entry) == 0) stale.push_back(&entry);
    }
    if (stale.empty()) return;
    report.warnings.push_back(
        {translation.file(), stale.front()->line,
         trn("the course no longer says {1}; 'hitbox translate' brings this file up to date",
             "the course no longer says {0} passages, such as {1}; 'hitbox translate' brings this file up to date",
             stale.size(), inQuotes(stale.front()->source))});
}

TranslationEntry newHeader(const Course& course, const std::string& language) {
    return {.wordings = {fmt::format("Project-Id-Version: {0}\nLanguage: {1}\nMIME-Version: 1.0\n"
                                     "Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n"
                                     "X-Language-Name: \nX-Hitbox-Course: {0}\n",
                                     oneLine(course.id), replaced(language, "-", "_"))}};
}

}  // namespace

Course translated(Course course, std::string_view language) {
    const CourseTranslation* offered = course.languages.translationInto(language);
    const Translation* translation = offered ? offered->words() : nullptr;
    if (!translation) return course;
    const Rewording lookUp = [&](const Passage& passage) {
        const TranslationEntry* entry = translation->find(passage.context, passage.text);
        return entry ? std::optional(entry->wordings.front()) : std::nullopt;
    };
    course.language = language;
    rewordCourseKeys(course, lookUp);
    for (Page& page : course.pages) translatePage(page, *translation, lookUp);
    return course;
}

TranslationReport checkTranslations(const Course& course, const std::function<bool(char32_t)>& hasGlyph) {
    TranslationReport report;
    if (course.languages.translations.empty()) return report;
    const std::vector<Passage> passages = passagesOf(course);
    std::set<std::string> languages{course.languages.written()};
    for (const CourseTranslation& each : course.languages.translations) {
        if (each.language.empty() || !languages.insert(each.language).second) {
            report.warnings.push_back({each.file->name, 1,
                                       tr("this file is not read; name it after a language that the course does not "
                                          "have yet, such as es.po or pt_BR.po")});
            continue;
        }
        try {
            checkTranslation(*readTranslation(*each.file), passages, hasGlyph, report);
        } catch (const InputError& error) {
            report.faults.push_back(error.problem());
        }
    }
    return report;
}

std::vector<TranslationEntry> entriesToTranslate(const Course& course, const std::string& language,
                                                 const Translation* earlier) {
    const std::span<const TranslationEntry> before =
        earlier ? std::span(earlier->entries()) : std::span<const TranslationEntry>();
    std::map<PassageKey, const TranslationEntry*> known;
    for (const TranslationEntry& entry : before) {
        const TranslationEntry*& kept = known[{entry.context, entry.source}];
        if (!kept || !kept->isUsable()) kept = &entry;
    }
    std::vector<TranslationEntry> entries;
    const auto add = [&](TranslationEntry entry) {
        if (const auto found = known.extract({entry.context, entry.source})) {
            entry.wordings = {found.mapped()->wordings.front()};
            entry.fuzzy = found.mapped()->fuzzy;
            entry.remarks = found.mapped()->remarks;
        }
        entries.push_back(std::move(entry));
    };
    add(newHeader(course, language));
    for (const Passage& passage : passagesOf(course))
        add({.context = passage.context, .source = passage.text, .wordings = {""}, .note = passage.note});
    for (const TranslationEntry& entry : before) {
        if (!entry.isTranslated() || known.erase({entry.context, entry.source}) == 0) continue;
        entries.push_back(entry);
        entries.back().obsolete = true;
    }
    return entries;
}

}  // namespace hitbox
