// The values of a world at the step on show.
#include "base/number.h"
#include "course/facts.h"

namespace hitbox {
namespace {

/// One that has just begun comes before one that goes on.
const WorldContact* contactOf(const WorldState& state, size_t shape) {
    const WorldContact* found = nullptr;
    for (const WorldContact& contact : state.contacts) {
        const bool involved = contact.shape == shape || contact.other == shape;
        if (involved && (!found || (contact.fresh && !found->fresh))) found = &contact;
    }
    return found;
}

void addContactFacts(Facts& facts, const std::string& prefix, const WorldState& state, size_t shape) {
    const WorldContact* found = contactOf(state, shape);
    const WorldContact contact = found ? *found : WorldContact();
    const Vec2 normal = contact.shape == shape ? contact.normal : -contact.normal;
    facts.insert(facts.end(), {{prefix + "contact", found != nullptr},
                               {prefix + "normal.x", tidy(normal.x)},
                               {prefix + "normal.y", tidy(normal.y)},
                               {prefix + "time", tidy(contact.time)},
                               {prefix + "depth", tidy(contact.depth)}});
}

void addBodyFacts(Facts& facts, const std::string& prefix, const Timeline& timeline, size_t index) {
    const World& world = timeline.world();
    const BodyState& body = timeline.state().bodies[index];
    const Shape shape = world.body(index).moves() ? world.shapeAt(index, body.position) : world.shape(index);
    const size_t first = facts.size();
    addShapeFacts(facts, prefix, shape);
    // A sweep ends within rounding of a wall, and a goal asks for the wall itself.
    for (Fact& fact : std::span(facts).subspan(first)) {
        if (double* number = std::get_if<double>(&fact.value)) *number = tidy(*number);
    }
    facts.insert(facts.end(),
                 {{prefix + "contacts", static_cast<double>(body.contactCount)}, {prefix + "gone", body.gone}});
    const std::optional<Response> response = world.body(index).response;
    if (!response) return;
    const Vec2 tiles = position(shape) / world.settings().tiles.size;
    facts.insert(facts.end(), {{prefix + "vx", tidy(body.velocity.x)},
                               {prefix + "vy", tidy(body.velocity.y)},
                               {prefix + "speed", tidy(length(body.velocity))},
                               {prefix + "response", std::string(nameOf(*response))},
                               {prefix + "grounded", body.grounded},
                               {prefix + "wedged", body.trouble == Trouble::Wedged},
                               {prefix + "column", std::floor(tidy(tiles.x))},
                               {prefix + "row", std::floor(tidy(tiles.y))}});
    addContactFacts(facts, prefix, timeline.state(), index);
}

bool asksAbout(const Goal& goal, const std::string& prefix) {
    return std::any_of(goal.begin(), goal.end(), [&](const Condition& condition) {
        return condition.fact.starts_with(prefix) || condition.otherFact.starts_with(prefix);
    });
}

/// With a goal, it leaves out the shapes that the goal does not ask about.
Facts factsOfStep(const Scene& scene, const WorldPlayer& player, const Goal* goal) {
    const Timeline& timeline = player.timelines().front();
    const WorldState& state = timeline.state();
    const auto vanishing = std::count_if(scene.shapes.begin(), scene.shapes.end(),
                                         [](const SceneShape& entry) { return entry.body.vanishes; });
    Facts facts{{"contacts", static_cast<double>(state.contactCount)},
                {"vanished", static_cast<double>(state.vanishedCount)},
                {"left", static_cast<double>(vanishing - state.vanishedCount)}};
    addContactFacts(facts, "", state, firstMover(scene));
    const auto add = [&](const std::string& prefix, size_t index) {
        if (!goal || asksAbout(*goal, prefix)) addBodyFacts(facts, prefix, timeline, index);
    };
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const std::string& name = scene.shapes[index].name;
        if (index == scene.a || index == scene.b) add(valuePrefixOf(scene, index) + ".", index);
        if (!name.empty()) add(asValueName(name) + ".", index);
    }
    for (Fact& fact : facts) fact.givesVerdictAway = state.step > 0;
    facts.insert(facts.end(), {{"step", static_cast<double>(state.step)},
                               {"over", timeline.over()},
                               {"method", std::string(nameOf(timeline.method()))}});
    return facts;
}

}  // namespace

Facts worldFacts(const Scene& scene, const WorldPlayer& player) {
    return factsOfStep(scene, player, nullptr);
}

bool isMet(const Goal& goal, const Scene& scene, const WorldPlayer& player) {
    return isMet(goal, factsOfStep(scene, player, &goal));
}

}  // namespace hitbox
