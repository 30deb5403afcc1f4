#include "scene/crowd_file.h"

#include <fmt/core.h>

#include "base/number.h"
#include "crowd/grid.h"

namespace hitbox {

CrowdSettings readCrowdSettings(const TomlField& table, CrowdSettings settings) {
    table.allowOnly({"count", "arrangement", "kinds", "seed", "method", "cell", "axis"});
    const auto readChoice = [&]<class Choice>(std::string_view key, std::span<const std::string_view> names,
                                              Choice& choice) {
        if (const TomlField* field = table.find(key)) choice = static_cast<Choice>(field->oneOf(names));
    };
    if (const TomlField* count = table.find("count"))
        settings.count = static_cast<size_t>(count->integer(0, static_cast<int>(kMaxShapes)));
    readChoice("arrangement", kArrangementNames, settings.recipe.arrangement);
    readChoice("kinds", kCrowdKindsNames, settings.recipe.kinds);
    if (const TomlField* seed = table.find("seed")) settings.recipe.seed = seed->integer(0, kHighestCrowdSeed);
    readChoice("method", kBroadPhaseNames, settings.search.method);
    if (const TomlField* cell = table.find("cell")) settings.search.cell = cell->number(kSmallestCell, kLargestCell);
    readChoice("axis", kSortAxisNames, settings.search.axis);
    return settings;
}

void readCrowd(const TomlField& table, Scene& scene) {
    const size_t listed = scene.shapes.size();
    const CrowdSettings settings = readCrowdSettings(table, {.count = listed == 0 ? kUsualCrowd : listed});
    if (settings.count < listed) {
        table.need("count").fail(trn("'count' includes the {} shape that is listed, so it cannot be less",
                                     "'count' includes the {} shapes that are listed, so it cannot be less", listed));
    }
    scene.crowd = Crowd{settings.recipe, settings.search};
    applyCrowdSettings(scene, settings);
}

std::string writeCrowd(const Scene& scene) {
    if (!scene.crowd) return "";
    const auto& [recipe, search] = *scene.crowd;
    std::string text = fmt::format(
        "\n[crowd]\ncount = {}\narrangement = \"{}\"\nkinds = \"{}\"\nseed = {}\nmethod = \"{}\"\n",
        scene.shapes.size(), nameOf(recipe.arrangement), nameOf(recipe.kinds), recipe.seed, nameOf(search.method));
    if (search.cell) text += fmt::format("cell = {}\n", exactNumber(*search.cell));
    if (search.axis != SortAxis::X) text += fmt::format("axis = \"{}\"\n", nameOf(search.axis));
    return text;
}

size_t shapesToList(const Scene& scene) {
    size_t listed = scene.shapes.size();
    while (scene.crowd && listed > 0 && isGenerated(scene, listed - 1)) --listed;
    return listed;
}

}  // namespace hitbox
