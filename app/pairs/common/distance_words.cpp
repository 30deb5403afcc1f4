#include "pairs/common/distance_test.h"

namespace hitbox {
namespace {

/// What the listing calls the variables of a topic, in order.
std::vector<std::string> variablesAbout(const Definition& definition, const Focus& focus) {
    std::vector<std::string> names;
    forEachStatement(definition.main().body, [&](const Statement& statement) {
        if (statement.target && statement.about.focus == focus) names.emplace_back((*statement.target)->name);
    });
    return names;
}

}  // namespace

Words DistanceTest::centreWords(const Trace& trace, Owner owner) const {
    const Focus& focus = owner == Owner::First ? kFirstCentreFocus : kSecondCentreFocus;
    const std::vector<std::string> variables = variablesAbout(definition(), focus);
    Words words;
    for (const std::string_view key : {"cx", "cy", "centre"}) {
        Word word{.name = nameOfPart(trace, owner, key), .focus = focus, .ink = inkOfShape(trace, owner)};
        if (words.size() < variables.size()) word.inCode = {variables[words.size()]};
        words.push_back(std::move(word));
    }
    return words;
}

Words DistanceTest::words(const Trace& trace) const {
    Words words = centreWords(trace, Owner::First);
    const Words end = endWords(trace);
    words.insert(words.end(), end.begin(), end.end());
    const std::vector<std::string> radii{nameOfPart(trace, Owner::First, "radius"),
                                         nameOfPart(trace, Owner::Second, "radius")};
    for (const Owner owner : {Owner::First, Owner::Second}) {
        if (!hasRadius(owner == Owner::First ? trace.first : trace.second)) continue;
        words.push_back({.name = nameOfPart(trace, owner, "radius"),
                         .focus = kReachFocus,
                         .ink = inkOfShape(trace, owner),
                         .overlay = Overlay::Triangle,
                         .hasOwnLabel = true});
        if (!areSameKind(trace.first, trace.second)) words.back().inCode = {"radius", "circle.radius", "r"};
    }
    const auto endsOn = [&](size_t axis) {
        return std::vector{words[axis].name, end[end.size() - kWordsOfAPoint + axis].name};
    };
    const Words ofTriangle{
        {.name = "dx", .focus = kDxFocus, .inProse = {"dx", "dx²"}, .from = endsOn(0)},
        {.name = "dy", .focus = kDyFocus, .inProse = {"dy", "dy²"}, .from = endsOn(1)},
        {.name = "d2", .focus = kDistanceFocus, .inProse = {"d²"}, .from = {"dx", "dy", "d"}, .decides = true},
        {.name = "d", .focus = kDistanceFocus, .from = {"d2"}},
        {.name = "r2",
         .focus = kReachFocus,
         .ink = inkOfShape(trace, ropeIn(trace).reachOwner),
         .inCode = variablesAbout(definition(), kReachFocus),
         .inProse = {"r²"},
         .from = radii}};
    for (Word word : ofTriangle) {
        word.overlay = Overlay::Triangle;
        words.push_back(std::move(word));
    }
    return words;
}

}  // namespace hitbox
