#include "checker/touching_rule.h"

#include "checker/wording.h"
#include "pairs/pair_test.h"

namespace hitbox {
namespace {

constexpr std::array<Message, 9> kPlaceNames{msg("the top-left corner", "top-left"),
                                             msg("the left and top edges", "top"),
                                             msg("the top-left corner", "top-right"),
                                             msg("the left and top edges", "left"),
                                             Message(),
                                             msg("the left and top edges", "right"),
                                             msg("the top-left corner", "bottom-left"),
                                             msg("the left and top edges", "bottom"),
                                             msg("the top-left corner", "bottom-right")};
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

enum class Habit { Hit, Miss, Both };
enum class OutlinePart { Edge, Corner, Side, Arc };

bool shows(const PlaceAnswers& answers, Habit habit) {
    return answers.hit.has_value() == (habit != Habit::Miss) && answers.miss.has_value() == (habit != Habit::Hit);
}

/// "left and top edges", or just "edges" for all four.
std::string partsInWords(OutlinePart part, const std::vector<std::string>& names) {
    const size_t count = names.size();
    const bool all = count == kSidePlaces.size();
    switch (part) {
        case OutlinePart::Edge: return all ? tr("edges") : trn("{1} edge", "{1} edges", count, allOf(names));
        case OutlinePart::Corner: return all ? tr("corners") : trn("{1} corner", "{1} corners", count, allOf(names));
        case OutlinePart::Side: return all ? tr("sides") : trn("{1} side", "{1} sides", count, allOf(names));
        case OutlinePart::Arc: break;
    }
    return all ? tr("arcs") : trn("{1} arc", "{1} arcs", count, allOf(names));
}

/// Where on the outline of `shape` a function has this habit. Empty if nowhere.
std::string placesInWords(const AnswersByPlace& answers, Habit habit, const Shape& shape) {
    std::vector<std::string> groups;
    const auto addGroup = [&](const std::array<size_t, 4>& places, OutlinePart part) {
        std::vector<std::string> names;
        for (const size_t place : places) {
            if (shows(answers[place], habit)) names.push_back(tr(kPlaceNames[place]));
        }
        if (!names.empty()) groups.push_back(partsInWords(part, names));
    };
    const auto sidesGive = [&](std::optional<size_t> PlaceAnswers::*answer) {
        return std::any_of(kSidePlaces.begin(), kSidePlaces.end(),
                           [&](size_t place) { return (answers[place].*answer).has_value(); });
    };
    addGroup(kSidePlaces, isRound(shape) ? OutlinePart::Side : OutlinePart::Edge);
    // When the sides differ, the corners only follow from them.
    if (!sidesGive(&PlaceAnswers::hit) || !sidesGive(&PlaceAnswers::miss))
        addGroup(kCornerPlaces, isRound(shape) ? OutlinePart::Arc : OutlinePart::Corner);
    return allOf(groups);
}

/// Takes the places of a hit, of a miss and of both. A mixture has two of these, or the last.
Message mixtureSentence(const std::array<std::string, 3>& places) {
    const auto& [hits, misses, both] = places;
    if (both.empty()) return msg("It mixes the two rules: touching is a hit at {0}, but a miss at {1}.");
    if (hits.empty() && misses.empty())
        return msg("It mixes the two rules: touching is sometimes a hit and sometimes a miss at {2}.");
    if (misses.empty())
        return msg(
            "It mixes the two rules: touching is a hit at {0}, but sometimes a hit and sometimes a miss at {2}.");
    if (hits.empty())
        return msg(
            "It mixes the two rules: touching is a miss at {1}, but sometimes a hit and sometimes a miss at {2}.");
    return msg(
        "It mixes the two rules: touching is a hit at {0}, but a miss at {1}, but sometimes a hit and sometimes a "
        "miss at {2}.");
}

std::string describeMixture(std::span<const ContactPlace> named, const AnswersByPlace& answers) {
    std::array<std::string, 3> places;
    for (const Habit habit : {Habit::Hit, Habit::Miss, Habit::Both}) {
        std::vector<std::string> names;
        for (size_t place = 0; place < named.size(); ++place) {
            if (shows(answers[place], habit)) names.push_back(tr(named[place].name));
        }
        places[static_cast<size_t>(habit)] = allOf(names);
    }
    return tr(mixtureSentence(places), places[0], places[1], places[2]);
}

bool mayRoundAt(const PairTest& test, size_t place) {
    const std::span<const ContactPlace> named = test.contactPlaces();
    if (!named.empty()) return place < named.size() && named[place].mayRound;
    return test.mayRoundAtCorners() &&
           std::find(kCornerPlaces.begin(), kCornerPlaces.end(), place) != kCornerPlaces.end();
}

std::string describeMixture(const CodeTask& task, const AnswersByPlace& answers) {
    if (!task.test->contactPlaces().empty()) return describeMixture(task.test->contactPlaces(), answers);
    const Shape& shape = task.example.b;
    const KindSentences& sentences = sentencesOf(shape);
    Message whose = areSameKind(task.example.a, shape) ? sentences.partsOfSecond : sentences.partsOfIt;
    std::array<std::string, 3> places;
    for (const Habit habit : {Habit::Hit, Habit::Miss, Habit::Both}) {
        const std::string parts = placesInWords(answers, habit, shape);
        if (parts.empty()) continue;
        places[static_cast<size_t>(habit)] = tr(whose, parts);
        whose = msg("its {}");
    }
    return tr(mixtureSentence(places), places[0], places[1], places[2]);
}

}  // namespace

TouchingHabit findTouchingHabit(const CodeTask& task, const CaseSet& cases, std::span<const Outcome> outcomes) {
    AnswersByPlace answers;
    for (size_t index = 0; index < outcomes.size(); ++index) {
        if (cases.contacts[index] != Contact::Touching) continue;
        PlaceAnswers& place = answers[task.test->placeOfContact(cases.pairs[index])];
        keepEarlier(saysHit(outcomes[index]) ? place.hit : place.miss, index);
    }

    // At an angle, a distance from Math.hypot or a division may be off by its last bit, either way.
    // A rule gives the same answer every time, so answers that vary there are rounding.
    for (size_t place = 0; place < answers.size(); ++place) {
        if (answers[place].hit && answers[place].miss && mayRoundAt(*task.test, place)) answers[place] = {};
    }

    TouchingHabit habit;
    for (const PlaceAnswers& place : answers) {
        keepEarlier(habit.firstHit, place.hit);
        keepEarlier(habit.firstMiss, place.miss);
    }
    if (habit.firstHit && habit.firstMiss) {
        habit.rule = CodeReport::Rule::Mixed;
        habit.description = describeMixture(task, answers);
    } else if (!habit.firstHit && !habit.firstMiss) {
        habit.rule = CodeReport::Rule::Unknown;
        habit.description = tr("Where the shapes only touch, rounding decides its answer.");
    } else {
        habit.rule = habit.firstHit ? CodeReport::Rule::Hit : CodeReport::Rule::Miss;
        habit.description = habit.firstHit ? tr("It counts touching as a hit.") : tr("It counts touching as a miss.");
    }
    return habit;
}

}  // namespace hitbox
