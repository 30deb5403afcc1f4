#include "checker/class_report.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "checker/source_file.h"

namespace hitbox {
namespace {

FileReport failingFile(const std::string& name) {
    return {name,
            {.verdict = CodeReport::Verdict::Fails,
             .message = "It says \"hit\", wrongly.",
             .cases = 24000,
             .touching = CodeReport::Rule::Hit,
             .mistake = "circle-as-square",
             .counterexample = Counterexample{{makeCircle(-3, -3, 4), makeRect(0, 0, 2, 2.5)}, false, true}}};
}

TEST(ClassReport, JsonFollowsTheContract) {
    EXPECT_EQ(nlohmann::json::parse(jsonLine(failingFile("a\\\n\xFF.js"))), nlohmann::json::parse(R"({
        "file": "a\\\n\uFFFD.js", "verdict": "fails", "message": "It says \"hit\", wrongly.", "cases": 24000,
        "touching": "hit", "mistake": "circle-as-square", "language": null, "right_if": null,
        "counterexample": {
            "a": {"kind": "circle", "x": -3, "y": -3, "radius": 4},
            "b": {"kind": "rect", "x": 0, "y": 0, "width": 2, "height": 2.5, "origin_x": 0, "origin_y": 0},
            "expected": false, "got": true}})"));
}

TEST(ClassReport, JsonForAnErrorSaysWhereAndWhatToDo) {
    EXPECT_EQ(nlohmann::json::parse(jsonLine({"b.js", {.message = "Two.", .errorLine = 3, .candidates = {"f", "g"}}})),
              nlohmann::json::parse(R"({
        "file": "b.js", "verdict": "error", "message": "Line 3: Two. Choose one with --function NAME.", "cases": 0,
        "touching": null, "mistake": null, "line": 3, "candidates": ["f", "g"], "language": null, "right_if": null})"));
}

TEST(ClassReport, CsvQuotesCellsAndDefusesFormulas) {
    EXPECT_EQ(csvHeader() + csvRow(failingFile("=1+1.js")),
              "file,verdict,touching,mistake,cases,a,b,expected,got,message\n"
              "'=1+1.js,fails,hit,circle-as-square,24000,\"circle:-3,-3,4\",\"rect:0,0,2,2.5\",miss,hit,"
              "\"It says \"\"hit\"\", wrongly.\"\n");
    EXPECT_EQ(csvRow({"\t@a.js", {.message = "-2\n"}}), "' @a.js,error,,,0,,,,,'-2 \n");
}

TEST(ClassReport, TheTableCountsEachMistake) {
    const std::vector<FileReport> entries{
        failingFile("zoë.js"),
        failingFile("bo.js"),
        {"cy.js", {.verdict = CodeReport::Verdict::Passes, .cases = 24000, .touching = CodeReport::Rule::Miss}},
        {"di.js", {.message = "Syntax error.", .errorLine = 2}}};
    EXPECT_EQ(classTable(entries),
              "File    Verdict  Touching  Mistake           Detail\n"
              "zoë.js  fails    hit       circle-as-square  circle:-3,-3,4 rect:0,0,2,2.5 is a miss, not a hit\n"
              "bo.js   fails    hit       circle-as-square  circle:-3,-3,4 rect:0,0,2,2.5 is a miss, not a hit\n"
              "cy.js   passes   miss      -                 24,000 cases agreed\n"
              "di.js   error    -         -                 Line 2: Syntax error.\n"
              "\n4 files: 1 passed, 2 failed, 1 error\n\n"
              "Mistake           Files\n"
              "circle-as-square  2\n");
    EXPECT_THAT(classTable({entries.data(), 1}), testing::HasSubstr("Balthazar: Your circle has grown corners"));
}

TEST(SourceFile, IsReadAsEditorsSaveIt) {
    using namespace std::string_literals;
    EXPECT_EQ(decodeSource({"a.js", "\xEF\xBB\xBF//é\r\nf"}), "//é\nf");
    EXPECT_EQ(decodeSource({"a.js", "\xFF\xFE/\0/\0\xE9\0"s}), "//é");
    EXPECT_EQ(decodeSource({"a.js", "//\xE9\r\nf"}), "//é\nf");
    EXPECT_THROW(decodeSource({"a.zip", "PK\3\4\0\0"s}), InputError);
}

}  // namespace
}  // namespace hitbox
