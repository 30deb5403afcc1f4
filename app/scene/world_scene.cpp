#include "scene/world_scene.h"

#include "base/number.h"
#include "base/random.h"
#include "base/text.h"
#include "scene/editing.h"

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

/// Walls that keep whatever is within `area` in sight. There are none if a map, which starts at (0, 0), has no room.
TileMap tilesAround(const Bounds& area) {
    const double far = std::max({area.right, area.bottom, 1.0});
    const double size = std::pow(10, std::floor(std::log10(far / 8)));
    if (std::min(area.left, area.top) < size) return {};
    const TilePlace last{static_cast<int>(area.right / size) + 3, static_cast<int>(area.bottom / size) + 3};
    TileMap tiles{size};
    for (int column = 0; column <= last.column; ++column) {
        for (const int row : {0, last.row}) tiles.paint({column, row}, Tile::Solid);
    }
    for (int row = 0; row <= last.row; ++row) {
        for (const int column : {0, last.column}) tiles.paint({column, row}, Tile::Solid);
    }
    return tiles;
}

void setCrowdMoving(Scene& scene) {
    Random random(scene.shapes.size());
    const Bounds room = extent(scene).grown(1);
    const double grain = std::pow(10, std::round(std::log10(length(room.size()) / 10'000)));
    for (SceneShape& entry : scene.shapes) {
        const Vec2 velocity{tidy(random.between(-10, 10) * grain), tidy(random.between(-10, 10) * grain)};
        entry.body = {Response::Bounce, velocity};
    }
    for (const Bounds& wall :
         {Bounds{room.left, room.top, room.right, room.top}, Bounds{room.left, room.bottom, room.right, room.bottom},
          Bounds{room.left, room.top, room.left, room.bottom}, Bounds{room.right, room.top, room.right, room.bottom}})
        addShape(scene, {makeRect(wall.left, wall.top, wall.width(), wall.height())});
}

}  // namespace

World worldOf(const Scene& scene) {
    std::vector<WorldShape> shapes;
    shapes.reserve(scene.shapes.size());
    for (const SceneShape& entry : scene.shapes) shapes.push_back({entry.shape, entry.body});
    return {std::move(shapes), scene.world.value_or(WorldSettings()), scene.touching};
}

void makeWorld(Scene& scene) {
    scene.world = WorldSettings();
    scene.compare = nullptr;
    scene.cure = Cure::None;
    const std::optional<Throw> thrown = std::exchange(scene.motion, std::nullopt);
    if (std::exchange(scene.crowd, std::nullopt)) return setCrowdMoving(scene);
    if (!scene.hasPair()) return;
    scene.world->tiles = tilesAround(extent(scene));
    constexpr double kStepsToArrive = 50;
    const Vec2 toward = (centre(scene.shapeB()) - centre(scene.shapeA())) / kStepsToArrive;
    const double perUnit = length(toward) >= 1 ? 2 : 100;
    const Vec2 rounded = Vec2{std::round(toward.x * perUnit), std::round(toward.y * perUnit)} / perUnit;
    scene.shapes[scene.a].body = {Response::Bounce, thrown ? thrown->velocity : rounded};
}

void unmakeWorld(Scene& scene) {
    scene.world.reset();
    for (SceneShape& entry : scene.shapes) entry.body = {};
}

std::string describeStep(const Scene& scene, const WorldState& state) {
    constexpr size_t kMostSentences = 3;
    std::vector<std::string> sentences;
    for (size_t index = 0; index < state.bodies.size() && sentences.size() < kMostSentences; ++index) {
        if (state.bodies[index].trouble != Trouble::None)
            sentences.push_back(troubleInWords(scene, index, state.bodies[index].trouble));
    }
    for (const WorldContact& contact : state.contacts) {
        if (sentences.size() == kMostSentences) break;
        sentences.push_back(tr("At t = {}, {}.", roundedNumber(contact.time, 3), contactInWords(scene, contact)));
    }
    if (sentences.empty()) return state.step == 0 ? tr("Nothing has moved yet.") : tr("No contact in this step.");
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string contactInWords(const Scene& scene, const WorldContact& contact) {
    constexpr std::array kSentences{msg("{} stops at {}"),
                                    msg("{} slides along {}"),
                                    msg("{} bounces off {}"),
                                    msg("{} crosses {}"),
                                    msg("{} and {} bounce off each other"),
                                    msg("{} is freed from inside {}")};
    const std::string met =
        contact.other ? scene.nameOf(*contact.other) : tr("tile {}, {}", contact.tile.column, contact.tile.row);
    return tr(kSentences[static_cast<size_t>(contact.kind)], scene.nameOf(contact.shape), met);
}

std::string troubleInWords(const Scene& scene, size_t index, Trouble trouble) {
    constexpr std::array kSentences{Message(), msg("{} is wedged: there is no room for it to move."),
                                    msg("{} has too many contacts for one step, and waits for the next."),
                                    msg("{} is lost: 0 / 0 made its position NaN.")};
    return tr(kSentences[static_cast<size_t>(trouble)], scene.nameOf(index));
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
        line(tr("{} is at {} with velocity {}.", scene.nameOf(index),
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
