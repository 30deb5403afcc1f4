#include "records/saved_files.h"

#include "base/message.h"
#include "base/text.h"
#include "records/hand_in.h"
#include "records/progress_json.h"

namespace hitbox {
namespace {

Json versionJson(const Version& version) {
    return {{"text", version.text},
            {"source", kVersionSourceNames[static_cast<size_t>(version.source)]},
            {"time", version.time}};
}

}  // namespace

Progress readProgress(const NamedFile& file) {
    return readHandIn(file).progress;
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
    try {
        const Json root = parseDocument(file, kVersionsFormat);
        Versions versions;
        for (const auto& [key, list] : root.at("versions").get<Json::object_t>()) {
            for (const Json& entry : list.get<Json::array_t>()) {
                const auto source = indexOfName(entry.value("source", ""), kVersionSourceNames);
                versions[key].push_back({entry.at("text").get<std::string>(),
                                         static_cast<Version::Source>(source.value_or(0)), timeIn(entry, "time")});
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
