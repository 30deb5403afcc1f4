#include "course/glossary.h"

#include "base/text.h"
#include "figure/scene_figure.h"
#include "shapes/parts.h"

namespace hitbox {

bool isOnShow(const Word& word, const Staging& staging) {
    if (word.check && !staging.checks[*word.check]) return false;
    if (!word.overlay || staging.overlays.has(*word.overlay) || staging.shows(Part::Code)) return true;
    // The intervals lie between the guides, and the squares are those of the triangle's lengths.
    if (word.overlay == Overlay::Guides) return staging.overlays.has(Overlay::Intervals);
    return word.overlay == Overlay::Triangle && staging.overlays.has(Overlay::Squares);
}

void Spotlight::add(const Meaning& meaning, const Staging& staging) {
    const bool lit = meaning.word && meaning.word->focus && isOnShow(*meaning.word, staging);
    if (meaning.callout && !staging.hides(meaning.callout->shape) && !(lit && meaning.word->hasOwnLabel))
        callouts.push_back(*meaning.callout);
    if (lit) topics.push_back(meaning.word->focus);
    if (!meaning.variable.empty()) variables.push_back(meaning.variable);
}

std::optional<size_t> findShape(const Scene& scene, std::string_view name) {
    const std::string wanted = asValueName(name);
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        if (scene.singlesOut(index) && wanted == valuePrefixOf(scene, index)) return index;
    }
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        if (scene.singlesOut(index) && wanted == asValueName(scene.idOf(index))) return index;
    }
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const std::string& title = scene.shapes[index].title;
        if (!title.empty() && wanted == asValueName(title)) return index;
    }
    return std::nullopt;
}

Glossary::Glossary(const Scene& scene) : scene_(scene) {
    if (!scene.hasPair() || scene.world) return;
    if (!scene.crowd) words_ = wordsOfPair(scene.trace());
    words_.push_back({.name = "verdict", .focus = kVerdictFocus});
}

Glossary::Glossary(const Game& game) : Glossary(game.testedPair()) {
    for (const Fact& fact : game.watch()) variables_.push_back(fact.name);
    for (const SettingInfo& setting : game.kind().settings) variables_.emplace_back(setting.key);
}

std::string Glossary::usualName(std::string_view name) const {
    const size_t dot = name.rfind('.');
    const auto shape = dot == std::string_view::npos ? std::nullopt : findShape(scene_, name.substr(0, dot));
    return shape ? valuePrefixOf(scene_, *shape) + asValueName(name.substr(dot)) : asValueName(name);
}

const Word* Glossary::wordCalled(const std::string& name) const {
    for (const Word& word : words_) {
        if (word.name == name) return &word;
    }
    const auto isName = [&](const std::string& other) { return replaced(lowerCase(other), " ", "_") == name; };
    for (const Word& word : words_) {
        if (std::any_of(word.inCode.begin(), word.inCode.end(), isName) ||
            std::any_of(word.inProse.begin(), word.inProse.end(), isName))
            return &word;
    }
    return nullptr;
}

std::optional<Meaning> Glossary::find(std::string_view name) const {
    if (const auto shape = findShape(scene_, name)) return Meaning{inkOf(scene_, *shape), Callout{*shape}};
    Meaning meaning;
    if (const std::string variable = asValueName(name); std::count(variables_.begin(), variables_.end(), variable) > 0)
        meaning.variable = variable;
    std::string usual = replaced(usualName(name), ".center", ".centre");
    if (const Word* word = wordCalled(usual)) {
        meaning.ink = word->ink;
        meaning.word = *word;
        usual = word->name;
    }
    if (const size_t dot = usual.rfind('.'); dot != std::string::npos) {
        const auto shape = findShape(scene_, usual.substr(0, dot));
        if (shape && partOf(scene_.shapes[*shape].shape, usual.substr(dot + 1))) {
            meaning.ink = inkOf(scene_, *shape);
            meaning.callout = {*shape, usual.substr(dot + 1)};
        }
    }
    return meaning.word || meaning.callout || !meaning.variable.empty() ? std::optional(meaning) : std::nullopt;
}

std::vector<std::string> Glossary::names() const {
    std::vector<std::string> names = variables_;
    for (const Word& word : words_) {
        if (!find(word.name)->callout) names.push_back(word.name);
    }
    for (size_t index = 0; index < scene_.shapes.size(); ++index) {
        if (!scene_.singlesOut(index)) continue;
        const std::string own = scene_.shapes[index].name;
        std::set<std::string> prefixes{valuePrefixOf(scene_, index)};
        if (!own.empty()) prefixes.insert(asValueName(own));
        for (const std::string& prefix : prefixes) {
            names.push_back(prefix);
            for (const ShapePart& part : partsOf(scene_.shapes[index].shape))
                names.push_back(prefix + "." + std::string(part.key));
        }
    }
    return names;
}

}  // namespace hitbox
