// Pages that let the learner turn a box, move corners or swing an axis.
#include <gmock/gmock.h>

#include "course/lint.h"
#include "course/player.h"
#include "courses.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

constexpr const char* kSlantedPair = "format = 3\nshapes = ['rect:0,0,40,10', 'polygon:0,30,40,30,0,60']\n";

std::string faultsOfSlantedPage(const std::string& keys, const std::string& body = "Balthazar: Hello.") {
    const std::vector files{pageFile(1, kSlantedPair + keys, body)};
    std::string all;
    for (const Problem& problem : lintCourse(loadCourse(files, "c"), files, {[](char32_t) { return true; }}))
        all += problem.text() + "\n";
    return all;
}

TEST(SlantedPages, ASolutionNeedsTheRightThatItUses) {
    const std::string task = "[task]\nprompt = 'Do it.'\n";
    const std::vector<std::array<std::string, 3>> cases{
        {"goal = 'hit'\nsolution = { a = 'rect:0,0,40,10@60' }", "turn = true\n", "set turn = true"},
        {"goal = 'hit'\nsolution = { b = 'polygon:0,5,40,30,0,60' }", "corners = true\n", "set corners = true"},
        {"goal = 'swing.gap > 0'\nsolution = { swing = 90 }", "show = ['swing']\n", R"(add "swing" to show)"}};
    for (const auto& [solved, right, advice] : cases) {
        const std::string keys = task + solved;
        EXPECT_THAT(faultsOfSlantedPage(keys), HasSubstr(advice));
        EXPECT_EQ(faultsOfSlantedPage(right + keys), "");
    }
}

TEST(SlantedPages, DirectionsSetTheAxisWhereverTheLearnerHasLeftIt) {
    const std::vector files{pageFile(1, std::string(kSlantedPair) + "swing = 10",
                                     "Balthazar: One.\n\nBalthazar: Two. [set swing to 45] [set axis to 2]")};
    const Course course = loadCourse(files, "c").course;
    Progress progress;
    Player player(course, progress);
    EXPECT_EQ(player.visit().scene.now().axis.swing, 10);
    player.visit().scene.now().axis.swing = -70;
    player.next();
    EXPECT_EQ(player.visit().scene.now().axis, (AxisChoice{1, 45}));
    EXPECT_THAT(faultsOfSlantedPage("", "Balthazar: Look. [set axis to 9]"), HasSubstr("axis must be from 1 to"));
}

}  // namespace
}  // namespace hitbox
