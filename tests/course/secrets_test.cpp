// What lessons can say of segments, rays and polygons, and what a question about them hides.
#include <gmock/gmock.h>

#include "course/courses.h"
#include "course/page_view.h"

namespace hitbox {
namespace {

/// The page's one turn, while its question is open.
std::string saidWhileAsking(const std::string& shapes, const std::string& task, const std::string& turn) {
    const LoadedCourse loaded = loadCourse(
        {pageFile(1, "format = 3\nshapes = " + shapes + "\n[task]\nprompt = 'Well?'\n" + task, "You: " + turn)}, "dir");
    if (!loaded.problems.empty()) return loaded.problems.front().text();
    const Page& page = loaded.course.pages.front();
    return writerFor(page, page.scene, std::nullopt, /*conceal=*/true)
        .text(page.dialogue.beforeTask.at(0).blocks.at(0).prose);
}

TEST(SecretsOfLinesAndPolygons, AQuestionHidesWhatFollowsFromItsAnswer) {
    EXPECT_EQ(saidWhileAsking("['point:3,4', 'segment:0,0,10,0']", "kind = 'number'\nanswer = 'dot'",
                              "{offset.x} {cross} {dot} {t} {nearest.x}"),
              "3 40 ? ? ?");
    EXPECT_EQ(saidWhileAsking("['ray:0,0,4,3', 'rect:8,4,3,4']", "kind = 'number'\nanswer = 'enter.x'",
                              "{leave.x} {ray.normal.x} {enter} {ray.distance} {ray.x} {ray.y}"),
              "2.75 -1 ? ? ? ?");
}

TEST(SecretsOfLinesAndPolygons, APredictionHidesHitsAndGaps) {
    const std::string predict = "kind = 'predict'\nwrong = 'No.'";
    EXPECT_EQ(saidWhileAsking("['ray:0,0,4,3', 'rect:8,4,3,4']", predict, "{enter.x} {ray.x} {ray.normal.x} {sight}"),
              "2 ? ? ?");
    EXPECT_EQ(saidWhileAsking("['polygon:0,0,4,0,0,4', 'rect:6,0,2,2']", predict, "{swing} {swing.gap} {gap} {gaps}"),
              "0 ? ? ?");
}

}  // namespace
}  // namespace hitbox
