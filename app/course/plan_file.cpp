#include "course/plan_file.h"

#include "base/message.h"
#include "base/text.h"
#include "base/toml_field.h"
#include "base/unicode.h"
#include "course/built_in.h"

namespace hitbox {
namespace {

enum class PlanSource { Given, Kept };

std::string readPlanText(const TomlField& table, std::string_view key, size_t longest) {
    std::string text(trimmed(oneLine(table.textOr(key))));
    if (codePointCount(text) > longest)
        table.need(key).fail(tr("{} may have {} characters at most", inQuotes(key), longest));
    return text;
}

/// Gives the line to a complaint that knows of none.
template <class Read>
auto readAtLineOf(const TomlField& field, const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        field.fail(error.problem().cause);
    }
}

std::vector<size_t> readPlannedPages(const TomlField& field, const Course& course) {
    constexpr int kAnyNumber = 999'999'999;
    const std::string list = field.isText() ? field.text() : std::to_string(field.integer(0, kAnyNumber));
    return readAtLineOf(field, [&] { return readPageList(list, course); });
}

void addPlanStop(Plan& plan, PlanStop stop, const TomlField& field, const Course& course) {
    if (plan.stopAt(stop.page))
        field.fail(tr("page {} is in the plan twice", course.pages[*course.indexOfId(stop.page)].number));
    plan.stops.push_back(std::move(stop));
}

void readPlanEntry(const TomlField& entry, const Course& course, PlanSource source, Plan& plan) {
    if (!entry.isTable()) {
        for (const size_t index : readPlannedPages(entry, course))
            addPlanStop(plan, {course.pages[index].id}, entry, course);
        return;
    }
    entry.allowOnly({"number", "id", "minutes", "notes"});
    const TomlField* id = entry.find("id");
    const TomlField* number = entry.find("number");
    if ((id == nullptr) == (number == nullptr)) entry.fail(tr("a [[page]] needs either a 'number' or an 'id'"));
    const TomlField* minutes = entry.find("minutes");
    PlanStop stop{id ? id->text() : "", minutes ? minutes->integer(0, kMostPlanMinutes) : 0,
                  readPlanText(entry, "notes", kLongestPlanNotes)};
    const TomlField& name = id ? *id : *number;
    if (!id || !course.indexOfId(stop.page)) {
        if (source == PlanSource::Kept) return plan.stops.push_back(std::move(stop));
        const std::vector<size_t> pages = readPlannedPages(name, course);
        if (pages.size() > 1) name.fail(tr("a [[page]] is one page; for a range, write pages = \"20-29\""));
        stop.page = course.pages[pages.front()].id;
    }
    addPlanStop(plan, std::move(stop), name, course);
}

Plan readPlanFrom(PlanSource source, const NamedFile& file, const Course& course) {
    const TomlField root = TomlField::parse(decodeText(file), file.name);
    root.checkFormat(kPlanFormat);
    root.allowOnly({"format", "title", "notes", "course", "pages", "page"});
    if (const TomlField* field = root.find("course")) {
        const std::string& id = field->text();
        readAtLineOf(*field, [&] { checkPlanCourse(id, course); });
    }
    if (root.find("pages") && root.find("page"))
        root.need("page").fail(tr("a plan has a list of 'pages' or [[page]] tables, not both"));
    Plan plan{readPlanText(root, "title", kLongestPlanTitle), readPlanText(root, "notes", kLongestPlanNotes)};
    for (const TomlField& entry : root.itemsOf(root.find("pages") ? "pages" : "page"))
        readPlanEntry(entry, course, source, plan);
    if (plan.stops.empty() && source == PlanSource::Given)
        throw InputError({file.name, 1, tr("the plan has no pages; add a line such as pages = [2, 3, 5]")});
    return plan;
}

}  // namespace

bool looksLikePlan(const NamedFile& file) {
    if (file.bytes.size() > kMaxFileBytes) return false;
    try {
        const TomlField root = TomlField::parse(decodeText(file), file.name);
        return root.find("page") || root.find("pages") ||
               (root.find("title") && !root.find("shape") && !root.find("shapes"));
    } catch (const InputError&) {
        // Either reader would make the same complaint.
        return false;
    }
}

Plan readPlan(const NamedFile& file, const Course& course) {
    return readPlanFrom(PlanSource::Given, file, course);
}

Plan readKeptPlan(const NamedFile& file, const Course& course) {
    return readPlanFrom(PlanSource::Kept, file, course);
}

std::string writePlan(const Plan& plan, const Course& course) {
    std::string text = fmt::format("format = {}\ncourse = {}\ntitle = {}\n", kPlanFormat, tomlString(course.id),
                                   tomlString(plan.title));
    if (!plan.notes.empty()) text += fmt::format("notes = {}\n", tomlString(plan.notes));
    for (const PlanStop& stop : plan.stops) {
        text += "\n[[page]]\nid = " + tomlString(stop.page);
        if (const std::optional<size_t> index = course.indexOfId(stop.page))
            text += fmt::format("  # {}. {}", course.pages[*index].number, course.pages[*index].title);
        text += "\n";
        if (stop.minutes > 0) text += fmt::format("minutes = {}\n", stop.minutes);
        if (!stop.notes.empty()) text += fmt::format("notes = {}\n", tomlString(stop.notes));
    }
    return text;
}

std::string fileStemOf(const Plan& plan) {
    constexpr size_t kLongestStem = 40;
    std::string spaced = lowerCase(firstCodePoints(plan.title, kLongestStem));
    for (char& letter : spaced) {
        const bool ascii = static_cast<unsigned char>(letter) < 0x80;
        if (ascii && (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')) letter = ' ';
    }
    const std::vector<std::string_view> parts = words(spaced);
    return parts.empty() ? "lesson" : fmt::format("{}", fmt::join(parts, "-"));
}

void checkPlanCourse(std::string_view id, const Course& course) {
    if (lowerCase(trimmed(id)) == lowerCase(trimmed(course.id))) return;
    throw InputError(
        tr("this plan is for the course {}, but the course that is open is {}", inQuotes(id), inQuotes(course.id)));
}

std::vector<ShippedPlan> shippedPlans(const Course& course) {
    std::vector<ShippedPlan> plans;
    if (course.id != kBuiltInCourseId) return plans;
    for (const NamedFile& file : asNamedFiles(builtInPlanFiles())) {
        Plan plan = readKeptPlan(file, course);
        // scripts/messages.py puts these words in the catalogue.
        const auto translate = [](std::string& text) { text = currentCatalogue().wording("lesson plan", text); };
        translate(plan.title);
        translate(plan.notes);
        for (PlanStop& stop : plan.stops) translate(stop.notes);
        // A teacher's copy of the course may keep its id, and lose pages.
        if (pagesOf(plan, course).size() == plan.stops.size())
            plans.push_back({file.name.substr(0, file.name.rfind('.')), std::move(plan)});
    }
    std::stable_sort(plans.begin(), plans.end(), [&](const ShippedPlan& a, const ShippedPlan& b) {
        return course.indexOfId(a.plan.stops.front().page) < course.indexOfId(b.plan.stops.front().page);
    });
    return plans;
}

}  // namespace hitbox
