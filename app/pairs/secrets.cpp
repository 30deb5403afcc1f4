#include "pairs/secrets.h"

#include "pairs/pair_test.h"
#include "shapes/parts.h"

namespace hitbox {
namespace {

/// A shape's edges and centre follow from its fields.
void addPartsOfHiddenFields(std::set<std::string>& names, const Shape& shape, const std::string& prefix) {
    const std::vector<ShapePart> parts = partsOf(shape);
    for (const ShapeField& field : fieldsOf(shape)) {
        if (names.count(prefix + std::string(field.key)) == 0) continue;
        Shape changed = shape;
        numberIn(changed, field) += 1;
        const std::vector<ShapePart> changedParts = partsOf(changed);
        for (size_t index = 0; index < parts.size(); ++index) {
            if (parts[index].value != changedParts[index].value) names.insert(prefix + std::string(parts[index].key));
        }
    }
}

}  // namespace

Secrets::Secrets(const Asked& asked) : asked_(asked), names_(asked.values.begin(), asked.values.end()) {}

Secrets::Secrets(const Asked& asked, const Trace& trace) : Secrets(asked) {
    addPartsOfHiddenFields(names_, trace.first, nameOfPart(trace, Owner::First, ""));
    addPartsOfHiddenFields(names_, trace.second, nameOfPart(trace, Owner::Second, ""));
    for (const Word& word : wordsOfPair(trace)) {
        const bool follows =
            std::any_of(word.from.begin(), word.from.end(), [&](const std::string& name) { return hides(name); });
        if (!follows && !hides(word.name) && !(word.decides && asked.verdict)) continue;
        names_.insert(word.name);
        for (const Focus& focus : {word.focus, word.source}) {
            if (focus) topics_.insert(focus.topic);
        }
    }
}

std::vector<LiveLine> withoutSecrets(std::vector<LiveLine> lines, const Secrets& secrets) {
    for (LiveLine& line : lines) {
        line.outcome.clear();
        line.flow = LiveLine::Flow::Runs;
        if (line.focus == kVerdictFocus) line.values.clear();
        if (secrets.hides(line.focus)) line.values = {{Owner::Neither, "?"}};
    }
    return lines;
}

}  // namespace hitbox
