#include "course/crowd_page.h"

#include "base/number.h"
#include "base/text.h"
#include "scene/crowd_file.h"

namespace hitbox {
namespace {

/// Calls `visit` with a function for each setting, which finds it in any CrowdSettings.
template <class Visit>
void forEachCrowdSetting(const Visit& visit) {
    visit([](auto& settings) -> auto& { return settings.recipe; });
    visit([](auto& settings) -> auto& { return settings.count; });
    visit([](auto& settings) -> auto& { return settings.search.method; });
    visit([](auto& settings) -> auto& { return settings.search.cell; });
    visit([](auto& settings) -> auto& { return settings.search.axis; });
}

}  // namespace

void readCrowdStaging(const TomlField& table, const Scene& scene, Staging& staging) {
    staging.overlays = {};
    staging.parts.reset();
    staging.show(Part::Verdict, !table.find("show"));
    if (table.find("show")) staging.crowdParts.clear();
    constexpr std::array kShared{Part::Verdict, Part::Rule, Part::ShapeNumbers};
    std::vector<std::string_view> names(kCrowdPartNames.begin(), kCrowdPartNames.end());
    for (const Part part : kShared) names.push_back(kPartNames[static_cast<size_t>(part)]);
    for (const TomlField& item : table.itemsOf("show")) {
        const size_t index = item.oneOf(names);
        if (index < kCrowdPartNames.size()) {
            staging.crowdParts.set(static_cast<CrowdPart>(index), true);
        } else {
            staging.show(kShared[index - kCrowdPartNames.size()], true);
        }
    }

    if (table.find("methods")) staging.methods.clear();
    const auto offer = [&](BroadPhase method) {
        if (std::count(staging.methods.begin(), staging.methods.end(), method) == 0) staging.methods.push_back(method);
    };
    for (const TomlField& item : table.itemsOf("methods")) offer(static_cast<BroadPhase>(item.oneOf(kBroadPhaseNames)));
    offer(scene.crowd->search.method);
}

std::optional<CrowdSettings> directedCrowd(const Scene& scene, std::string_view key, const std::string& value) {
    constexpr std::array<std::string_view, 7> kKeys{"count", "arrangement", "kinds", "seed", "method", "cell", "axis"};
    const auto known = indexOfName(key, kKeys);
    if (!known) return std::nullopt;
    // As a line of the table, it gets the table's checks and advice.
    const std::optional<double> number = parseTypedNumber(value);
    const std::string line = fmt::format("{} = {}", kKeys[*known], number ? exactNumber(*number) : tomlString(value));
    return readCrowdSettings(TomlField::parse(line, ""), crowdSettingsOf(scene));
}

void readSolvedCrowd(const TomlField& table, const Staging& staging, Scene& scene) {
    table.allowOnly({"method", "cell", "axis", "count"});
    for (const TomlField& entry : table.entries()) {
        const std::string part = entry.key() == "method" ? "methods" : entry.key();
        if (!staging.crowdParts.has(static_cast<CrowdPart>(*indexOfName(part, kCrowdPartNames))))
            entry.fail(tr(R"(the solution changes '{}', but the learner cannot: add "{}" to show)", entry.key(), part));
    }
    const CrowdSettings settings = readCrowdSettings(table, crowdSettingsOf(scene));
    if (std::count(staging.methods.begin(), staging.methods.end(), settings.search.method) == 0)
        table.fail(tr("the solution's method is not among the page's 'methods'"));
    applyCrowdSettings(scene, settings);
}

void carryCrowdAlong(Scene& scene, const Scene& from, const Scene& to) {
    CrowdSettings settings = crowdSettingsOf(scene);
    const CrowdSettings before = crowdSettingsOf(from);
    const CrowdSettings after = crowdSettingsOf(to);
    forEachCrowdSetting([&](const auto& setting) {
        if (setting(settings) == setting(before)) setting(settings) = setting(after);
    });
    applyCrowdSettings(scene, settings);
}

void leaveCrowdToLearner(Scene& scripted, const Scene& start, const Scene& solved) {
    CrowdSettings settings = crowdSettingsOf(scripted);
    const CrowdSettings before = crowdSettingsOf(start);
    const CrowdSettings after = crowdSettingsOf(solved);
    forEachCrowdSetting([&](const auto& setting) {
        if (setting(before) != setting(after)) setting(settings) = setting(before);
    });
    applyCrowdSettings(scripted, settings);
}

}  // namespace hitbox
