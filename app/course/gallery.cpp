#include "course/gallery.h"

#include "base/message.h"
#include "base/unicode.h"
#include "course/built_in.h"
#include "course/staging_file.h"
#include "scene/scene_file.h"

namespace hitbox {

std::vector<CornerCase> readGallery(const NamedFile& file) {
    const TomlField root = TomlField::parse(decodeText(file), file.name);
    root.allowOnly({"case"});
    std::vector<CornerCase> cases;
    for (const TomlField& table : root.itemsOf("case")) {
        table.allowOnly({"group", "name", "why", "shapes", "touching", "throw", "show", "compare", "crowd", "methods",
                         "world", "tiles"});
        CornerCase entry{table.textOr("group", cases.empty() ? "" : cases.back().group), table.need("name").text(),
                         table.need("why").text(), readSceneKeys(table)};
        if (!entry.scene.hasPair() && !entry.scene.world) table.fail(tr("a case needs two shapes"));
        entry.staging = readStaging(table, entry.scene);
        if (!entry.scene.setsOrigin()) entry.staging.overlays.set(Overlay::Origins, false);
        entry.staging.rights.resize = true;
        cases.push_back(std::move(entry));
    }
    return cases;
}

std::vector<CornerCase> builtInGallery() {
    std::vector<CornerCase> cases;
    for (const NamedFile& file : asNamedFiles(builtInGalleryFiles())) {
        for (CornerCase& entry : readGallery(file)) cases.push_back(std::move(entry));
    }
    // scripts/messages.py puts these words in the catalogue, under the same contexts.
    for (CornerCase& entry : cases) {
        for (std::string* text : {&entry.group, &entry.name, &entry.why})
            *text = currentCatalogue().wording("corner case", *text);
        for (SceneShape& shape : entry.scene.shapes) {
            std::string title = currentCatalogue().wording("shape in a corner case", shape.name);
            if (title != shape.name) shape.title = std::move(title);
        }
    }
    return cases;
}

}  // namespace hitbox
