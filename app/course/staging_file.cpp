#include "course/staging_file.h"

#include "base/message.h"
#include "base/text.h"
#include "course/crowd_page.h"

namespace hitbox {
namespace {

void readShown(const TomlField& list, Staging& staging) {
    std::vector<std::string_view> names(kOverlayNames.begin(), kOverlayNames.end());
    names.insert(names.end(), kPartNames.begin(), kPartNames.end());
    staging.overlays = {};
    staging.parts.reset();
    for (const TomlField& item : list.items()) {
        const size_t index = item.oneOf(names);
        if (index < kOverlayCount) {
            staging.overlays.set(static_cast<Overlay>(index), true);
        } else {
            staging.parts.set(index - kOverlayCount);
        }
    }
}

}  // namespace

Staging readStaging(const TomlField& table, const Scene& scene) {
    Staging staging;
    staging.overlays = Overlays::usual(scene.motion.has_value());
    staging.show(Part::Throw, scene.motion.has_value());
    if (scene.crowd) {
        readCrowdStaging(table, scene, staging);
    } else if (const TomlField* methods = table.find("methods")) {
        methods->fail(tr("'methods' needs a [crowd] or a [world] on the page"));
    } else if (const TomlField* shown = table.find("show")) {
        readShown(*shown, staging);
    }
    if (const TomlField* checks = table.find("checks")) {
        staging.checks.reset();
        for (const TomlField& check : checks->items()) staging.checks.set(static_cast<size_t>(check.integer(1, 4) - 1));
    }
    if (scene.compare && !scene.compared())
        table.need("compare").fail(tr("the mistake '{}' cannot occur with these shapes", scene.compare->id));
    for (const TomlField& name : table.itemsOf("locked"))
        staging.rights.locked.push_back(shapeNamed(name, name.text(), scene));
    staging.rights.resize = table.flagOr("resize", false);
    staging.rights.corners = table.flagOr("corners", staging.rights.resize);
    staging.rights.turn = table.flagOr("turn", false);
    // A page's values name corners by their numbers.
    staging.rights.cornerCount = false;
    staging.rights.knobsOnShow = true;
    if (const TomlField* moves = table.find("origin_moves")) {
        constexpr std::array<std::string_view, 2> kMoved{"position", "box"};
        staging.originEdit = static_cast<OriginEdit>(moves->oneOf(kMoved));
    }
    return staging;
}

}  // namespace hitbox
