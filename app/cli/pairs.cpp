#include <fmt/format.h>

#include "base/input_error.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/commands.h"
#include "crowd/grid.h"
#include "scene/census.h"
#include "scene/crowd_words.h"

namespace hitbox {
namespace {

PairSearch searchAskedFor(const PairsArguments& arguments, const Scene& scene) {
    PairSearch search = scene.crowd ? scene.crowd->search : PairSearch{};
    // The mistaken method is used only when the command itself names it.
    if (search.method == BroadPhase::CentreGrid) search.method = BroadPhase::Grid;
    if (arguments.method)
        search.method = static_cast<BroadPhase>(chosenName("--method", *arguments.method, kBroadPhaseNames));
    if (arguments.axis) search.axis = static_cast<SortAxis>(chosenName("--axis", *arguments.axis, kSortAxisNames));
    if (arguments.cell) {
        search.cell = parseTypedNumber(*arguments.cell);
        if (!search.cell || *search.cell < kSmallestCell || *search.cell > kLargestCell) {
            throw InputError(tr("--cell takes a number from {} to {}, not {}", exactNumber(kSmallestCell),
                                groupedNumber(kLargestCell), inQuotes(*arguments.cell)));
        }
    }
    return search;
}

}  // namespace

int listPairs(const PairsArguments& arguments) {
    if (arguments.scene.inputs.empty()) throw InputError(tr("pairs needs a scene file or shapes"));
    const Scene scene = arguments.scene.read();
    const PairSearch search = searchAskedFor(arguments, scene);
    const size_t count = scene.shapes.size();

    // A bit for each possible pair puts them in order, and is far smaller than a list of twelve million.
    std::vector<bool> colliding(count * count);
    size_t found = 0;
    const size_t tests = findCollidingPairs(scene, search, [&](IndexPair pair) {
        colliding[pair.first * count + pair.second] = true;
        ++found;
    });

    const auto shown = [&](size_t index) {
        const std::string& name = scene.shapes[index].name;
        return name.empty() ? std::to_string(index + 1) : fmt::format("{} ({})", index + 1, oneLine(name));
    };
    std::string text =
        arguments.json ? fmt::format(R"({{"method":"{}","tests":{},"pairs":[)", nameOf(search.method), tests) : "";
    std::string_view comma;
    for (size_t one = 0; one < count; ++one) {
        for (size_t other = one + 1; other < count; ++other) {
            if (!colliding[one * count + other]) continue;
            if (arguments.json) {
                fmt::format_to(std::back_inserter(text), "{}[{},{}]", std::exchange(comma, ","), one + 1, other + 1);
            } else {
                fmt::format_to(std::back_inserter(text), "{} {}\n", shown(one), shown(other));
            }
        }
        printOut(std::exchange(text, {}));
    }
    text += arguments.json ? "]}"
                           : trn("{1} pair found in {2} ({3}). All pairs would be {4}.",
                                 "{1} pairs found in {2} ({3}). All pairs would be {4}.", found,
                                 groupedNumber(static_cast<double>(found)), testsInWords(tests), nameOf(search.method),
                                 testsInWords(allPairsOf(count)));
    printOut(text + '\n');
    return 0;
}

}  // namespace hitbox
