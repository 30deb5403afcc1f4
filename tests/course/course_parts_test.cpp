// A course in parts: which pages each has, when one is finished, and the handout.
#include "course/course_parts.h"

#include <gmock/gmock.h>

#include "course/courses.h"
#include "course/handout.h"
#include "course/player.h"

namespace hitbox {
namespace {

LoadedCourse courseInParts() {
    std::vector<NamedFile> files;
    for (const char* name : {"course.toml", "1-boxes.md", "2-a-stop.md", "3-a-detour.md", "4-arrows.md"})
        files.push_back(fixture(std::string("lessons/format-3/") + name));
    return loadCourse(files, "fixture");
}

TEST(CourseParts, FormatThreeOpensWhole) {
    const LoadedCourse loaded = courseInParts();
    ASSERT_THAT(loaded.problems, testing::IsEmpty());
    const std::vector<CoursePart> parts = partsOfCourse(loaded.course);
    ASSERT_EQ(parts.size(), 2);
    EXPECT_EQ(parts[0].title, "First steps");
    EXPECT_THAT(parts[0].pages, testing::ElementsAre(0, 2, 1));
    EXPECT_THAT(parts[1].pages, testing::ElementsAre(3));
    EXPECT_EQ(loaded.course.pages[2].chapter, "Upright");
    EXPECT_EQ(loaded.course.pages[3].chapter, "") << "a chapter ends with its part";
    EXPECT_EQ(loaded.course.pages[0].in(Language::Python).part, "First steps");
}

TEST(CourseParts, ACourseThatNamesNoneIsOnePart) {
    const Course course = fixtureCourse();
    ASSERT_EQ(partsOfCourse(course).size(), 1);
    EXPECT_EQ(partsOfCourse(course)[0].pages, routeOrder(course));
    EXPECT_THAT(courseHandout(course), testing::Not(testing::HasSubstr("#part-")));
}

TEST(CourseParts, AnEarlierFormatIsToldWhatItNeeds) {
    const LoadedCourse loaded = loadCourse({pageFile(1, "part = 'One'")}, "dir");
    ASSERT_EQ(loaded.problems.size(), 1);
    EXPECT_THAT(loaded.problems[0].text(), testing::StartsWith("1.md:4: a part needs format = 3"));
}

TEST(CourseParts, TheHandoutHeadsEach) {
    EXPECT_THAT(courseHandout(courseInParts().course),
                testing::HasSubstr("<h2 class=\"part\" id=\"part-4\">Lines &amp; &lt;rays&gt;</h2>\n<section"));
}

TEST(CourseParts, WhoeverDidTheFirstFiftyNinePagesHasFinishedPartOne) {
    const Course course = builtInCourse();
    const std::vector<CoursePart> parts = partsOfCourse(course);
    CourseProgress record;
    for (const Page& page : std::span(course.pages).first(59)) {
        EXPECT_FALSE(isFinished(parts[0], course, record)) << page.file;
        record.done.insert(page.id);
    }
    EXPECT_TRUE(isFinished(parts[0], course, record));
    EXPECT_FALSE(isFinished(parts[1], course, record));
}

TEST(CourseParts, NextStopsAtTheEndOfEachBuiltInPart) {
    const Course course = builtInCourse();
    for (const CoursePart& part : partsOfCourse(course)) {
        Progress progress;
        Player player(course, progress);
        player.jumpTo(part.pages.front());
        for (int press = 0; press < 2000 && !player.finished(); ++press) player.next();
        EXPECT_TRUE(player.finished()) << part.title;
        EXPECT_EQ(player.pageIndex(), part.pages.back()) << part.title;
    }
}

}  // namespace
}  // namespace hitbox
