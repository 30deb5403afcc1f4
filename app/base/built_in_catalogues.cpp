#include "base/built_in_catalogues.h"

#include "base/embedded_file.h"
#include "base/language_tag.h"
#include "base/translation_file.h"

namespace hitbox {

std::span<const EmbeddedFile> catalogueFiles();

std::vector<std::string> interfaceLanguages() {
    std::vector<std::string> tags{std::string(kEnglish)};
    for (const EmbeddedFile& file : catalogueFiles()) tags.push_back(languageTag(file.name));
    return tags;
}

const Translation* builtInCatalogue(std::string_view language) {
    static std::map<std::string_view, std::shared_ptr<const Translation>> read;
    for (const EmbeddedFile& file : catalogueFiles()) {
        if (languageTag(file.name) != language) continue;
        std::shared_ptr<const Translation>& catalogue = read[file.name];
        if (!catalogue) catalogue = readTranslation({std::string(file.name), std::string(file.bytes)});
        return catalogue.get();
    }
    return nullptr;
}

}  // namespace hitbox
