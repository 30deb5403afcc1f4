// The order of the route, which the map, the handout and Back follow.
#include "course/route.h"

#include <gmock/gmock.h>

#include "course/courses.h"
#include "course/player.h"

namespace hitbox {
namespace {

using testing::ElementsAre;

/// Each page's number, and those that it offers; 0 is the end.
std::vector<int> routeThrough(const std::map<int, std::vector<int>>& gotos) {
    std::vector<NamedFile> files;
    for (const auto& [number, targets] : gotos) {
        std::string keys;
        for (const int target : targets)
            keys += "[[goto]]\nlabel = 'On'\npage = " + (target == 0 ? "'end'" : std::to_string(target)) + "\n";
        files.push_back(pageFile(number, keys));
    }
    const Course course = loadCourse(files, "dir").course;
    std::vector<int> numbers;
    for (const size_t index : routeOrder(course)) numbers.push_back(course.pages[index].number);
    return numbers;
}

TEST(Route, ADetourComesBeforeThePageThatItRejoins) {
    EXPECT_THAT(routeThrough({{1, {8}}, {2, {0}}, {8, {9}}, {9, {2}}}), ElementsAre(1, 8, 9, 2));
    EXPECT_THAT(routeThrough({{1, {2, 9}}, {2, {3}}, {3, {0}}, {9, {2}}}), ElementsAre(1, 9, 2, 3));
    EXPECT_THAT(routeThrough({{1, {2, 9}}, {2, {3}}, {3, {1, 0}}, {9, {3}}}), ElementsAre(1, 2, 9, 3));
}

TEST(Route, PagesThatLeadToEachOtherOrCannotBeReachedGoByNumber) {
    EXPECT_THAT(routeThrough({{1, {3, 2}}, {2, {3, 4}}, {3, {2, 4}}, {4, {0}}}), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(routeThrough({{1, {4}}, {2, {3}}, {3, {2}}, {4, {0}}}), ElementsAre(1, 4, 2, 3));
}

TEST(Route, TheReleasedPagesKeepTheirOrder) {
    const Course course = builtInCourse();
    std::vector<int> released;
    std::vector<std::string> chapters;
    for (const size_t index : routeOrder(course)) {
        const Page& page = course.pages[index];
        if (page.number <= 59) released.push_back(page.number);
        if (chapters.empty() || chapters.back() != page.chapter) chapters.push_back(page.chapter);
    }
    EXPECT_EQ(released.size(), 59);
    EXPECT_TRUE(std::is_sorted(released.begin(), released.end()));
    EXPECT_EQ(course.pages[routeOrder(course).back()].number, 123);
    EXPECT_EQ(chapters.size(), std::set(chapters.begin(), chapters.end()).size()) << "a chapter is cut in two";
}

TEST(Route, BackWithoutAPathFollowsIt) {
    const Course course = builtInCourse();
    Progress progress;
    Player player(course, progress);
    player.jumpTo(*course.indexOfNumber(13));
    for (const int number : {63, 62, 61, 60, 12}) {
        player.back();
        EXPECT_EQ(player.page().number, number);
    }
}

TEST(Route, ProgressFromBeforeTheNewPagesGoesOnFromEveryPageToTheEnd) {
    const Course course = builtInCourse();
    CourseProgress old;
    for (const Page& page : std::span(course.pages).first(59)) {
        old.seen.insert(page.id);
        old.path.push_back(page.id);
        Progress progress{{{course.id, old}}};
        Player player(course, progress);
        ASSERT_EQ(player.page().number, page.number);
        for (int press = 0; press < 2000 && !player.finished(); ++press) player.next();
        ASSERT_TRUE(player.finished()) << page.file;
        ASSERT_EQ(player.page().number, 59);
    }
}

}  // namespace
}  // namespace hitbox
