// Runs the listings that learners see and copy, each in its own language, against the geometry.
#include "explain/listing.h"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>

#include "geometry/collide.h"
#include "platform/worker/process_worker.h"
#include "support/oracle.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

constexpr std::array<std::array<std::string_view, 2>, kTestNames.size()> kFunctionNames{
    {{"rectsCollide", "rects_collide"},
     {"circleHitsRect", "circle_hits_rect"},
     {"circlesCollide", "circles_collide"},
     {"pointInRect", "point_in_rect"},
     {"pointInCircle", "point_in_circle"}}};

struct Trial {
    TestKind test;
    Touching rule;
    std::string rows;  ///< Fourteen numbers a pair, each followed by a comma.
    std::string verdicts;

    std::string_view function(Language language) const {
        return kFunctionNames[static_cast<size_t>(test)][language == Language::Python ? 1 : 0];
    }
};

/// In tenths, so that the order of the operations shows in the verdicts; touching pairs are favoured.
std::vector<Trial> allTrials() {
    std::vector<Trial> trials;
    Random random(5);
    for (size_t index = 0; index < 2 * kTestNames.size(); ++index) {
        Trial trial{static_cast<TestKind>(index / 2), kBothRules[index % 2]};
        while (trial.verdicts.size() < 150) {
            const Shape a = randomShape(random);
            const Shape b = randomShape(random);
            if (testFor(a.kind, b.kind) != trial.test || b.kind < a.kind || b.kind == ShapeKind::Point) continue;
            if (!traceCollision(a, b).exactlyTouching && !random.chance(5)) continue;
            for (const Shape& shape : {inTenths(a), inTenths(b)}) {
                trial.rows += fmt::format("{},{},{},{},{},{},{},", shape.x, shape.y, shape.width, shape.height,
                                          shape.radius, shape.originX, shape.originY);
            }
            trial.verdicts += collides(inTenths(a), inTenths(b), trial.rule) ? "1" : "0";
        }
        trials.push_back(trial);
    }
    return trials;
}

void expectVerdicts(const std::vector<Trial>& trials, const TemporaryFolder& folder, const std::string& command) {
    ASSERT_EQ(std::system(fmt::format("cd '{}' && {} > verdicts", folder.path(), command).c_str()), 0);
    std::ifstream output(folder / "verdicts");
    for (const Trial& trial : trials) {
        std::string verdicts;
        output >> verdicts;
        EXPECT_EQ(verdicts, trial.verdicts) << nameOf(trial.test) << " " << nameOf(trial.rule);
    }
}

TEST(Listings, JavaScriptReturnsTheVerdict) {
    const auto worker = makeProcessWorker(HITBOX_WORKER);
    for (const Trial& trial : allTrials()) {
        worker->restart(sourceText(trial.test, trial.rule, Language::JavaScript) +
                        fmt::format(R"(
            rows => {{
                const n = rows.split(",").map(Number);
                const shape = i => ({{x: n[i], y: n[i+1], width: n[i+2], height: n[i+3], radius: n[i+4], origin_x: n[i+5], origin_y: n[i+6]}});
                let verdicts = "";
                for (let i = 0; i + 14 < n.length; i += 14) verdicts += +{}(shape(i), shape(i + 7));
                return verdicts;
            }})",
                                    trial.function(Language::JavaScript)));
        worker->post(trial.rows, 60);
        std::optional<WorkerReply> reply;
        while (!(reply = worker->poll())) usleep(500);
        EXPECT_EQ(reply->text, trial.verdicts) << nameOf(trial.test) << " " << nameOf(trial.rule);
    }
}

TEST(Listings, PythonReturnsTheVerdict) {
    const std::vector<Trial> trials = allTrials();
    const TemporaryFolder folder;
    std::string script =
        "import collections\nShape = collections.namedtuple('Shape', 'x y width height radius origin_x origin_y')\n";
    for (const Trial& trial : trials) {
        script += sourceText(trial.test, trial.rule, Language::Python);
        script += fmt::format(
            "n = [{}]\nprint(''.join(str(int({}(Shape(*n[i:i+7]), Shape(*n[i+7:i+14])))) for i in range(0, len(n), "
            "14)))\n",
            trial.rows, trial.function(Language::Python));
    }
    std::ofstream(folder / "listings.py") << script;
    expectVerdicts(trials, folder, HITBOX_PYTHON " listings.py");
}

TEST(Listings, CppReturnsTheVerdict) {
    const std::vector<Trial> trials = allTrials();
    const TemporaryFolder folder;
    constexpr std::array<std::array<std::string_view, 2>, kTestNames.size()> kTypes{
        {{"RECT", "RECT"}, {"CIRCLE", "RECT"}, {"CIRCLE", "CIRCLE"}, {"POINT", "RECT"}, {"POINT", "CIRCLE"}}};
    std::string program =
        "#include <algorithm>\n#include <cstdio>\n#include <iterator>\n#define POINT(n) {n[0], n[1]}\n#define "
        "CIRCLE(n) {n[0], n[1], n[4], "
        "n[5], n[6]}\n"
        "#define RECT(n) {n[0], n[1], n[2], n[3], n[5], n[6]}\n";
    std::string calls;
    for (size_t index = 0; index < trials.size(); ++index) {
        const Trial& trial = trials[index];
        const auto& types = kTypes[static_cast<size_t>(trial.test)];
        program += fmt::format(
            "namespace trial{} {{\n{}double rows[] = {{{}}};\nvoid run() {{ for (double* n = rows; n != "
            "std::end(rows); n += 14) "
            "std::printf(\"%d\", {}({}(n), {}((n + 7)))); std::puts(\"\"); }}\n}}\n",
            index, sourceText(trial.test, trial.rule, Language::Cpp), trial.rows, trial.function(Language::Cpp),
            types[0], types[1]);
        calls += fmt::format("trial{}::run();", index);
    }
    std::ofstream(folder / "listings.cpp") << program << "int main() {" << calls << "}\n";
    expectVerdicts(trials, folder, HITBOX_COMPILER " -ffp-contract=off listings.cpp -o listings && ./listings");
}

}  // namespace
}  // namespace hitbox
