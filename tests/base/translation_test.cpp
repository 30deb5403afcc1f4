#include <gmock/gmock.h>

#include "base/built_in_catalogues.h"
#include "base/language_tag.h"
#include "base/number.h"
#include "base/text.h"
#include "base/translation_file.h"
#include "support/fixture.h"
#include "support/speaking.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string refusalOfCatalogue(const std::string& bytes) {
    try {
        readTranslation({"x.po", bytes});
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

TEST(Translations, ReadAlikeAsPoAndAsMo) {
    const NamedFile po = fixture("translations/pl.po");
    for (const NamedFile& file : {po, NamedFile{"windows.po", "\xEF\xBB\xBF" + replaced(po.bytes, "\n", " \r\n")},
                                  NamedFile{"again.po", writePo(readTranslation(po)->entries())},
                                  fixture("translations/pl.mo"), fixture("translations/pl-big-endian.mo")}) {
        SCOPED_TRACE(file.name);
        const auto catalogue = readTranslation(file);
        const Speaking speaking(catalogue.get());
        EXPECT_EQ(catalogue->header("language"), "pl");
        EXPECT_EQ(tr("Next"), "Dalej");
        EXPECT_EQ(tr(msg("response to a contact", "Stop")), "Zatrzymaj się");
        EXPECT_EQ(tr("{} is left of {}", "A", "B"), "\"B\" jest na prawo\nod A");
        std::vector<std::string> counted;
        for (const size_t count : {1, 3, 5, 12, 22}) counted.push_back(trn("{} page", "{} pages", count));
        EXPECT_THAT(counted, ElementsAre("jedna strona", "3 strony", "5 stron", "12 stron", "22 strony"));
        // In another context, fuzzy, empty and obsolete.
        EXPECT_EQ(tr("Stop") + tr("Back") + tr("Map") + tr("Hint"), "StopBackMapHint");
        EXPECT_TRUE(catalogue->misfits().empty());
    }
}

TEST(Translations, NameTheLineOfAFault) {
    const std::string start = "msgid \"a\"\nmsgstr \"b\"\n\n";
    for (const auto& [rest, fault] : std::vector<std::pair<std::string, std::string>>{
             {"msgid \"c\"\nmsgstr \"d", "x.po:5: the text has no closing quote"},
             {"msgid \"c\"\nmsgstr \"say \"d\"\"", "x.po:5: for a quote inside"},
             {"msgid \"c\"\nmsgstr “d”", "x.po:5: text needs double quotes"},
             {"msgid \"c\"\nmsgstr \"\\d\"", "x.po:5: for a backslash"},
             {"msgid \"c\"\nmsgid \"d\"", "x.po:5: 'msgid' is out of place"},
             {"msgid \"c\"", "x.po:4: the last entry has no msgstr"},
             {"msgid \"a\"\nmsgstr \"e\"", "x.po:4: this entry is on line 1 too"},
             {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n>;\"", "x.po:4: cannot read Plural-Forms"}})
        EXPECT_THAT(refusalOfCatalogue(start + rest), HasSubstr(fault));
    EXPECT_THAT(refusalOfCatalogue(""), HasSubstr("empty"));
}

TEST(Translations, RefuseACompiledFileThatIsCutShort) {
    const std::string whole = fixture("translations/pl.mo").bytes;
    for (size_t length = 4; length + 1 < whole.size(); length += 7)
        EXPECT_THAT(refusalOfCatalogue(whole.substr(0, length)), HasSubstr("damaged")) << length;
}

TEST(Translations, ReportValuesThatDoNotFit) {
    const auto fits = [](const std::string& wording) {
        const std::string text = "msgid \"{} at {:03} }}\"\nmsgstr \"" + wording + "\"";
        return readTranslation({"x.po", text})->misfits().empty();
    };
    EXPECT_TRUE(fits("{} en {:03}"));
    EXPECT_TRUE(fits("{1:03} {{ {0} {0}"));
    for (const char* wording : {"{}", "{} {}", "{} {:03} {}", "{} {1:03}", "{} {:03} }", "{} {:03"})
        EXPECT_FALSE(fits(wording)) << wording;
}

TEST(PluralRules, FollowTheOrderOfOperationsOfC) {
    const PluralRule arabic(
        "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;");
    std::vector<size_t> forms;
    for (const size_t count : {0, 1, 2, 103, 11, 100}) forms.push_back(arabic.formFor(count));
    EXPECT_THAT(forms, ElementsAre(0, 1, 2, 3, 4, 5));
    EXPECT_EQ(PluralRule("nplurals=9; plural=9-n-2*2").formFor(2), 3);
    EXPECT_EQ(PluralRule("nplurals=2; plural=n").formFor(7), 1);
    EXPECT_EQ(PluralRule("nplurals=2; plural=1/n").formFor(0), 0);
}

TEST(LanguageTags, AreReadAsSystemsWriteThem) {
    EXPECT_EQ(languageTag("pt_br.UTF-8@euro"), "pt-BR");
    EXPECT_EQ(languageTag("ES-419"), "es-419");
    for (const char* other : {"", "C.UTF-8", "messages.po", "es-", "e1"}) EXPECT_EQ(languageTag(other), "") << other;
    const std::vector<std::string> offered{"en", "pt-BR", "pt", "zh-TW"};
    EXPECT_EQ(closestLanguage("pt-PT", offered), "pt");
    EXPECT_EQ(closestLanguage("zh", offered), "zh-TW");
    EXPECT_EQ(firstLanguage(std::vector<std::string>{"ca", "pt-BR", "en"}, offered), "pt-BR");
}

TEST(LanguageTags, ComeFromTheEnvironmentAsInGettext) {
    const auto wantedBy = [](const std::map<std::string, std::string>& variables) {
        return languagesOfEnvironment(
            [&](const char* name) { return variables.count(name) != 0 ? variables.at(name).c_str() : nullptr; });
    };
    EXPECT_THAT(wantedBy({}), ElementsAre());
    EXPECT_THAT(wantedBy({{"LANG", "es_MX.UTF-8"}, {"LC_ALL", ""}}), ElementsAre("es-MX"));
    EXPECT_THAT(wantedBy({{"LANG", "es_MX"}, {"LC_MESSAGES", "fr"}, {"LANGUAGE", "ca:gl"}}),
                ElementsAre("ca", "gl", "fr"));
    EXPECT_THAT(wantedBy({{"LANG", "es_MX"}, {"LC_ALL", "C"}, {"LANGUAGE", "es"}}), ElementsAre("en"));
}

TEST(ShippedCatalogues, FitAndAreWholeIfTheySaySo) {
    const std::vector<std::string> languages = interfaceLanguages();
    for (const std::string& language : std::span(languages).subspan(1)) {
        const auto source = readTranslation(fixture("../../po/" + replaced(language, "-", "_") + ".po"));
        EXPECT_EQ(languageTag(source->header("Language")), language);
        EXPECT_NE(builtInCatalogue(language)->header("X-Language-Name"), "");
        for (const Problem& misfit : source->misfits()) ADD_FAILURE() << misfit.text();
        if (source->header("X-Complete") != "yes") continue;
        for (const TranslationEntry& entry : source->entries())
            EXPECT_TRUE(entry.isUsable()) << language << ", line " << entry.line << ": " << entry.source;
    }
}

TEST(ShippedCatalogues, SpanishPartsThousandsWithASpace) {
    const Speaking speaking(builtInCatalogue("es"));
    EXPECT_EQ(groupedNumber(1234567), "1\u00A0234\u00A0567");
}

}  // namespace
}  // namespace hitbox
