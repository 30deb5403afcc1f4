#include "records/progress_json.h"

#include "base/text.h"

namespace hitbox {
namespace {

/// The object or array under a key, which may be missing. It is not copied: a class's files are read by the hundred.
template <class Collection>
const Collection& collectionIn(const Json& object, const char* key) {
    static const Collection kNone;
    const Json::object_t& members = object.get_ref<const Json::object_t&>();
    const auto found = members.find(key);
    return found == members.end() ? kNone : found->second.get_ref<const Collection&>();
}

Json taskJson(const TaskRecord& task) {
    Json entry{{"outcome", kTaskOutcomeNames[static_cast<size_t>(task.outcome)]}, {"attempts", task.attempts}};
    if (task.hints > 0) entry["hints"] = task.hints;
    if (task.showings > 0) entry["showings"] = task.showings;
    if (!task.wrongOptions.empty()) entry["wrong_options"] = task.wrongOptions;
    if (!task.wrongNumbers.empty()) entry["wrong_numbers"] = task.wrongNumbers;
    return entry;
}

TaskRecord taskFromJson(const Json& entry) {
    TaskRecord task;
    task.outcome = static_cast<TaskOutcome>(indexOfName(entry.value("outcome", ""), kTaskOutcomeNames).value_or(0));
    task.attempts = smallCount(entry.value("attempts", Json(0)));
    task.hints = smallCount(entry.value("hints", Json(0)));
    task.showings = smallCount(entry.value("showings", Json(0)));
    for (const Json& option : collectionIn<Json::array_t>(entry, "wrong_options"))
        task.addWrongOption(smallCount(option));
    for (const Json& number : collectionIn<Json::array_t>(entry, "wrong_numbers"))
        task.addWrongNumber(number.get<double>());
    return task;
}

Json courseJson(const CourseProgress& course) {
    Json entry{{"resets", course.resets}, {"seen", course.seen}, {"done", course.done},
               {"badges", course.badges}, {"path", course.path}, {"guesses", course.guesses},
               {"tasks", Json::object()}};
    for (const auto& [page, task] : course.tasks) entry["tasks"][page] = taskJson(task);
    return entry;
}

CourseProgress courseFromJson(const Json& entry) {
    CourseProgress course;
    course.resets = smallCount(entry.value("resets", Json(0)));
    course.seen = entry.value("seen", course.seen);
    course.done = entry.value("done", course.done);
    course.badges = entry.value("badges", course.badges);
    course.path = entry.value("path", course.path);
    for (const auto& [page, guess] : collectionIn<Json::object_t>(entry, "guesses"))
        course.guesses[page] = smallCount(guess);
    for (const auto& [page, task] : collectionIn<Json::object_t>(entry, "tasks"))
        course.tasks[page] = taskFromJson(task);
    return course;
}

}  // namespace

Json progressJson(const Progress& progress) {
    Json root{{"format", kProgressFormat},
              {"courses", Json::object()},
              {"drafts", progress.drafts},
              {"weak_spots", progress.weakSpots}};
    if (!progress.learner.empty()) root["learner"] = progress.learner;
    for (const auto& [id, course] : progress.courses) root["courses"][id] = courseJson(course);
    return root;
}

Progress progressFromJson(const Json& root) {
    Progress progress;
    for (const auto& [id, course] : root.at("courses").get_ref<const Json::object_t&>())
        progress.courses[id] = courseFromJson(course);
    progress.drafts = root.value("drafts", progress.drafts);
    for (const auto& [topic, owed] : collectionIn<Json::object_t>(root, "weak_spots"))
        progress.weakSpots[topic] = smallCount(owed);
    progress.learner = tidyLearnerName(root.value("learner", ""));
    return progress;
}

std::vector<std::string> dropLongDrafts(Json& root) {
    std::vector<std::string> dropped;
    Json& drafts = root["drafts"];
    while (!drafts.empty() && documentText(root).size() > kMaxFileBytes) {
        const auto longest = std::max_element(drafts.begin(), drafts.end(), [](const Json& a, const Json& b) {
            return a.get_ref<const std::string&>().size() < b.get_ref<const std::string&>().size();
        });
        dropped.push_back(longest.key());
        drafts.erase(longest);
    }
    return dropped;
}

}  // namespace hitbox
