#include "scene/crowd_words.h"

#include "base/number.h"
#include "scene/census.h"

namespace hitbox {
namespace {

std::string howItSearches(const PairSearch& search, double cell) {
    switch (search.method) {
        case BroadPhase::All: break;
        case BroadPhase::Grid: return tr("Shapes are tested if they share a cell of {}.", exactNumber(cell));
        case BroadPhase::Sweep: return tr("Shapes are tested if they overlap along {}.", nameOf(search.axis));
        case BroadPhase::Quadtree: return tr("A shape is tested against those in the squares that it reaches.");
        case BroadPhase::CentreGrid:
            return tr("Shapes are tested only if their centres share a cell of {}.", exactNumber(cell));
    }
    return tr("Every shape is tested against every other.");
}

}  // namespace

std::string methodTitle(BroadPhase method) {
    constexpr std::array kTitles{msg("All pairs"), msg("Grid"), msg("Sort"), msg("Quadtree"), msg("Grid by centres")};
    return tr(kTitles[static_cast<size_t>(method)]);
}

std::string testsInWords(size_t tests) {
    return trn("{1} test", "{1} tests", tests, groupedNumber(static_cast<double>(tests)));
}

VerdictText describeCrowd(const Scene& scene) {
    const std::shared_ptr<const Census> census = censusOf(scene);
    const auto found = static_cast<size_t>(census->pairs.found());
    const auto dropped = static_cast<size_t>(census->pairs.dropped);
    VerdictText text{VerdictText::Kind::Undecided, testsInWords(census->tests),
                     trn("{1} pair found", "{1} pairs found", found, groupedNumber(static_cast<double>(found))),
                     howItSearches(scene.crowd->search, census->cell)};
    if (dropped == 0) return text;
    text.kind = VerdictText::Kind::Hit;
    text.summary = trn("{1} pair dropped", "{1} pairs dropped", dropped, groupedNumber(static_cast<double>(dropped)));
    return text;
}

std::string crowdWarning(const Scene& scene) {
    const std::shared_ptr<const Census> census = censusOf(scene);
    const PairSearch& search = scene.crowd->search;
    const size_t count = scene.shapes.size();
    constexpr double kManyCells = 100;
    if (search.method == BroadPhase::Grid && census->mostEntries > kManyCells)
        return tr("One shape is filed under {} cells.", groupedNumber(census->mostEntries));
    if (search.method == BroadPhase::All || count <= kHandfulOfShapes || census->tests * 5 < allPairsOf(count))
        return "";
    return tr("That is {}% of all the pairs.", census->tests * 100 / allPairsOf(count));
}

Facts crowdFacts(const Scene& scene) {
    const std::shared_ptr<const Census> census = censusOf(scene);
    const auto& [recipe, search] = *scene.crowd;
    const auto result = [](std::string name, auto number) {
        return Fact{.name = std::move(name), .value = static_cast<double>(number), .givesVerdictAway = true};
    };
    return {{"count", static_cast<double>(scene.shapes.size())},
            {"arrangement", std::string(nameOf(recipe.arrangement))},
            {"method", std::string(nameOf(search.method))},
            {"cell", census->cell},
            {"axis", std::string(nameOf(search.axis))},
            result("tests", census->tests),
            result("all_pairs", allPairsOf(scene.shapes.size())),
            result("pairs", census->pairs.colliding),
            result("found", census->pairs.found()),
            result("dropped", census->pairs.dropped),
            result("entries", census->entries),
            result("candidates", scene.hasPair() ? candidatesOf(scene, scene.a).size() : 0)};
}

}  // namespace hitbox
