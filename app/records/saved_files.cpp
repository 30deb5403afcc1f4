#include "records/saved_files.h"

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
            if (depth > kMaxNesting) throw InputError({file.name, 0, tr("nested more than {} deep", kMaxNesting)});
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

Json parseDocument(const NamedFile& file, int knownFormat) {
    Json root = parseJson(file);
    const int format = smallCount(root.at("format"));
    if (format > knownFormat) throw NewerFormat(file.name, 0, format, knownFormat);
    return root;
}

/// Without the library's own tag.
std::string_view causeOf(const Json::exception& error) {
    const std::string_view cause = error.what();
    return trimmed(cause.substr(cause.find(']') + 1));
}

std::string documentText(const Json& root) {
    return root.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json progressJson(const Progress& progress) {
    Json root{{"format", kProgressFormat},
              {"courses", Json::object()},
              {"drafts", progress.drafts},
              {"weak_spots", progress.weakSpots}};
    for (const auto& [id, course] : progress.courses) {
        root["courses"][id] = {{"resets", course.resets}, {"seen", course.seen}, {"done", course.done},
                               {"badges", course.badges}, {"path", course.path}, {"guesses", course.guesses}};
    }
    return root;
}

/// Takes out the longest drafts until the file is within the limit, and returns their keys.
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

Json versionJson(const Version& version) {
    return {{"text", version.text},
            {"source", kVersionSourceNames[static_cast<size_t>(version.source)]},
            {"time", version.time}};
}

}  // namespace

Progress readProgress(const NamedFile& file) {
    using Names = std::set<std::string>;
    using Members = Json::object_t;
    try {
        const Json root = parseDocument(file, kProgressFormat);
        Progress progress;
        for (const auto& [id, course] : root.at("courses").get<Members>()) {
            CourseProgress& record = progress.courses[id];
            record = {smallCount(course.value("resets", Json(0))), course.value("seen", Names{}),
                      course.value("done", Names{}), course.value("badges", Names{}),
                      course.value("path", std::vector<std::string>{})};
            for (const auto& [page, guess] : course.value("guesses", Members{}))
                record.guesses[page] = smallCount(guess);
        }
        progress.drafts = root.value("drafts", progress.drafts);
        for (const auto& [topic, owed] : root.value("weak_spots", Members{}))
            progress.weakSpots[topic] = smallCount(owed);
        return progress;
    } catch (const Json::exception& error) {
        throw InputError({file.name, 0, tr("this is not Hitbox progress: {}", causeOf(error))});
    }
}

std::string writeProgress(const Progress& progress) {
    Json root = progressJson(progress);
    dropLongDrafts(root);
    return documentText(root);
}

std::vector<std::string> oversizedDrafts(const Progress& progress) {
    Json root = progressJson(progress);
    return dropLongDrafts(root);
}

Versions readVersions(const NamedFile& file) {
    constexpr double kLatestTime = 1e12;
    try {
        const Json root = parseDocument(file, kVersionsFormat);
        Versions versions;
        for (const auto& [key, list] : root.at("versions").get<Json::object_t>()) {
            for (const Json& entry : list.get<Json::array_t>()) {
                const auto source = indexOfName(entry.value("source", ""), kVersionSourceNames);
                versions[key].push_back({entry.at("text").get<std::string>(),
                                         static_cast<Version::Source>(source.value_or(0)),
                                         static_cast<int64_t>(std::clamp(entry.value("time", 0.0), 0.0, kLatestTime))});
            }
        }
        return versions;
    } catch (const Json::exception& error) {
        throw InputError({file.name, 0, tr("this is not a list of earlier versions: {}", causeOf(error))});
    }
}

std::string writeVersions(const Versions& versions) {
    std::vector<const Version*> byWorth;
    for (const auto& [key, list] : versions) {
        for (const Version& version : list) byWorth.push_back(&version);
    }
    std::stable_sort(byWorth.begin(), byWorth.end(),
                     [](const Version* a, const Version* b) { return lessPrecious(*b, *a); });

    // The rest of the limit is for the keys and the indentation.
    size_t room = kMaxFileBytes * 3 / 4;
    constexpr size_t kIndentBytes = 32;
    std::set<const Version*> fitting;
    for (const Version* version : byWorth) {
        const size_t size = documentText(versionJson(*version)).size() + kIndentBytes;
        if (size > room) continue;
        room -= size;
        fitting.insert(version);
    }

    Json root{{"format", kVersionsFormat}, {"versions", Json::object()}};
    for (const auto& [key, list] : versions) {
        for (const Version& version : list) {
            if (fitting.count(&version) != 0) root["versions"][key].push_back(versionJson(version));
        }
    }
    return documentText(root);
}

}  // namespace hitbox
