#include "course/plan.h"

#include <set>

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"
#include "course/route.h"

namespace hitbox {
namespace {

std::optional<int> pageNumberIn(std::string_view text) {
    constexpr size_t kMostDigits = 9;
    if (text.empty() || text.size() > kMostDigits || text.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    return std::stoi(std::string(text));
}

std::vector<size_t> pagesBetween(int first, int last, const std::vector<size_t>& route, const Course& course) {
    std::vector<size_t> pages;
    std::copy_if(route.begin(), route.end(), std::back_inserter(pages), [&](size_t index) {
        return course.pages[index].number >= first && course.pages[index].number <= last;
    });
    return pages;
}

std::optional<size_t> pageWithId(std::string_view id, const Course& course) {
    if (const std::optional<size_t> exact = course.indexOfId(id)) return exact;
    const std::string wanted = comparableName(id);
    for (size_t index = 0; index < course.pages.size(); ++index) {
        if (comparableName(course.pages[index].id) == wanted) return index;
    }
    return std::nullopt;
}

[[noreturn]] void refusePageName(std::string_view name, const Course& course) {
    std::vector<std::string_view> ids;
    ids.reserve(course.pages.size());
    for (const Page& page : course.pages) ids.push_back(page.id);
    const std::optional<std::string_view> meant = closestName(name, ids);
    throw InputError(withAdvice(
        tr("there is no page {}", inQuotes(name)),
        meant ? tr("did you mean '{}'?", *meant) : tr("give a page's number or id, or a range such as 20-29")));
}

std::vector<size_t> pagesNamedBy(std::string_view item, const std::vector<size_t>& route, const Course& course) {
    const std::string plain = withPlainPunctuation(item);
    const std::vector<std::string_view> ends = split(plain, '-');
    const std::optional<int> first = ends.size() <= 2 ? pageNumberIn(trimmed(ends.front())) : std::nullopt;
    const std::optional<int> last = pageNumberIn(trimmed(ends.back()));
    if (!first || !last) {
        if (const std::optional<size_t> page = pageWithId(item, course)) return {*page};
        refusePageName(item, course);
    }
    if (*first > *last) throw InputError(tr("the range {} runs backwards; write {}-{}", inQuotes(item), *last, *first));
    std::vector<size_t> pages = pagesBetween(*first, *last, route, course);
    if (!pages.empty()) return pages;
    const auto after =
        std::find_if(course.pages.begin(), course.pages.end(), [&](const Page& page) { return page.number > *last; });
    if (after != course.pages.begin() && after != course.pages.end())
        throw InputError(
            tr("there is no page {}; the numbers jump from {} to {}", plain, std::prev(after)->number, after->number));
    throw InputError(tr("there is no page {}; the pages are numbered from {} to {}", plain, course.pages.front().number,
                        course.pages.back().number));
}

}  // namespace

const PlanStop* Plan::stopAt(std::string_view pageId) const {
    const auto found =
        std::find_if(stops.begin(), stops.end(), [&](const PlanStop& stop) { return stop.page == pageId; });
    return found == stops.end() ? nullptr : &*found;
}

bool Plan::hasNotes() const {
    return !notes.empty() ||
           std::any_of(stops.begin(), stops.end(), [](const PlanStop& stop) { return !stop.notes.empty(); });
}

int Plan::minutes() const {
    int total = 0;
    for (const PlanStop& stop : stops) total += stop.minutes;
    return total;
}

std::string Plan::shownTitle() const {
    return trimmed(title).empty() ? tr("A lesson plan") : title;
}

std::vector<size_t> pagesOf(const Plan& plan, const Course& course) {
    std::vector<size_t> pages;
    for (const PlanStop& stop : plan.stops) {
        if (const std::optional<size_t> index = course.indexOfId(stop.page)) pages.push_back(*index);
    }
    return pages;
}

size_t turnsOf(const Plan& plan, const Course& course) {
    size_t turns = 0;
    for (const size_t index : pagesOf(plan, course)) turns += lastTurn(course.pages[index]);
    return turns;
}

std::vector<size_t> pagesLeft(const CoursePart& part, const Course& course, const CourseProgress& record) {
    std::vector<size_t> left = part.pages;
    std::erase_if(left, [&](size_t index) { return record.done.count(course.pages[index].id) != 0; });
    return left;
}

std::vector<size_t> readPageList(std::string_view list, const Course& course) {
    if (const std::optional<size_t> page = course.indexOfId(list); page && !pageNumberIn(list)) return {*page};
    const std::vector<size_t> route = routeOrder(course);
    const std::string parted = replaced(withPlainPunctuation(list), ";", ",");
    const std::vector<std::string_view> items = split(parted, ',');
    if (items.size() > kMaxPages) throw InputError(tr("a list may name {} pages at most", kMaxPages));
    std::vector<size_t> pages;
    std::set<size_t> listed;
    for (const std::string_view item : items) {
        if (trimmed(item).empty()) continue;
        for (const size_t page : pagesNamedBy(trimmed(item), route, course)) {
            if (listed.insert(page).second) pages.push_back(page);
        }
    }
    if (pages.empty()) throw InputError(tr("no page is named; give numbers, or a range such as 20-29"));
    return pages;
}

std::string writePageList(const std::vector<size_t>& pages, const Course& course) {
    // A run must be in the order of the route too, since that is how a range is read.
    std::vector<size_t> placeOnRoute(course.pages.size());
    const std::vector<size_t> route = routeOrder(course);
    for (size_t place = 0; place < route.size(); ++place) placeOnRoute[route[place]] = place;
    const auto continuesRun = [&](size_t at) {
        return pages[at] == pages[at - 1] + 1 && placeOnRoute[pages[at]] > placeOnRoute[pages[at - 1]];
    };
    std::string list;
    for (size_t start = 0, end = 1; start < pages.size(); start = end++) {
        while (end < pages.size() && continuesRun(end)) ++end;
        list += fmt::format("{}{}", list.empty() ? "" : ",", course.pages[pages[start]].number);
        if (end - start > 1) list += fmt::format("-{}", course.pages[pages[end - 1]].number);
    }
    return list;
}

Plan planOfPages(const std::vector<size_t>& pages, const Course& course) {
    Plan plan;
    for (const size_t index : pages) plan.stops.push_back({course.pages[index].id});
    return plan;
}

void togglePage(Plan& plan, size_t page, const Course& course) {
    const std::string& id = course.pages[page].id;
    if (std::erase_if(plan.stops, [&](const PlanStop& stop) { return stop.page == id; }) > 0) return;
    std::set<std::string> earlier;
    for (const size_t index : routeOrder(course)) {
        if (index == page) break;
        earlier.insert(course.pages[index].id);
    }
    const auto before = std::find_if(plan.stops.rbegin(), plan.stops.rend(),
                                     [&](const PlanStop& stop) { return earlier.count(stop.page) != 0; });
    plan.stops.insert(before.base(), {id});
}

}  // namespace hitbox
