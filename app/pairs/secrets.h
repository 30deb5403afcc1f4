#pragma once

#include <set>

#include "pairs/word.h"

namespace hitbox {

/// What an open question asks for. The diagram stays on show, with "?" for these and for all that would give them away.
struct Asked {
    bool verdict = false;
    std::vector<std::string> values;  ///< By their names in lessons.
};

class Secrets {
public:
    Secrets() = default;
    Secrets(const Asked& asked, const Trace& trace);

    /// For a scene with no pair.
    explicit Secrets(const Asked& asked);

    bool asksVerdict() const { return asked_.verdict; }
    bool asks(const std::string& name) const {
        return std::count(asked_.values.begin(), asked_.values.end(), name) > 0;
    }
    bool hides(const std::string& name) const { return names_.count(name) != 0; }

    /// Whether the lines of code about this topic state a secret.
    bool hides(const Focus& focus) const { return topics_.count(focus.topic) != 0; }

    /// `text`, or "?" if the value of that name is a secret.
    std::string shown(const std::string& name, std::string text) const { return hides(name) ? "?" : std::move(text); }

private:
    Asked asked_;
    std::set<std::string> names_;
    std::set<std::string_view> topics_;
};

/// Live code for an open question: no line says how it came out, and one that states a secret has "?" for its values.
std::vector<LiveLine> withoutSecrets(std::vector<LiveLine> lines, const Secrets& secrets);

}  // namespace hitbox
