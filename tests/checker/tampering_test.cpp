// The verdict depends only on what the function returns, whatever else the file does to the engine.

#include <gmock/gmock.h>

#include <cctype>
#include <nlohmann/json.hpp>
#include <set>

#include "checker/checking.h"
#include "checker/class_report.h"
#include "checker/javascript/harness.h"

namespace hitbox {

namespace {

std::string wholeReport(std::string_view task, const std::string& source) {
    return jsonLine({"", checkSource(task, source)});
}

/// To go after a file's last line.
std::string boobyTraps() {
    std::set<std::string> words;
    for (const EmbeddedFile& file : harnessFiles()) {
        std::string word;
        for (const char letter : file.bytes) {
            if (std::isalpha(static_cast<unsigned char>(letter)) != 0) {
                word += letter;
            } else if (!word.empty()) {
                words.insert(std::exchange(word, ""));
            }
        }
    }
    return ";" + readSampleFile("booby_traps.js") + "(" + nlohmann::json(words).dump() + ");";
}

using UnderBoobyTraps = testing::TestWithParam<CodeSample>;

TEST_P(UnderBoobyTraps, TheReportIsTheSame) {
    const CodeSample& sample = GetParam();
    const std::string plain = wholeReport(sample.task, sample.source);
    EXPECT_EQ(nlohmann::json::parse(plain)["verdict"], sample.expected) << plain;
    EXPECT_EQ(wholeReport(sample.task, sample.source + boobyTraps()), plain);
}

INSTANTIATE_TEST_SUITE_P(Samples, UnderBoobyTraps, testing::ValuesIn(readCodeSamples("without_built_ins.txt")));

TEST(Tampering, TheBoobyTrapsAreLive) {
    for (const std::string use : {"Math.abs(1)", "[...[1]]", "'a'.trim()", "({}).answers", "/a/.test('')"}) {
        EXPECT_THAT(checkSource("rect-rect", "const f = (a, b) => " + use + boobyTraps()).message,
                    testing::HasSubstr("the harness touched"));
    }
}

using BesideTampering = testing::TestWithParam<const char*>;

TEST_P(BesideTampering, ARightFunctionPassesAndAWrongOneFails) {
    for (const std::string function : {kRightRects, "function f(a, b) { return true; }\n"}) {
        EXPECT_EQ(wholeReport("rect-rect", function + GetParam()), wholeReport("rect-rect", function));
    }
}

INSTANTIATE_TEST_SUITE_P(
    Lines, BesideTampering,
    testing::Values("Object.prototype.toJSON = function () {"
                    "  return this.answers ? {...this, answers: 'x'.repeat(this.answers.length)} : this }",
                    "Boolean = () => { throw 1 }", "Math.max = (a, b) => (a > b ? a : b)", "Math.max = () => NaN",
                    "const M = Math; M.larger = (a, b) => a.x > b.x && a.y > b.y", "Date.now = () => Infinity",
                    "Object.prototype.hit = false; Object.prototype.left = 7; Object.prototype.get = 1",
                    "Object.defineProperty(Array.prototype, 'last', { get() { return this[this.length - 1] } })",
                    "Object.defineProperty(window, 'GAME', { value: {} })", "var eval = 1; globalThis = 2; var Object",
                    "Object.freeze(Object.prototype); Object.freeze(Array.prototype); Object.freeze(window)",
                    "for (const name of Object.getOwnPropertyNames(window)) delete window[name]",
                    "try { require('x') } catch (error) { error.details = { error: undefined, answers: '1' } }",
                    "__begin(() => 7)"));

TEST(Tampering, AChangeToABuiltInHoldsForTheFunctionAndIsMadeOnce) {
    const CodeReport report = checkSource("circle-circle", R"(
        const plainRoot = Math.sqrt;
        Math.sqrt = (square) => plainRoot(square) / 2;
        Number.prototype.doubled = function () { return this * 2; };
        console.log('ready');
        const f = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2).doubled() < a.r + b.r;)");
    EXPECT_EQ(report.verdict, CodeReport::Verdict::Passes) << report.message;
    EXPECT_THAT(report.log, testing::ElementsAre("ready"));
}

TEST(Tampering, WhatAnotherFunctionDidWhileBeingTriedIsForgotten) {
    const CodeReport report = checkSource("point-circle", R"(
        function grow(by, limit) { window.margin = 5; }
        const f = (p, c) => dist(p.x, p.y, c.x, c.y) <= c.r + (window.margin ?? 0);)");
    EXPECT_EQ(report.verdict, CodeReport::Verdict::Passes) << report.message;
}

TEST(Tampering, AResultThatCannotBeShownStillCounts) {
    const CodeReport report = checkSource("point-circle", R"(
        const f = (p, c) => dist(p.x, p.y, c.x, c.y) <= c.r && { get depth() { throw 1; } };)");
    EXPECT_EQ(report.verdict, CodeReport::Verdict::Passes) << report.message;
}

}  // namespace
}  // namespace hitbox
