// Lesson plans: their files and links, what is kept of them, and how the player follows one.
#include <gmock/gmock.h>

#include "base/text.h"
#include "course/courses.h"
#include "course/plan_file.h"
#include "course/plan_link.h"
#include "course/plan_shelf.h"
#include "course/plan_time.h"
#include "course/player.h"
#include "records/keeper.h"
#include "support/memory_storage.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Plans : public testing::Test {
protected:
    static const Course& course() {
        static const Course kCourse = builtInCourse();
        return kCourse;
    }
    static std::vector<int> numbers(const std::vector<size_t>& pages) {
        std::vector<int> all;
        all.reserve(pages.size());
        for (const size_t index : pages) all.push_back(course().pages[index].number);
        return all;
    }
    static Plan linked(std::string_view value) { return readPlanLink(value, course()); }
    static Plan monday() { return readPlan(fixture("plans/format-1.toml"), course()); }
    static std::string refusal(const std::function<void()>& read) {
        try {
            read();
        } catch (const InputError& error) {
            return error.what();
        }
        return "accepted";
    }
    static void turnPage(Player& player) {
        player.revealAll();
        player.next();
    }
};

TEST_F(Plans, TheFirstFormatOpensWholeAndIsWrittenBack) {
    const Plan plan = monday();
    EXPECT_EQ(plan, (Plan{"Monday: circles & \"squares\"",
                          "Bring squared paper.",
                          {{"the-rope", 5, "Everyone works it on paper."},
                           {"clamp", 10, ""},
                           {"nothing-to-spare", 0, "Ещё раз: 100 <= 100."}}}));
    EXPECT_EQ(readPlan({"p", writePlan(plan, course())}, course()), plan);
    EXPECT_EQ(fileStemOf(plan), "monday-circles-squares");
    EXPECT_TRUE(looksLikePlan(fixture("plans/format-1.toml")));
    EXPECT_FALSE(looksLikePlan({"s.toml", "shapes = ['point:0,0']"}));
}

TEST_F(Plans, AListTakesNumbersIdsAndRanges) {
    EXPECT_THAT(numbers(readPageList(" 27 – 29; Clamp,003, 28,", course())), ElementsAre(27, 28, 29, 21, 3));
    EXPECT_THAT(numbers(pagesOf(readPlan({"p", "pages = [5, '2-3', 'clamp']"}, course()), course())),
                ElementsAre(5, 2, 3, 21));
    for (const char* list : {"2-3,5,20-29", "9,8,7", "12,60-63,13", "1-123", "58-59,60"}) {
        const std::vector<size_t> pages = readPageList(list, course());
        EXPECT_EQ(readPageList(writePageList(pages, course()), course()), pages) << list;
    }
}

TEST_F(Plans, AFaultIsNamedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"title = 'T'", "p:1: the plan has no pages"},
        {"\npages = [2, 75]", "p:2: there is no page 75"},
        {"pages = '9-3'", "runs backwards; write 3-9"},
        {"pages = [2, 2]", "page 2 is in the plan twice"},
        {"[[page]]\nid = 'clmap'", "p:2: there is no page 'clmap'; did you mean 'clamp'?"},
        {"[[page]]\nminutes = 3", "either a 'number' or an 'id'"},
        {"[[page]]\nnumber = 2\nminutes = -1", "p:3: 'minutes' is -1"},
        {"[[page]]\nnumber = 2\nnote = 'x'", "did you mean 'notes'?"},
        {"course = 'other'\npages = 2", "p:1: this plan is for the course 'other'"},
        {"pages = 2\ntitle = '" + std::string(121, 'x') + "'", "p:2: 'title' may have 120 characters"},
        {"format = 2\nnew = 1", "newer"}};
    for (const auto& fault : faults)
        EXPECT_THAT(refusal([&] { readPlan({"p", fault.first}, course()); }), HasSubstr(fault.second));
    EXPECT_THAT(refusal([] { linked("45-minute"); }), HasSubstr("did you mean '45-minutes'?"));
    EXPECT_THAT(refusal([] { linked("2&course=other"); }), HasSubstr("for the course 'other'"));
    EXPECT_THAT(refusal([] { linked("2&minutes=x"); }), HasSubstr("whole numbers"));
    EXPECT_NE(refusal([] { linked(""); }), "accepted");
}

TEST_F(Plans, OnlyATeachersLinkHasTheNotes) {
    EXPECT_EQ(planFragment(monday(), course(), LinkFor::Learners),
              "plan=23,21,4&title=Monday%3A+circles+%26+%22squares%22");
    EXPECT_EQ(linked(planFragment(monday(), course(), LinkFor::Teachers).substr(5) + "&utm_source=mail"), monday());
    EXPECT_EQ(planFragment(linked("45-Minutes"), course(), LinkFor::Learners), "plan=45-minutes");
}

TEST_F(Plans, TheShippedOnesFitTheirTime) {
    std::vector<std::string> names;
    for (const ShippedPlan& shipped : shippedPlans(course())) {
        names.push_back(shipped.name);
        const int allowed = shipped.name == "20-minutes" ? 20 : 45;
        EXPECT_LE(shipped.plan.minutes(), allowed) << shipped.name;
        EXPECT_LE(static_cast<double>(turnsOf(shipped.plan, course())), 2.2 * shipped.plan.minutes()) << shipped.name;
    }
    EXPECT_THAT(names, ElementsAre("20-minutes", "45-minutes", "homework", "part-two", "part-three"));
    EXPECT_TRUE(shippedPlans(fixtureCourse()).empty());
}

size_t wordsReadAloud(const Page& page) {
    std::string text;
    const auto add = [&](const Prose& prose) {
        for (const Span& span : prose) text += span.text;
        text += ' ';
    };
    for (const auto* turns : {&page.dialogue.beforeTask, &page.dialogue.afterTask}) {
        for (const Turn& turn : *turns) {
            for (const Block& block : turn.blocks) add(block.prose);
        }
    }
    add(page.task->prompt);
    add(page.task->success);
    return words(text).size();
}

TEST_F(Plans, EachShippedPageLeavesTwoMinutesForItsTaskAfterASlowReading) {
    constexpr double kWordsAMinute = 100;
    for (const ShippedPlan& shipped : shippedPlans(course())) {
        for (const PlannedTime& time : timetableOf(shipped.plan, course())) {
            const Page& page = course().pages[time.page];
            EXPECT_FALSE(time.estimated) << page.file;
            EXPECT_GE(time.end - time.start, static_cast<double>(wordsReadAloud(page)) / kWordsAMinute + 2)
                << shipped.name << ", " << page.file;
        }
    }
}

TEST_F(Plans, APageWithoutMinutesIsEstimated) {
    // Page 20 has 7 turns, and page 29 asks for a function.
    const std::vector<PlannedTime> times = timetableOf(linked("3,20,29&minutes=5"), course());
    ASSERT_EQ(times.size(), 3);
    EXPECT_THAT(times[0], testing::FieldsAre(testing::_, 0, 5, false));
    EXPECT_THAT(times[1], testing::FieldsAre(testing::_, 5, 9, true));
    EXPECT_GE(times[2].end - times[2].start, 12);
}

TEST_F(Plans, ATickedPageTakesItsPlaceOnTheRoute) {
    Plan plan;
    for (const int number : {13, 2, 60, 20, 2}) togglePage(plan, *course().indexOfNumber(number), course());
    EXPECT_THAT(numbers(pagesOf(plan, course())), ElementsAre(60, 13, 20));
}

TEST_F(Plans, ThePlayerFollowsOneInPlaceOfTheGotos) {
    Progress progress;
    Player player(course(), progress);
    player.jumpTo(*course().indexOfNumber(40));
    player.startPlan(linked("15,18,3"));
    EXPECT_FALSE(player.canGoBack());
    turnPage(player);
    EXPECT_EQ(player.page().number, 18);
    EXPECT_EQ(player.lacking(player.pageIndex()), nullptr);

    player.jumpTo(*course().indexOfNumber(26));
    turnPage(player);
    EXPECT_EQ(player.page().number, 18) << "a detour leads back";
    player.startPlan(linked("15,18,3"));
    EXPECT_EQ(player.page().number, 18) << "the same link goes on";

    turnPage(player);
    turnPage(player);
    EXPECT_TRUE(player.finished());
    player.leavePlan();
    turnPage(player);
    EXPECT_EQ(player.page().number, 4);
}

TEST_F(Plans, KeptOnesOpenWholeAndTwoWindowsKeepBoth) {
    KeptPlans kept = readKeptPlans(fixture("plans/kept-1.json"));
    PlanShelf shelf(kept, course());
    EXPECT_EQ(shelf.followed(), (Plan{"Homework", "", {{"clamp"}}}));
    EXPECT_EQ(shelf.own(),
              (std::map<int, Plan>{{2, {"Unfinished"}}, {10, {"Old", "", {{"a-lost-page", 0, "Kept."}}}}}));
    EXPECT_EQ(shelf.add({}), 11);

    MemoryStorage storage;
    Keeper first(&storage, "");
    first.work.plans = {{"a", "1"}, {"b", "1"}};
    first.save();
    Keeper second(&storage, "");
    second.work.plans = {{"a", "1"}, {"c", "2"}};
    first.work.plans["a"] = "3";
    second.save();
    first.save();
    EXPECT_EQ(Keeper(&storage, "").work.plans, (KeptPlans{{"a", "3"}, {"c", "2"}}));
}

}  // namespace
}  // namespace hitbox
