#include "authoring/manuscript_file.h"

#include "base/message.h"
#include "base/unicode.h"
#include "records/json_document.h"

namespace hitbox {

ManuscriptFile readManuscriptFile(const NamedFile& file) {
    try {
        // It may be longer than a file that people write.
        const Json root = Json::parse(decodeLongText(file));
        const int format = smallCount(root.at("format"));
        if (format > kManuscriptFormat) throw NewerFormat(file.name, 0, format, kManuscriptFormat);
        ManuscriptFile kept{root.at("name").get<std::string>(), timeIn(root, "time"), root.value("open", "")};
        for (auto& [path, text] : root.at("files").get<std::map<std::string, std::string>>())
            kept.texts.emplace(path, SharedText(std::move(text)));
        kept.texts.try_emplace(kCourseKeysPath);
        kept.pictureIds = root.at("pictures").get<std::map<std::string, std::string>>();
        return kept;
    } catch (const Json::exception& error) {
        throw InputError({file.name, 0, tr("this is not a course that was being written: {}", causeOf(error))});
    }
}

std::string writeManuscriptFile(const ManuscriptFile& kept) {
    Json root{{"format", kManuscriptFormat}, {"name", kept.name},       {"time", kept.time},
              {"open", kept.openPath},       {"files", Json::object()}, {"pictures", kept.pictureIds}};
    for (const auto& [path, file] : kept.texts) root["files"][path] = file.text();
    return documentText(root);
}

}  // namespace hitbox
