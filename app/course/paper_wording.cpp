#include "course/paper_wording.h"

#include <algorithm>
#include <array>

namespace hitbox {
namespace {

enum class Medium { Both, Screen, Paper };

struct MediumTag {
    std::string_view text;
    Medium before;
    Medium after;
};

constexpr std::array<MediumTag, 4> kMediumTags{{{"<screen>", Medium::Both, Medium::Screen},
                                                {"</screen>", Medium::Screen, Medium::Both},
                                                {"<paper>", Medium::Both, Medium::Paper},
                                                {"</paper>", Medium::Paper, Medium::Both}}};

const MediumTag* mediumTagAt(std::string_view text) {
    for (const MediumTag& tag : kMediumTags) {
        if (lowerCase(text.substr(0, tag.text.size())) == tag.text) return &tag;
    }
    return nullptr;
}

}  // namespace

bool separatePaperWording(Prose& prose) {
    const auto mayHaveTag = [](const Span& span) { return span.isWords() && span.text.find('<') != std::string::npos; };
    if (std::none_of(prose.begin(), prose.end(), mayHaveTag)) return true;

    Prose separated;
    Medium medium = Medium::Both;
    const auto add = [&](std::string_view text, Span::Style style) {
        if (text.empty()) return;
        Prose& target = medium == Medium::Paper ? separated.back().paperOnly : separated;
        target.push_back({.text = std::string(text), .style = style, .screenOnly = medium == Medium::Screen});
    };
    for (const Span& span : prose) {
        const std::string_view text = span.text;
        size_t done = 0;
        for (size_t at = text.find('<'); span.isWords() && at != std::string_view::npos; at = text.find('<', at + 1)) {
            const MediumTag* tag = mediumTagAt(text.substr(at));
            if (!tag) continue;
            if (tag->before != medium) return false;
            add(text.substr(done, at - done), span.style);
            done = at + tag->text.size();
            medium = tag->after;
            if (medium == Medium::Paper) separated.emplace_back();
        }
        add(text.substr(done), span.style);
    }
    if (medium != Medium::Both) return false;
    // Whoever shows prose may count on its first span.
    if (separated.empty()) separated.emplace_back();
    prose = std::move(separated);
    return true;
}

Prose onPaper(const Prose& prose) {
    Prose printed;
    for (const Span& span : prose) {
        if (!span.screenOnly && !span.text.empty()) printed.push_back(span);
        printed.insert(printed.end(), span.paperOnly.begin(), span.paperOnly.end());
    }
    return printed;
}

bool hasPaperWording(const Prose& prose) {
    return std::any_of(prose.begin(), prose.end(), [](const Span& span) { return !span.paperOnly.empty(); });
}

}  // namespace hitbox
