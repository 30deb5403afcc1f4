#include "records/saved_files.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/message.h"
#include "base/text.h"
#include "base/toml_field.h"
#include "base/typography.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

using Json = nlohmann::json;

Json parseJson(const NamedFile& file) {
    const std::string text = decodeText(file);
    try {
        return Json::parse(text, [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
            if (depth > kMaxNesting)
                throw InputError({file.name, 0, fmt::format("nested more than {} deep", kMaxNesting)});
            return true;
        });
    } catch (const Json::parse_error& error) {
        // The count includes the byte that was refused, which may be a line's end.
        const std::string_view before = std::string_view(text).substr(0, std::max<size_t>(error.byte, 1) - 1);
        const auto line = static_cast<size_t>(std::count(before.begin(), before.end(), '\n'));
        throw InputError({file.name, static_cast<int>(line) + 1,
                          withAdvice(tr("this is not valid JSON"), adviceOnLine(split(text, '\n')[line]))});
    }
}

int smallCount(const Json& value) {
    constexpr double kMost = 1'000'000;
    return static_cast<int>(std::clamp(value.get<double>(), 0.0, kMost));
}

}  // namespace

Progress readProgress(const NamedFile& file) {
    using Names = std::set<std::string>;
    using Members = Json::object_t;
    try {
        const Json root = parseJson(file);
        const int format = smallCount(root.at("format"));
        if (format > kProgressFormat) throw NewerFormat(file.name, 0, format, kProgressFormat);
        Progress progress;
        for (const auto& [id, course] : root.at("courses").get<Members>()) {
            progress.courses[id] = {smallCount(course.value("resets", Json(0))), course.value("seen", Names{}),
                                    course.value("done", Names{}), course.value("badges", Names{}),
                                    course.value("path", std::vector<std::string>{})};
        }
        progress.drafts = root.value("drafts", progress.drafts);
        for (const auto& [topic, owed] : root.value("weak_spots", Members{}))
            progress.weakSpots[topic] = smallCount(owed);
        return progress;
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw InputError(
            {file.name, 0, fmt::format("this is not Hitbox progress: {}", trimmed(cause.substr(cause.find(']') + 1)))});
    }
}

std::string writeProgress(const Progress& progress) {
    Json root{{"format", kProgressFormat},
              {"courses", Json::object()},
              {"drafts", progress.drafts},
              {"weak_spots", progress.weakSpots}};
    for (const auto& [id, course] : progress.courses) {
        root["courses"][id] = {{"resets", course.resets},
                               {"seen", course.seen},
                               {"done", course.done},
                               {"badges", course.badges},
                               {"path", course.path}};
    }
    Json& drafts = root["drafts"];
    while (true) {
        std::string text = root.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
        if (text.size() <= kMaxFileBytes || drafts.empty()) return text;
        drafts.erase(std::max_element(drafts.begin(), drafts.end(), [](const Json& a, const Json& b) {
            return a.get_ref<const std::string&>().size() < b.get_ref<const std::string&>().size();
        }));
    }
}

Preferences readPreferences(const NamedFile& file) {
    const TomlField table = TomlField::parse(decodeText(file), file.name);
    table.checkFormat(kPreferencesFormat);
    table.allowOnly({"format", "theme", "text_percent", "whole_numbers", "snap_to_touching"});
    Preferences preferences;
    if (const TomlField* theme = table.find("theme")) preferences.theme = static_cast<Theme>(theme->oneOf(kThemeNames));
    if (const TomlField* size = table.find("text_percent"))
        preferences.textPercent = size->integer(kSmallestTextPercent, kLargestTextPercent);
    preferences.wholeNumbers = table.flagOr("whole_numbers", preferences.wholeNumbers);
    preferences.snapToTouching = table.flagOr("snap_to_touching", preferences.snapToTouching);
    return preferences;
}

std::string writePreferences(const Preferences& preferences) {
    return fmt::format("format = {}\ntheme = \"{}\"\ntext_percent = {}\nwhole_numbers = {}\nsnap_to_touching = {}\n",
                       kPreferencesFormat, kThemeNames[static_cast<size_t>(preferences.theme)], preferences.textPercent,
                       preferences.wholeNumbers, preferences.snapToTouching);
}

}  // namespace hitbox
