#include "course/plan_link.h"

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "base/unicode.h"
#include "course/plan_file.h"

namespace hitbox {
namespace {

std::string linkField(const std::string& key, std::string_view text) {
    if (text.empty()) return "";
    std::string encoded = replaced(percentEncoded(text), "%20", "+");
    // Mail and chat programs take a final full stop for the end of the sentence.
    if (encoded.ends_with('.')) encoded.replace(encoded.size() - 1, 1, "%2E");
    return "&" + key + "=" + encoded;
}

std::string linkText(const std::string& key, const std::string& text, size_t longest) {
    if (codePointCount(text) > longest)
        throw InputError(tr("{} may have {} characters at most", inQuotes(key), longest));
    return std::string(trimmed(oneLine(text)));
}

Plan planNamedInLink(const std::string& name, const Course& course) {
    const std::vector<ShippedPlan> shipped = shippedPlans(course);
    std::vector<std::string_view> names;
    names.reserve(shipped.size());
    for (const ShippedPlan& entry : shipped) names.push_back(entry.name);
    if (const std::optional<size_t> index = indexOfName(name, names)) return shipped[*index].plan;
    try {
        return planOfPages(readPageList(name, course), course);
    } catch (const InputError&) {
        const bool listsPages =
            name.find(',') != std::string::npos || name.find_first_not_of("0123456789- ") == std::string::npos;
        if (listsPages || names.empty()) throw;
        throw InputError(withNameAdvice(tr("there is no plan {}", inQuotes(name)), name, names));
    }
}

void readLinkMinutes(const std::string& list, Plan& plan) {
    const std::vector<std::string_view> items = split(list, ',');
    for (size_t index = 0; index < std::min(items.size(), plan.stops.size()); ++index) {
        const double minutes = parseNumber(items[index]).value_or(-1);
        if (minutes < 0 || minutes > kMostPlanMinutes || minutes != std::floor(minutes))
            throw InputError(
                tr("minutes are whole numbers up to {}, not {}", kMostPlanMinutes, inQuotes(items[index])));
        plan.stops[index].minutes = static_cast<int>(minutes);
    }
}

}  // namespace

std::string planFragment(const Plan& plan, const Course& course, LinkFor readers) {
    for (const ShippedPlan& shipped : shippedPlans(course)) {
        if (shipped.plan == plan) return "plan=" + shipped.name;
    }
    const std::vector<size_t> pages = pagesOf(plan, course);
    std::string fragment = "plan=" + writePageList(pages, course) + linkField("title", plan.title);
    if (course.id != kBuiltInCourseId) fragment += linkField("course", course.id);
    if (readers == LinkFor::Learners) return fragment;
    std::vector<int> minutes;
    std::string notes = linkField("notes", plan.notes);
    for (const size_t index : pages) {
        const PlanStop& stop = *plan.stopAt(course.pages[index].id);
        minutes.push_back(stop.minutes);
        notes += linkField(fmt::format("notes{}", course.pages[index].number), stop.notes);
    }
    if (plan.minutes() > 0) fragment += fmt::format("&minutes={}", fmt::join(minutes, ","));
    return fragment + notes;
}

Plan readPlanLink(std::string_view value, const Course& course) {
    if (value.size() > kMaxFileBytes) throw InputError(tr("the link is over 1 MB"));
    const std::vector<std::string_view> parts = split(value, '&');
    // Keys that are not known are passed over: platforms add their own to a link.
    std::map<std::string, std::string> fields;
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const size_t equals = part.find('=');
        if (equals != std::string_view::npos)
            fields[lowerCase(part.substr(0, equals))] = percentDecoded(replaced(part.substr(equals + 1), "+", " "));
    }
    if (fields.count("course") != 0) checkPlanCourse(fields["course"], course);
    Plan plan = planNamedInLink(percentDecoded(parts.front()), course);
    const auto readText = [&](const std::string& key, size_t longest, std::string& text) {
        if (fields.count(key) != 0) text = linkText(key, fields[key], longest);
    };
    readText("title", kLongestPlanTitle, plan.title);
    readText("notes", kLongestPlanNotes, plan.notes);
    for (PlanStop& stop : plan.stops)
        readText(fmt::format("notes{}", course.pages[*course.indexOfId(stop.page)].number), kLongestPlanNotes,
                 stop.notes);
    if (fields.count("minutes") != 0) readLinkMinutes(fields["minutes"], plan);
    return plan;
}

}  // namespace hitbox
