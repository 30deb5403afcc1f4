#pragma once

#include <map>

#include "course/glossary.h"
#include "course/goal.h"
#include "course/playback.h"
#include "course/prose.h"
#include "course/stage.h"
#include "pairs/fact.h"
#include "trace/number_style.h"

namespace hitbox {

/// All that a lesson can say or ask about a scene. Which names exist does not depend on where the shapes are.
Facts sceneFacts(const Scene& scene);

/// The same for a page's world, at the step on show and under its first method. Only A, B and named shapes have values.
Facts worldFacts(const Scene& scene, const WorldPlayer& player);

/// Quick enough to ask after every step.
bool isMet(const Goal& goal, const Scene& scene, const WorldPlayer& player);

void addShapeFacts(Facts& facts, const std::string& prefix, const Shape& shape);

/// Whether a value is one of a shape's own numbers, and not worked out from them.
bool isGiven(const Scene& scene, std::string_view name);

const Fact* findFact(const Facts& facts, std::string_view name);
std::string unknownFact(const Facts& facts, std::string_view name);

/// A stretch of a span. One that stands for something in the window has its colour, and its name in the glossary.
struct Phrase {
    std::string text;
    std::optional<Ink> ink;
    std::string word;
};

/// Fills in {names}, with the digits that the live code shows.
class FactWriter {
public:
    FactWriter(Facts facts, const Scene& scene, bool conceal);

    /// Links words to the picture. While concealing, it then hides only what is asked and what would give that away.
    void explainWith(Glossary glossary, Secrets secrets);
    const Glossary& glossary() const { return glossary_; }
    std::vector<Phrase> phrases(const Span& span) const;

    /// A span's own text, or its fact's value; "?" for one that would give a concealed verdict away.
    std::string text(const Span& span) const;
    std::string text(const Prose& prose) const;

    /// The shape whose colour a span takes (First is A): `a.right`, {b.x} or a name in bold.
    Owner ownerOf(const Span& span) const;

    /// False where a value stands as it would in code, or in a sentence that is not translated.
    bool translatesValues = true;

private:
    bool hides(const Fact& fact) const;
    Phrase phraseFor(std::string text, std::string_view name) const;
    std::vector<Phrase> phrasesOfCode(std::string_view code) const;
    std::vector<Phrase> phrasesOfWords(std::string_view text) const;

    Glossary glossary_;
    std::optional<Secrets> secrets_;
    Facts facts_;
    std::optional<NumberStyle> number_;
    PairNames names_;
    std::map<std::string, std::string> titles_;  ///< Of the shapes that have names.
    bool conceal_;
};

}  // namespace hitbox
