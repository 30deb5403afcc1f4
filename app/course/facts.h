#pragma once

#include "course/prose.h"
#include "course/stage.h"
#include "pairs/fact.h"
#include "trace/number_style.h"

namespace hitbox {

/// All that a lesson can say or ask about a scene's pair. Which names exist does not depend on where the shapes are.
Facts sceneFacts(const Scene& scene);

const Fact* findFact(const Facts& facts, std::string_view name);
std::string unknownFact(const Facts& facts, std::string_view name);

/// Fills in {names}, with the digits that the live code shows.
class FactWriter {
public:
    FactWriter(Facts facts, const Scene& scene, bool conceal);

    /// A span's own text, or its fact's value; "?" for one that would give a concealed verdict away.
    std::string text(const Span& span) const;
    std::string text(const Prose& prose) const;

    /// The shape whose colour a span takes (First is A): `a.right`, {b.x} or a name in bold.
    Owner ownerOf(const Span& span) const;

private:
    Facts facts_;
    std::optional<NumberStyle> number_;
    PairNames names_;
    bool conceal_;
};

}  // namespace hitbox
