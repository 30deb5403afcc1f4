#include "records/hand_in.h"

#include "base/message.h"
#include "base/text.h"
#include "base/unicode.h"
#include "records/progress_json.h"

namespace hitbox {
namespace {

std::string handInFileName(const std::string& learner) {
    // Windows refuses most of these. Course platforms join their own prefixes on with "_".
    constexpr std::string_view kUnfit = R"(<>:"/\|?*._%)";
    constexpr size_t kLongest = 48;  // Of up to four bytes each, where 255 bytes are allowed.
    std::string fit(firstCodePoints(learner, kLongest));
    std::replace_if(
        fit.begin(), fit.end(), [&](char letter) { return kUnfit.find(letter) != std::string_view::npos; }, ' ');
    std::string name = "hitbox";
    for (const std::string_view word : words(fit)) name.append("-").append(word);
    return name + ".json";
}

}  // namespace

NamedFile writeHandIn(const HandIn& handIn) {
    const std::string learner = tidyLearnerName(handIn.learner);
    Json root = progressJson(handIn.progress);
    root["learner"] = learner;
    root["saved"] = handIn.savedAt;
    if (!handIn.planId.empty() || !handIn.planTitle.empty())
        root["plan"] = {{"id", handIn.planId}, {"title", handIn.planTitle}};
    dropLongDrafts(root);
    return {handInFileName(learner), documentText(root)};
}

HandIn readHandIn(const NamedFile& file) {
    try {
        const Json root = parseDocument(file, kProgressFormat);
        HandIn handIn;
        handIn.progress = progressFromJson(root);
        handIn.learner = handIn.progress.learner;
        handIn.savedAt = timeIn(root, "saved");
        const Json plan = root.value("plan", Json::object());
        handIn.planId = plan.value("id", "");
        handIn.planTitle = oneLine(plan.value("title", ""));
        return handIn;
    } catch (const Json::exception& error) {
        throw InputError({file.name, 0, tr("this is not Hitbox progress: {}", causeOf(error))});
    }
}

}  // namespace hitbox
