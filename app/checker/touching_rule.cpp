#include "checker/touching_rule.h"

#include <fmt/core.h>

namespace hitbox {
namespace {

constexpr std::array<std::string_view, 9> kPlaceNames{"top-left", "top",         "top-right", "left",        "",
                                                      "right",    "bottom-left", "bottom",    "bottom-right"};
constexpr std::array<size_t, 4> kSidePlaces{3, 1, 5, 7};
constexpr std::array<size_t, 4> kCornerPlaces{0, 2, 6, 8};

/// The first case of each answer at one place.
struct PlaceAnswers {
    std::optional<size_t> hit;
    std::optional<size_t> miss;
};
using AnswersByPlace = std::array<PlaceAnswers, kPlaceNames.size()>;

void keepEarlier(std::optional<size_t>& kept, std::optional<size_t> other) {
    if (other && (!kept || *other < *kept)) kept = other;
}

/// "left and top edges": the places among four that give exactly these answers. Empty when there are none.
std::string placesAnswering(const AnswersByPlace& answers, const std::array<size_t, 4>& places, std::string_view noun,
                            bool hit, bool miss) {
    std::vector<std::string_view> names;
    for (const size_t place : places) {
        if (answers[place].hit.has_value() == hit && answers[place].miss.has_value() == miss) {
            names.push_back(kPlaceNames[place]);
        }
    }
    if (names.empty()) return "";
    if (names.size() == places.size()) return fmt::format("{}s", noun);
    std::string text;
    for (size_t index = 0; index < names.size(); ++index) {
        text.append(index == 0 ? "" : index + 1 == names.size() ? " and " : ", ").append(names[index]);
    }
    return fmt::format("{} {}{}", text, noun, names.size() == 1 ? "" : "s");
}

std::string describeMixture(const CodeTask& task, const AnswersByPlace& answers) {
    const auto kinds = kindsOf(task.test);
    const bool round = kinds[1] == ShapeKind::Circle;
    const std::string owner =
        fmt::format("the {}{}'s", kinds[0] == kinds[1] ? "second " : "", round ? "circle" : "rectangle");

    // When the sides differ, the corners only follow from them.
    const auto sidesGive = [&](std::optional<size_t> PlaceAnswers::*answer) {
        return std::any_of(kSidePlaces.begin(), kSidePlaces.end(),
                           [&](size_t place) { return (answers[place].*answer).has_value(); });
    };
    const bool sidesDiffer = sidesGive(&PlaceAnswers::hit) && sidesGive(&PlaceAnswers::miss);

    std::string text;
    const auto addClause = [&](std::string_view answer, bool hit, bool miss) {
        std::string places = placesAnswering(answers, kSidePlaces, round ? "side" : "edge", hit, miss);
        const std::string corners = placesAnswering(answers, kCornerPlaces, round ? "arc" : "corner", hit, miss);
        if (!sidesDiffer && !corners.empty()) places += (places.empty() ? "" : " and ") + corners;
        if (places.empty()) return;
        text +=
            fmt::format("{}{} at {} {}", text.empty() ? "" : ", but ", answer, text.empty() ? owner : "its", places);
    };
    addClause("a hit", true, false);
    addClause("a miss", false, true);
    addClause("sometimes a hit and sometimes a miss", true, true);
    return fmt::format("It mixes the two rules: touching is {}.", text);
}

}  // namespace

size_t placeOfContact(const ShapePair& pair) {
    const Bounds a = core(pair.a);
    const Bounds b = core(pair.b);
    // A circle that is level with a rectangle's edge still touches its side; a flush rectangle touches at the corner.
    const bool flushCounts = usesChecks(testFor(pair.a.kind, pair.b.kind));
    const auto before = [&](double low, double high) { return flushCounts ? low <= high : low < high; };
    const size_t column = before(a.right, b.left) ? 0 : before(b.right, a.left) ? 2 : 1;
    const size_t row = before(a.bottom, b.top) ? 0 : before(b.bottom, a.top) ? 2 : 1;
    return row * 3 + column;
}

TouchingHabit findTouchingHabit(const CodeTask& task, const CaseSet& cases, std::span<const Outcome> outcomes) {
    AnswersByPlace answers;
    for (size_t index = 0; index < outcomes.size(); ++index) {
        if (cases.contacts[index] != Contact::Touching) continue;
        PlaceAnswers& place = answers[placeOfContact(cases.pairs[index])];
        keepEarlier(saysHit(outcomes[index]) ? place.hit : place.miss, index);
    }

    // At an angle, a distance from Math.hypot or a division may be off by its last bit, either way.
    // A rule gives the same answer every time, so answers that vary there are rounding.
    if (!usesChecks(task.test)) {
        for (const size_t place : kCornerPlaces) {
            if (answers[place].hit && answers[place].miss) answers[place] = {};
        }
    }

    TouchingHabit habit;
    for (const PlaceAnswers& place : answers) {
        keepEarlier(habit.firstHit, place.hit);
        keepEarlier(habit.firstMiss, place.miss);
    }
    if (habit.firstHit && habit.firstMiss) {
        habit.rule = CodeReport::Rule::Mixed;
        habit.description = describeMixture(task, answers);
    } else {
        habit.rule = habit.firstHit ? CodeReport::Rule::Hit : CodeReport::Rule::Miss;
        habit.description = fmt::format("It counts touching as a {}.", habit.firstHit ? "hit" : "miss");
    }
    return habit;
}

}  // namespace hitbox
