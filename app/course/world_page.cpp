#include "course/world_page.h"

#include "base/number.h"
#include "base/text.h"
#include "base/typography.h"
#include "course/facts.h"
#include "scene/scene_file.h"
#include "scene/shape_text.h"

namespace hitbox {
namespace {

constexpr int kLongestWaitForAContact = 600;

template <class Choice>
Choice worldWord(std::string_view word, std::span<const std::string_view> names) {
    if (const auto index = indexOfName(trimmed(word), names)) return static_cast<Choice>(*index);
    throw InputError(withNameAdvice(tr("unknown word {}", inQuotes(trimmed(word))), trimmed(word), names));
}

template <class Choice>
bool isAmong(const std::vector<Choice>& choices, const Choice& choice) {
    return std::find(choices.begin(), choices.end(), choice) != choices.end();
}

template <class Choice>
std::vector<Choice> choicesOn(const TomlField& front, std::string_view key, std::span<const std::string_view> names,
                              Choice atTheStart) {
    std::vector<Choice> choices;
    for (const TomlField& item : front.itemsOf(key)) {
        if (const auto choice = static_cast<Choice>(item.oneOf(names)); !isAmong(choices, choice))
            choices.push_back(choice);
    }
    if (!choices.empty() && !isAmong(choices, atTheStart)) choices.insert(choices.begin(), atTheStart);
    return choices;
}

int stepsWritten(std::string_view text) {
    const double number = parseNumber(text).value_or(-1);
    if (number < 0 || number > kMostScriptedSteps || number != std::floor(number))
        throw InputError(tr("{} must be a whole number from 0 to {}", inQuotes(text), kMostScriptedSteps));
    return static_cast<int>(number);
}

size_t worldShape(const Scene& scene, std::string_view name) {
    if (const auto shape = findShape(scene, trimmed(name))) return *shape;
    throw InputError(tr("there is no shape called {}; use a, b or a shape's name", inQuotes(trimmed(name))));
}

WorldMove moveUntil(const Scene& scene, std::string_view place) {
    if (parseNumber(place)) return {WorldMove::Kind::ToStep, stepsWritten(place)};
    enum class Place { Contact, Start, End };
    constexpr std::array<std::string_view, 3> kPlaces{"contact", "start", "end"};
    const auto named = worldWord<Place>(place, kPlaces);
    if (named == Place::Contact) return {WorldMove::Kind::ToContact, kLongestWaitForAContact};
    if (named == Place::Start) return {WorldMove::Kind::ToStep, 0};
    const std::optional<int> last = scene.world ? scene.world->stopAfter : std::nullopt;
    if (!last) throw InputError(tr("this world has no end: give a number of steps, or set stop_after under [world]"));
    return {WorldMove::Kind::ToStep, *last};
}

Steer arrowsWritten(std::string_view text) {
    constexpr std::array<std::string_view, 6> kArrows{"wait", "left", "right", "up", "down", "jump"};
    constexpr std::array<Steer, kArrows.size()> kWays{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, -1}}};
    Steer held;
    for (const std::string_view word : split(text, '+')) {
        const Steer way = kWays[worldWord<size_t>(word, kArrows)];
        if (way.x != 0) held.x = way.x;
        if (way.y != 0) held.y = way.y;
    }
    return held;
}

void readSolvingChoice(std::string_view key, std::string_view value, const Page& page, Scene& scene) {
    if (const auto shape = findShape(scene, key)) {
        if (!page.staging.rights.allows(*shape))
            throw InputError(tr("the solution moves {}, but the learner cannot: add it to 'movable'", inQuotes(key)));
        scene.shapes[*shape].shape = placedAt(scene.shapes[*shape].shape, parseVector(value, tr("a place")));
        return;
    }
    const WorldChange change = readWorldChange(scene, key, value);
    const WorldControls& controls = page.controls;
    const bool offered = change.response
                             ? change.shape == firstMover(scene) && isAmong(controls.responses, *change.response)
                             : change.methods.size() == 1 && isAmong(controls.methods, change.methods.front());
    if (!offered)
        throw InputError(
            tr("the solution chooses {}, which is not among the page's 'methods' or 'responses'", inQuotes(value)));
    change.applyTo(scene);
}

}  // namespace

void refuseWorldKeys(const TomlField& front) {
    for (const std::string_view key : {"movable", "responses", "watch"}) {
        if (const TomlField* field = front.find(key)) field->fail(tr("{} needs a [world] on the page", inQuotes(key)));
    }
}

void readWorldStaging(const TomlField& front, Page& page) {
    const Scene& scene = page.scene;
    const TomlField& where = front.find("world") ? front.need("world") : front.need("number");
    if (page.format < kFirstFormatWithWorlds) where.fail(tr("a world needs format = 3"));
    const size_t mover = firstMover(scene);
    if (mover == scene.shapes.size()) where.fail(tr("nothing in this world moves: give a shape a 'response'"));
    if (const TomlField* locked = front.find("locked"))
        locked->fail(tr("a world's shapes are all locked, but for those in 'movable'"));
    for (const std::string_view key : {"game", "crowd", "throw", "cure", "compare", "checks", "resize", "corners",
                                       "turn", "swing", "axis", "origin_moves"}) {
        if (const TomlField* field = front.find(key))
            field->fail(tr("a page with a world cannot have {}", inQuotes(key)));
    }

    Staging& staging = page.staging;
    staging.overlays = {};
    staging.parts.reset();
    staging.showsContacts = false;
    for (const TomlField& item : front.itemsOf("show")) {
        if (item.oneOf(kWorldPartNames) == 0) {
            staging.showsContacts = true;
        } else {
            staging.show(Part::Code, true);
        }
    }
    staging.rights = {.resize = false, .corners = false, .cornerCount = false};
    std::vector<size_t> movable;
    for (const TomlField& name : front.itemsOf("movable")) movable.push_back(shapeNamed(name, name.text(), scene));
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        if (!isAmong(movable, index)) staging.rights.locked.push_back(index);
    }

    page.controls.hasMovable = !movable.empty();
    const Performance start = perform(page, scene, {});
    page.controls.methods = choicesOn(front, "methods", kMethodNames, start.world.timelines().front().method());
    page.controls.responses =
        choicesOn(front, "responses", kResponseNames, scene.shapes[mover].body.response.value_or(Response::Stop));
    const Facts facts = worldFacts(scene, start.world);
    for (const TomlField& item : front.itemsOf("watch")) {
        const Fact* fact = findFact(facts, asValueName(item.text()));
        if (!fact) item.fail(unknownFact(facts, item.text()));
        if (!isAmong(page.controls.watched, fact->name)) page.controls.watched.push_back(fact->name);
    }
}

WorldChange readWorldChange(const Scene& scene, std::string_view key, std::string_view value) {
    enum class Setting { OfMethod, OfResponse, OfVelocity };
    constexpr std::array<std::string_view, 3> kSettings{"method", "response", "velocity"};
    const size_t dot = key.rfind('.');
    const bool named = dot != std::string_view::npos;
    WorldChange change{.shape = named ? worldShape(scene, key.substr(0, dot)) : firstMover(scene)};
    const auto setting = worldWord<Setting>(named ? key.substr(dot + 1) : key, kSettings);
    if (setting == Setting::OfResponse) change.response = worldWord<Response>(value, kResponseNames);
    if (setting == Setting::OfVelocity) change.velocity = parseVector(value, tr("a velocity"));
    if (setting != Setting::OfMethod) return change;
    const std::string list = replaced(lowerCase(value), " and ", ",");
    for (const std::string_view name : split(list, ',')) {
        if (const auto method = worldWord<Method>(name, kMethodNames); !isAmong(change.methods, method))
            change.methods.push_back(method);
    }
    if (change.methods.size() > kMostMethodsSideBySide)
        throw InputError(tr("'method' takes one name, or up to {} to show side by side", kMostMethodsSideBySide));
    return change;
}

WorldMove readWorldMove(const Scene& scene, std::string_view text) {
    const std::string plain(trimmed(lowerCase(withPlainPunctuation(text))));
    const std::vector<std::string_view> parts = words(plain);
    if (parts.size() == 2 && parts[0] == "to") return moveUntil(scene, parts[1]);
    constexpr std::string_view kFollow = "follow ";
    const bool follows = parts.size() > 2 && plain.starts_with(kFollow);
    if (!follows && parts.size() != 2)
        throw InputError(
            tr(R"(write a move such as "right 60", "right+jump 5", "wait 30", "follow ball 200" or "to contact")"));
    WorldMove move{follows ? WorldMove::Kind::Follow : WorldMove::Kind::Hold, stepsWritten(parts.back())};
    if (follows) {
        move.followed =
            worldShape(scene, plain.substr(kFollow.size(), plain.size() - kFollow.size() - parts.back().size()));
    } else {
        move.steer = arrowsWritten(parts[0]);
    }
    const auto isSteered = [](const SceneShape& entry) { return entry.body.isSteered(); };
    if ((follows || move.steer != Steer()) && std::none_of(scene.shapes.begin(), scene.shapes.end(), isSteered))
        throw InputError(tr("the arrows move nothing here: give a shape a 'steer'"));
    return move;
}

void checkLengthOf(const std::vector<WorldMove>& moves, const Scene& scene) {
    constexpr size_t kMostShapeSteps = 1'000'000;
    const size_t most = std::min<size_t>(kMostScriptedSteps, kMostShapeSteps / scene.shapes.size());
    size_t steps = 0;
    for (const WorldMove& move : moves) steps += static_cast<size_t>(move.steps);
    if (steps > most)
        throw InputError(tr("a page may play this world for {} steps at most; a wait for a contact counts as {}", most,
                            kLongestWaitForAContact));
}

void readWorldSolution(const TomlField& list, const Page& page, Task& task) {
    for (const TomlField& item : list.items()) {
        const std::string text = withPlainPunctuation(item.text());
        const std::vector<std::string_view> sides = split(text, '=');
        try {
            if (sides.size() == 2) {
                if (!task.solvingPlay.empty())
                    throw InputError(tr("a choice starts the world again, so put it before the moves"));
                readSolvingChoice(trimmed(sides[0]), trimmed(sides[1]), page, task.solvedScene);
                continue;
            }
            task.solvingPlay.push_back(readWorldMove(page.scene, text));
            task.solvingPlay.back().endsAtGoal = true;
            checkLengthOf(task.solvingPlay, page.scene);
        } catch (const InputError& error) {
            item.fail(error.problem().cause);
        }
    }
}

}  // namespace hitbox
