#pragma once

#include "course/stage.h"
#include "games/game.h"

namespace hitbox {

/// What a word of the dialogue stands for in the window.
struct Meaning {
    Ink ink = Ink::Accent;
    std::optional<Callout> callout;
    std::optional<Word> word;  ///< Its place in the test's working.
    std::string variable;      ///< A game's watched value or setting.
};

/// All that is pointed at just now.
struct Spotlight {
    std::vector<Focus> topics;
    std::vector<Callout> callouts;
    std::vector<std::string> variables;

    /// Of a word's working, only what is on show is lit.
    void add(const Meaning& meaning, const Staging& staging);
    bool empty() const { return topics.empty() && callouts.empty() && variables.empty(); }
};

/// Whether a word's mark or its line of code can be seen.
bool isOnShow(const Word& word, const Staging& staging);

/// The words of a page: its shapes, their parts, its test's working and its game's variables.
class Glossary {
public:
    Glossary() = default;
    explicit Glossary(const Scene& scene);
    explicit Glossary(const Game& game);

    /// In any letter case.
    std::optional<Meaning> find(std::string_view name) const;

    /// For suggestions.
    std::vector<std::string> names() const;

    /// The test's own.
    const Words& words() const { return words_; }

    /// "a.top" for "ground.top" if the ground is A. Any other name is only put into the form of a value's.
    std::string usualName(std::string_view name) const;

private:
    const Word* wordCalled(const std::string& name) const;

    Scene scene_;
    Words words_;
    std::vector<std::string> variables_;
};

/// The shape that "a", "b" or a shape's own name stands for.
std::optional<size_t> findShape(const Scene& scene, std::string_view name);

}  // namespace hitbox
