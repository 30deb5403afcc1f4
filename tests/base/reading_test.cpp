#include <gmock/gmock.h>

#include "base/number.h"
#include "base/text.h"
#include "base/toml_field.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

TEST(Decoding, ReadsFilesAsEditorsSaveThem) {
    for (const std::string& bytes :
         {"é\nb"s, "\xEF\xBB\xBFé\r\nb"s, "é\rb"s, "\xFF\xFE\xE9\0\n\0b\0"s, "\xFE\xFF\0\xE9\0\n\0b"s}) {
        EXPECT_EQ(decodeText({"f", bytes}), "é\nb");
    }
    EXPECT_EQ(decodeText({"f", "\xFF\xFE\x3D\xD8\x00\xDE"s}), "😀");
}

TEST(Decoding, NamesTheLineOfAnotherEncodingAndRefusesLargeFiles) {
    EXPECT_THAT(failureOf([] { decodeText({"f", "a\ncaf\xE9\n"}); }), HasSubstr("f:2: this is not UTF-8"));
    EXPECT_THAT(failureOf([] { decodeText({"f", std::string(kMaxFileBytes + 1, 'a')}); }), HasSubstr("limit of 1 MB"));
}

TEST(Numbers, RoundWithoutLookingLikeZero) {
    EXPECT_EQ(roundedNumber(25.0801, 2), "25.08");
    EXPECT_EQ(roundedNumber(-0.00004, 2), "-4e-05");
    EXPECT_EQ(roundedNumber(99.999, 2), "100");
    EXPECT_EQ(exactNumber(-0.0), "0");
    EXPECT_EQ(exactNumber(0.1 + 0.2), "0.30000000000000004");
}

TEST(Numbers, AreFiniteDecimalsOnly) {
    EXPECT_EQ(parseNumber(" −1.5e1 "), -15);
    for (const char* bad : {"", "nan", "inf", "1e999", "0x10", "1,5", "1.2.3", "-"})
        EXPECT_FALSE(parseNumber(bad)) << bad;
}

TEST(TypedNumbers, AreReadAsPeopleWriteThem) {
    const std::vector<std::pair<std::string, double>> numbers{
        {".3", 0.3},      {"3/10", 0.3},          {"0,3", 0.3},           {",3", 0.3},  {"-3 / 4", -0.75},
        {"0,125", 0.125}, {"12,5", 12.5},         {"1234,567", 1234.567}, {"1.000", 1}, {"−70", -70},
        {"–70", -70},     {"—70", -70},           {"- 70", -70},          {"+7", 7},    {"1e-3", 0.001},
        {"－２５", -25},  {"\u00A025\u202F", 25}, {"\u200E-5", -5}};
    for (const auto& [text, value] : numbers) {
        EXPECT_EQ(parseTypedNumber(text), value) << text;
        EXPECT_EQ(whyNotANumber(text), "") << text;
    }
}

TEST(TypedNumbers, AreRefusedWithTheCause) {
    const std::vector<std::pair<std::string, std::string>> refusals{{"", "Type one number"},
                                                                    {"1,000", "Type 1000 or 1."},
                                                                    {"-12,500", "Type -12500 or -12.5."},
                                                                    {"1/1,000", "two ways"},
                                                                    {"1 000", "has a space"},
                                                                    {"1\u00A0000", "has a space"},
                                                                    {"1 1/2", "has a space"},
                                                                    {"1,000.5", "too many separators"},
                                                                    {"1'000", "too many separators"},
                                                                    {"3/0", "divides by zero"},
                                                                    {"1e999", "too large"},
                                                                    {"25px", "not a number"},
                                                                    {"--5", "not a number"},
                                                                    {"1/2/3", "not a number"},
                                                                    {"3/", "not a number"},
                                                                    {"5-3", "not a number"},
                                                                    {"nan", "not a number"}};
    for (const auto& [text, cause] : refusals) {
        EXPECT_FALSE(parseTypedNumber(text)) << text;
        EXPECT_THAT(whyNotANumber(text), HasSubstr(cause));
    }
}

TEST(Text, SuggestsTheNameThatWasMeant) {
    constexpr std::array<std::string_view, 3> kNames{"width", "height", "rect"};
    EXPECT_EQ(closestName("widht", kNames), "width");
    EXPECT_EQ(closestName("h", kNames), "height");
    EXPECT_EQ(closestName("Rectangle", kNames), "rect");
    EXPECT_EQ(withNameAdvice("unknown key 'colour'", "colour", kNames),
              "unknown key 'colour'; use width, height or rect");
}

TEST(Typography, NamesCompareInAnyCaseAndEncoding) {
    EXPECT_EQ(comparableName("УЧИТЕЛЬ"), "учитель");
    EXPECT_EQ(comparableName("TU\u0301"), "tú");
    EXPECT_EQ(comparableName("ΟΔΥΣΣΕΥΣ"), comparableName("Οδυσσευς"));
    EXPECT_EQ(comparableName(" Mr\u00A0 D’Arcy\u202F"), "mr d'arcy");
    EXPECT_NE(comparableName("Tu"), comparableName("Tú"));
    EXPECT_EQ(comparableName("A\xFF"), "a\uFFFD");
    // Profiles and badges are saved under this form.
    EXPECT_EQ(lowerCase("ÉMILE"), "Émile");
}

TEST(Typography, PlainPunctuationChangesNoValue) {
    EXPECT_EQ(withPlainPunctuation("„a“\u00A0‘b’\u200E–５²"), "\"a\" 'b'-5²");
    constexpr std::array<std::string_view, 1> kNames{"push-out"};
    EXPECT_EQ(indexOfName("Push–out\u00A0", kNames), 0);
    EXPECT_THAT(withNameAdvice("no", "“push-out”", kNames), HasSubstr("curly quote"));
}

TEST(Typography, NoBreakSpacesJoinAFewCharactersButNotAPhrase) {
    const auto glued = [](std::string_view text) { return replaced(text, "~", "\u00A0"); };
    EXPECT_EQ(withBreakableSpaces(glued("by 10~px, oui~!")), glued("by 10~px, oui~!"));
    EXPECT_EQ(withBreakableSpaces(glued("«~une~phrase~qui~est~longue~»~?")), glued("«~une phrase qui est longue~»~?"));
    EXPECT_EQ(withBreakableSpaces("col\u00ADlide"), "collide");
}

TEST(Text, StaysTextInMarkupAndNames) {
    EXPECT_EQ(xmlEscaped("<a b=\"&\">\x01"), "&lt;a b=&quot;&amp;&quot;&gt; ");
    EXPECT_EQ(percentEncoded("../é"), "..%2F%C3%A9");
    EXPECT_EQ(percentDecoded("..%2F%C3%A9%zz%"), "../é%zz%");
}

TEST(Toml, NamesTheLineAndTheLikelyFix) {
    const std::vector<std::pair<std::string, std::string>> faults{{"kind = rect", "needs double quotes"},
                                                                  {"x: 4", "key = value"},
                                                                  {"```toml", "remove the lines of ```"},
                                                                  {"x = 1,5", "with a point"},
                                                                  {"name = “a”", "curly quote"},
                                                                  {"x = 1\nX = 2", "given twice"},
                                                                  {"flag = True", "lower case"},
                                                                  {"x = −4", "plain minus"},
                                                                  {"x = —4", "plain minus"},
                                                                  {"name = \"a”", "curly quote"},
                                                                  {"name = «a»", "curly quote"},
                                                                  {"x = 1,5 # px", "with a point"},
                                                                  {"t = {x = 1,5}", "with a point"},
                                                                  {"x = .5", "write the number as 0.5"},
                                                                  {"x = 1\u00A0000", "without spaces"}};
    for (const auto& fault : faults) {
        const std::string message = failureOf([&] { TomlField::parse("\n" + fault.first + "\n", "f"); });
        EXPECT_THAT(message, testing::MatchesRegex("f:[23]: .*"));
        EXPECT_THAT(message, HasSubstr(fault.second));
    }
}

TEST(Toml, ReadsSpacesThatCannotBeSeenAndLeavesStringsAlone) {
    const TomlField table = TomlField::parse("\u00A0x\u00A0=\u202F4\u200B\nname = \"a\u00A0–\"\u00A0\n", "f");
    EXPECT_EQ(table.need("x").integer(0, 9), 4);
    EXPECT_EQ(table.need("name").text(), "a\u00A0–");
}

TEST(Toml, TakesAnyLetterWhereWhiteSpaceCouldBe) {
    EXPECT_EQ(TomlField::parse("a = \"\"\"\\\n  Ω\"\"\"", "f").need("a").text(), "Ω");
    EXPECT_THAT(failureOf([] { TomlField::parse("a = 0\"Ω\"", "f"); }), HasSubstr("f:1: cannot read"));
}

TEST(Toml, RefusesDeepNestingButNotDotsInStrings) {
    std::string dotted = "a";
    for (int level = 0; level < 100'000; ++level) dotted += ".a";
    for (const std::string& deep : {"a = " + std::string(100'000, '['), dotted + " = 1", "[" + dotted + "]"}) {
        EXPECT_THAT(failureOf([&] { TomlField::parse(deep, "f"); }), HasSubstr("nested more than"));
    }
    EXPECT_EQ(TomlField::parse("A = '" + dotted + "' # " + dotted, "f").need("a").text(), dotted);
}

}  // namespace
}  // namespace hitbox
