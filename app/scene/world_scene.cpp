#include "scene/world_scene.h"

#include "base/number.h"
#include "base/text.h"

namespace hitbox {
namespace {

std::string roundedPair(Vec2 value) {
    return fmt::format("({}, {})", roundedNumber(value.x, 6), roundedNumber(value.y, 6));
}

std::string jsonPair(Vec2 value) {
    return fmt::format("[{},{}]", exactNumber(value.x), exactNumber(value.y));
}

std::string contactAsJson(const WorldContact& contact) {
    const std::string met = contact.other ? fmt::format(R"("other":{})", *contact.other + 1)
                                          : fmt::format(R"("tile":[{},{}])", contact.tile.column, contact.tile.row);
    const std::string depth = contact.depth > 0 ? R"(,"depth":)" + exactNumber(contact.depth) : "";
    return fmt::format(R"({{"shape":{},{},"response":"{}","time":{},"normal":{},"point":{}{}}})", contact.shape + 1,
                       met, kContactKindNames[static_cast<size_t>(contact.kind)], exactNumber(contact.time),
                       jsonPair(contact.normal), jsonPair(contact.point), depth);
}

std::string bodyAsJson(const World& world, size_t index, const BodyState& body) {
    constexpr std::array kTroubles{"", R"(,"wedged":true)", R"(,"cut_short":true)", R"(,"not_a_number":true)"};
    const Vec2 at = world.shownPosition(index, body.position);
    return fmt::format(R"({{"x":{},"y":{},"velocity":{}{}{}}})", exactNumber(at.x), exactNumber(at.y),
                       jsonPair(body.velocity), body.gone ? R"(,"gone":true)" : "",
                       kTroubles[static_cast<size_t>(body.trouble)]);
}

}  // namespace

World worldOf(const Scene& scene) {
    std::vector<WorldShape> shapes;
    shapes.reserve(scene.shapes.size());
    for (const SceneShape& entry : scene.shapes) shapes.push_back({entry.shape, entry.body});
    return {std::move(shapes), scene.world.value_or(WorldSettings()), scene.touching};
}

std::string nameInWorld(const Scene& scene, size_t index) {
    return scene.shapes[index].name.empty() ? fmt::format("#{}", index + 1) : scene.shapes[index].name;
}

std::string contactInWords(const Scene& scene, const WorldContact& contact) {
    constexpr std::array kSentences{msg("{} stops at {}"),
                                    msg("{} slides along {}"),
                                    msg("{} bounces off {}"),
                                    msg("{} crosses {}"),
                                    msg("{} and {} bounce off each other"),
                                    msg("{} is freed from inside {}")};
    const std::string met =
        contact.other ? nameInWorld(scene, *contact.other) : tr("tile {}, {}", contact.tile.column, contact.tile.row);
    return tr(kSentences[static_cast<size_t>(contact.kind)], nameInWorld(scene, contact.shape), met);
}

std::string troubleInWords(const Scene& scene, size_t index, Trouble trouble) {
    constexpr std::array kSentences{Message(), msg("{} is wedged: there is no room for it to move."),
                                    msg("{} has too many contacts for one step, and waits for the next."),
                                    msg("{} is lost: 0 / 0 made its position NaN.")};
    return tr(kSentences[static_cast<size_t>(trouble)], nameInWorld(scene, index));
}

std::string stepAsText(const Scene& scene, const World& world, const WorldState& state) {
    std::string text = tr("Step {}", state.step) + '\n';
    const auto line = [&](const std::string& words) { text += "  " + oneLine(words) + '\n'; };
    for (const WorldContact& contact : state.contacts) {
        line(tr("t = {}: {}, with normal {}.", roundedNumber(contact.time, 6), contactInWords(scene, contact),
                roundedPair(contact.normal)));
    }
    for (const size_t index : world.movers()) {
        const BodyState& body = state.bodies[index];
        if (body.trouble != Trouble::None) line(troubleInWords(scene, index, body.trouble));
        if (body.gone) continue;
        line(tr("{} is at {} with velocity {}.", nameInWorld(scene, index),
                roundedPair(world.shownPosition(index, body.position)), roundedPair(body.velocity)));
    }
    if (state.vanishedCount > 0)
        line(trn("{} shape has vanished.", "{} shapes have vanished.", static_cast<size_t>(state.vanishedCount)));
    return text;
}

std::string stepAsJson(const World& world, const WorldState& state) {
    // No user's text goes in, and a hundred thousand lines are worth writing directly.
    std::string json = fmt::format(R"({{"step":{},"shapes":[)", state.step);
    for (size_t index = 0; index < state.bodies.size(); ++index)
        json += (index == 0 ? "" : ",") + bodyAsJson(world, index, state.bodies[index]);
    json += R"(],"contacts":[)";
    for (const WorldContact& contact : state.contacts)
        json += (&contact == state.contacts.data() ? "" : ",") + contactAsJson(contact);
    return json + "]}\n";
}

}  // namespace hitbox
