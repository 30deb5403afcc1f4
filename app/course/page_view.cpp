#include "course/page_view.h"

#include "figure/scene_figure.h"

namespace hitbox {

std::optional<Asked> askedOn(const Page& page) {
    if (page.format < kFirstDirectedFormat) return std::nullopt;
    if (!page.task) return Asked{.verdict = true};
    return Asked{.verdict = page.task->kind != TaskKind::Number || !page.task->conceals, .values = page.task->secrets};
}

Facts factsAt(const Page& page, const Tableau& tableau) {
    if (!tableau.scene.world) return sceneFacts(tableau.scene);
    return worldFacts(tableau.scene, perform(page, tableau.scene, tableau.playback).world);
}

FactWriter writerFor(const Page& page, const Scene& scene, const std::optional<Game>& game, bool conceal,
                     const WorldPlayer* world) {
    const auto facts = [&] {
        if (game) return game->facts();
        return scene.world && world ? worldFacts(scene, *world) : factsAt(page, {scene});
    };
    FactWriter writer(facts(), game ? game->testedPair() : scene, conceal);
    writer.translatesValues = page.wording != PageWording::Untranslated;
    if (const std::optional<Asked> asked = askedOn(page))
        writer.explainWith(game ? Glossary(*game) : Glossary(scene), conceal ? secretsOf(scene, *asked) : Secrets());
    return writer;
}

Spotlight spotlightOn(const std::vector<std::string>& words, const Glossary& glossary, const Staging& staging) {
    Spotlight spotlight;
    for (const std::string& word : words) {
        if (const std::optional<Meaning> meaning = glossary.find(word)) spotlight.add(*meaning, staging);
    }
    return spotlight;
}

}  // namespace hitbox
