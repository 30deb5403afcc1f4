#include "pairs/common/four_checks.h"

namespace hitbox {

std::string nameOfEdge(const Trace& trace, size_t check, size_t side) {
    constexpr std::array<std::array<std::string_view, 2>, 2> kEdges{{{"right", "left"}, {"bottom", "top"}}};
    return nameOfPart(trace, (side == 0) == (check < 2) ? Owner::First : Owner::Second, kEdges[check % 2][side]);
}

Words FourChecksTest::words(const Trace& trace) const {
    const FourChecks checks = checksIn(trace);
    Words words = edgeWords(trace, Owner::First);
    for (Word& word : edgeWords(trace, Owner::Second)) words.push_back(std::move(word));
    std::array<std::vector<std::string>, 2> edgesOnAxis;
    for (size_t index = 0; index < checks.size(); ++index) {
        for (size_t side = 0; side < 2; ++side) {
            const std::string name = nameOfEdge(trace, index, side);
            Word& edge = *std::find_if(words.begin(), words.end(), [&](const Word& word) { return word.name == name; });
            edge.source = std::exchange(edge.focus, kCheckFocus[index]);
            edge.overlay = Overlay::Guides;
            edge.check = index;
            edge.inCode = {checks[index].nameOfSide(side)};
            edgesOnAxis[index % 2].push_back(name);
        }
        words.push_back({.name = fmt::format("check{}", index + 1),
                         .focus = kCheckFocus[index],
                         .overlay = Overlay::Guides,
                         .check = index,
                         .inProse = formsInProse(msg("linked in lessons", "check {}"), index + 1)});
    }
    for (size_t axis = 0; axis < 2; ++axis) {
        const std::string letter = axis == 0 ? "x" : "y";
        words.push_back({.name = "gap_" + letter, .ink = Ink::Text, .from = edgesOnAxis[axis], .decides = true});
        words.push_back({.name = "intervals." + letter, .focus = kIntervalsFocus[axis], .overlay = Overlay::Intervals});
    }
    return words;
}

}  // namespace hitbox
