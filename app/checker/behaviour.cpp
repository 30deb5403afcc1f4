#include "checker/behaviour.h"

#include "checker/failure.h"

namespace hitbox {
namespace {

bool lists(const std::vector<std::string>& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

bool belongsToAnotherKind(const std::string& absentField) {
    constexpr auto kSizesAndEdges = std::to_array<std::string_view>(
        {"r", "radius", "w", "h", "width", "height", "left", "right", "top", "bottom", "x1", "x2", "points"});
    const std::string_view key = std::string_view(absentField).substr(absentField.find('.') + 1);
    return std::find(kSizesAndEdges.begin(), kSizesAndEdges.end(), key) != kSizesAndEdges.end();
}

bool liesInBoxOf(const Shape& inner, const Shape& outer) {
    const Bounds in = bounds(inner);
    const Bounds out = bounds(outer);
    return out.left <= in.left && in.right <= out.right && out.top <= in.top && in.bottom <= out.bottom;
}

bool hitsOnlyWhenNested(const Trial& trial, const CaseSet& samples) {
    for (size_t index = 0; index < std::min(trial.outcomes.size(), samples.pairs.size()); ++index) {
        const auto& [a, b] = samples.pairs[index];
        const bool nested = hasSize(a) && hasSize(b) && (liesInBoxOf(a, b) || liesInBoxOf(b, a));
        if (saysHit(trial.outcomes[index]) && !nested) return false;
    }
    return true;
}

/// Whether it says hit just when the shapes meet and one edge of the first's box lies within the second's, as a test
/// for landing on a platform does.
bool asksAboutEdge(const Trial& trial, const CaseSet& samples, double Bounds::*edge, bool swapped) {
    const bool across = edge == &Bounds::left || edge == &Bounds::right;
    for (size_t index = 0; index < std::min(trial.outcomes.size(), samples.pairs.size()); ++index) {
        const auto& [a, b] = samples.pairs[index];
        const double at = bounds(swapped ? b : a).*edge;
        const Bounds other = bounds(swapped ? a : b);
        const double low = across ? other.left : other.top;
        const double high = across ? other.right : other.bottom;
        if (samples.contacts[index] == Contact::Touching || at == low || at == high) continue;
        const bool expected = samples.contacts[index] == Contact::Overlapping && low < at && at < high;
        if (saysHit(trial.outcomes[index]) != expected) return false;
    }
    return true;
}

bool isAboutMotion(const std::string& absentField) {
    constexpr auto kStarts = std::to_array<std::string_view>(
        {".vx", ".vy", ".dx", ".dy", ".vel", ".speed", ".prev", ".old", ".last", ".dir"});
    return std::any_of(kStarts.begin(), kStarts.end(),
                       [&](std::string_view start) { return absentField.find(start) != std::string::npos; });
}

bool asksSomethingElse(const Behaviour& seen, const CaseSet& samples) {
    const Trial& trial = seen.trial();
    if (std::any_of(trial.absentFields.begin(), trial.absentFields.end(), isAboutMotion)) return true;
    if (!seen.varies) return false;
    if (lists(trial.gives, "text") || hitsOnlyWhenNested(trial, samples)) return true;
    constexpr std::array kEdges{&Bounds::left, &Bounds::top, &Bounds::right, &Bounds::bottom};
    return std::any_of(kEdges.begin(), kEdges.end(), [&](double Bounds::*edge) {
        return asksAboutEdge(trial, samples, edge, /*swapped=*/false) ||
               asksAboutEdge(trial, samples, edge, /*swapped=*/true);
    });
}

void noteReads(Behaviour& seen, const CodeTask& task) {
    seen.readsBoth = seen.readsSizes = seen.readsAll = true;
    for (size_t side = 0; side < 2; ++side) {
        const Shape& shape = side == 0 ? task.example.a : task.example.b;
        const std::vector<std::string>& read = seen.trial().reads[side];
        size_t sizes = 0;
        for (const ShapeField& field : fieldsButOrigin(shape)) {
            seen.readsAll = seen.readsAll && (takesCorners(shape) ? !read.empty() : lists(read, field.key));
            if (field.role == ShapeField::Role::Size && lists(read, field.key)) ++sizes;
        }
        const bool readsExtraSize = lists(read, "size") || lists(read, "width") || lists(read, "diameter");
        seen.readsBoth = seen.readsBoth && !read.empty();
        seen.readsSizes = seen.readsSizes && (!hasSize(shape) || sizes > 0 || readsExtraSize);
        seen.readsTwoSizes = seen.readsTwoSizes || sizes > 1;
    }
}

Behaviour observed(Behaviour seen, const CodeTask& task, const CaseSet& samples) {
    const Trial& trial = seen.trial();
    seen.right = allRight(trial.outcomes, samples.contacts);
    size_t agreed = 0;
    for (size_t index = 0; index < std::min(trial.outcomes.size(), samples.contacts.size()); ++index)
        agreed += contradicts(trial.outcomes[index], samples.contacts[index]) ? 0 : 1;
    seen.nearlyRight = !trial.thrown && agreed * 10 >= samples.contacts.size() * 9;
    seen.varies = !trial.thrown && !neverVaries(trial.outcomes);
    seen.decides = (lists(trial.gives, "boolean") || seen.varies) && !lists(trial.gives, "number");
    seen.givesNoVerdict = !trial.thrown && !seen.varies &&
                          std::all_of(trial.gives.begin(), trial.gives.end(),
                                      [](const std::string& kind) { return kind == "nothing" || kind == "text"; });
    seen.asksSomethingElse = !seen.right && asksSomethingElse(seen, samples);
    noteReads(seen, task);
    if (seen.right) {
        seen.decides = seen.readsBoth = seen.readsSizes = seen.readsAll = true;
    } else {
        seen.misfits = static_cast<size_t>(
            std::count_if(trial.absentFields.begin(), trial.absentFields.end(), belongsToAnotherKind));
    }
    return seen;
}

/// Objects in the wrong order lack the fields that are read or, if copied first, give one answer throughout. Bare
/// numbers give no such sign, so the harness's order stands.
auto fitOf(const Behaviour& seen) {
    const bool varies = seen.varies && !seen.trial().takesNumbers;
    return std::tuple(seen.right, seen.readsBoth && !(seen.trial().indirect && seen.throws()),
                      -static_cast<int>(seen.misfits), !seen.throws(), varies);
}

}  // namespace

std::vector<Behaviour> behavioursOf(std::span<const SurveyedFunction> functions, const CodeTask& task,
                                    const CaseSet& samples) {
    std::vector<Behaviour> all;
    for (size_t index = 0; index < functions.size(); ++index) {
        for (size_t way = 0; way < functions[index].ways.size(); ++way) {
            const Behaviour seen = observed({&functions[index], index, way}, task, samples);
            if (way == 0) {
                all.push_back(seen);
            } else if (fitOf(all.back()) < fitOf(seen)) {
                all.back() = seen;
            }
        }
    }
    return all;
}

}  // namespace hitbox
