#include "course/fresh_task.h"

#include <numeric>

#include "base/message.h"
#include "base/number.h"
#include "base/random.h"
#include "course/facts.h"
#include "course/quoted_numbers.h"
#include "scene/form_editing.h"

namespace hitbox {
namespace {

/// Scaling keeps a scene's story, such as what touches what and which corner is nearest, and so does a mirror.
struct SceneVariation {
    int tenths = 10;  ///< The scale.
    bool mirrored = false;

    double scaled(double value) const { return value * tenths / 10; }
    Vec2 scaled(Vec2 value) const { return {scaled(value.x), scaled(value.y)}; }
};

// Those first under which the new answer is hardest to guess from the old.
constexpr std::array<SceneVariation, 6> kForNumbers{{{13}, {7}, {15}, {30}, {20}, {40}}};
constexpr std::array<SceneVariation, 4> kForArranging{{{10, true}, {20, true}, {20}, {30}}};

/// A whole number must stay whole. A decimal that doubles cannot hold is there for its rounding, which would change.
bool scalesNeatly(double value, const SceneVariation& variation) {
    constexpr double kFinestFraction = 8;
    const double scaled = variation.scaled(value);
    if (std::abs(scaled) > kMaxCoordinate) return false;
    return std::fmod(scaled, 1) == 0 || (variation.tenths % 10 == 0 && std::fmod(value * kFinestFraction, 1) == 0);
}

bool scaleShape(SceneShape& entry, const SceneVariation& variation) {
    for (const ShapeField& field : fieldsOf(entry.shape)) {
        if (field.role == ShapeField::Role::Angle) continue;
        double& number = numberIn(entry.shape, field);
        if (!scalesNeatly(number, variation)) return false;
        number = variation.scaled(number);
    }
    if (entry.picture) {
        entry.picture->offset = variation.scaled(entry.picture->offset);
        entry.picture->size = variation.scaled(entry.picture->size);
    }
    return true;
}

/// Each x becomes `span` - x.
void mirrorShape(SceneShape& entry, double span) {
    const Shape before = entry.shape;
    if (hasOrigin(before)) {
        const Shape turned = turnedTo(before, 0 - angleOf(before).value_or(0));
        entry.shape = moved(turned, Vec2{span - centre(before).x, centre(before).y} - centre(turned));
    } else {
        const Vec2 start = position(before);
        const std::vector<Vec2> corners = cornersOf(before);
        for (size_t index = 1; index < corners.size(); ++index)
            entry.shape = withCornerAt(entry.shape, index, {2 * start.x - corners[index].x, corners[index].y});
        entry.shape = placedAt(entry.shape, {span - start.x, start.y});
    }
    if (!entry.picture) return;
    const Bounds frame = entry.picture->frameOn(before);
    entry.picture->placeOn(entry.shape, {span - frame.right, frame.top});
    entry.picture->flipped = !entry.picture->flipped;
}

/// `start` says where the mirror stands, so that a task and its solution get the same one.
std::optional<Scene> variedScene(Scene scene, const SceneVariation& variation, const Scene& start) {
    const Bounds room = extent(start);
    for (SceneShape& entry : scene.shapes) {
        // Its origin and its picture would be left at numbers that no drag gives.
        if (variation.mirrored && isTurned(entry.shape)) return std::nullopt;
        if (variation.mirrored) mirrorShape(entry, std::round(room.left + room.right));
        if (!scaleShape(entry, variation)) return std::nullopt;
    }
    if (scene.motion) scene.motion->velocity = variation.scaled(scene.motion->velocity);
    return scene;
}

std::optional<double> numberNamed(const Facts& facts, std::string_view name) {
    const Fact* fact = findFact(facts, name);
    const double* number = fact ? std::get_if<double>(&fact->value) : nullptr;
    return number ? std::optional(*number) : std::nullopt;
}

/// A quoted number is taken for the values that equal it, so it is known only if they all change alike.
NumberChanges changesBetween(const Facts& before, const Facts& after) {
    constexpr double kLargestPlainCount = 4;  // As in "check 3" and "divide by 2".
    NumberChanges changes{{0, 0}};
    std::set<double> doubtful;
    for (const Fact& fact : before) {
        const double* was = std::get_if<double>(&fact.value);
        const std::optional<double> now = numberNamed(after, fact.name);
        if (!was || !now || !std::isfinite(*was) || std::abs(*was) <= kLargestPlainCount) continue;
        if (changes.emplace(*was, *now).first->second != *now) doubtful.insert(*was);
    }
    for (const double number : doubtful) changes.erase(number);
    return changes;
}

/// The page as it stands at its task, without the dialogue. Nothing if the task draws on the canvas.
std::optional<Page> taskAlone(const Page& page) {
    Page alone = page;
    alone.dialogue = {};
    alone.directions.clear();
    alone.inPython.reset();
    for (const Direction& direction : page.directions) {
        if (direction.turn != turnOfTask(page)) continue;
        if (std::holds_alternative<Drawing>(direction.action)) return std::nullopt;
        if (std::holds_alternative<PointAt>(direction.action))
            alone.directions.push_back({1, direction.line, direction.action});
    }
    Tableau tableau = tableauAt(page, turnOfTask(page));
    // An earlier turn's drawings may be what is to be aimed at.
    if (page.task->kind == TaskKind::Arrange && !tableau.staging.drawings.empty()) return std::nullopt;
    alone.scene = std::move(tableau.scene);
    alone.staging = std::move(tableau.staging);
    alone.staging.drawings.clear();
    alone.staging.frame.reset();
    return alone;
}

/// Keeps what is still true. False if the prompt is not.
bool requoteTask(Task& task, const SceneChange& change) {
    const std::optional<Prose> prompt = requoted(task.prompt, change);
    if (!prompt) return false;
    task.prompt = *prompt;
    for (const Prose& hint : std::exchange(task.hints, {})) {
        if (const std::optional<Prose> kept = requoted(hint, change)) task.hints.push_back(*kept);
    }
    task.wrong = requoted(task.wrong, change).value_or(plainProse(tr(kUsualReplyToNumber)));
    // These work the old numbers through, and speak of what else the dialogue has said.
    task.success.clear();
    task.replies.clear();
    return true;
}

std::optional<Page> freshQuestion(Page page, const Scene& scene, const NumberChanges& changes) {
    Task& task = *page.task;
    const std::optional<double> answer = numberNamed(sceneFacts(scene), task.answerName);
    if (!answer || !std::isfinite(*answer) || std::abs(*answer - task.rightOption().value) < 1) return std::nullopt;
    if (!requoteTask(task, {changes})) return std::nullopt;
    task.options = {{plainProse(roundedNumber(*answer, 4)), *answer, true}};
    page.scene = task.solvedScene = scene;
    return page;
}

/// Whether the goal's own numbers still mean what they did: "5 fences" do, and "x == 40" does not.
bool goalCarriesOver(const Goal& goal, const Facts& solved, const Facts& freshlySolved, bool mirrored) {
    return isMet(goal, freshlySolved) && std::all_of(goal.begin(), goal.end(), [&](const Condition& condition) {
               const double* literal = std::get_if<double>(&condition.value);
               if (!literal || !condition.otherFact.empty() || (*literal == 0 && !mirrored)) return true;
               return numberNamed(solved, condition.fact) == numberNamed(freshlySolved, condition.fact);
           });
}

std::optional<Page> freshArrangement(Page page, const SceneVariation& variation) {
    Task& task = *page.task;
    const std::optional<Scene> start = variedScene(page.scene, variation, page.scene);
    const std::optional<Scene> solved = variedScene(task.solvedScene, variation, page.scene);
    if (!start || !solved || isMet(task.goal, sceneFacts(*start))) return std::nullopt;
    if (!goalCarriesOver(task.goal, sceneFacts(task.solvedScene), sceneFacts(*solved), variation.mirrored))
        return std::nullopt;

    Scene copied = *solved;
    for (size_t index = 0; index < copied.shapes.size(); ++index) {
        const SceneShape& shown = task.solvedScene.shapes[index];
        if (shown != page.scene.shapes[index]) copied.shapes[index] = shown;
    }
    if (isMet(task.goal, sceneFacts(copied))) return std::nullopt;

    SceneChange change{{{0, 0}}, variation.mirrored};
    for (const Condition& condition : task.goal) {
        if (const double* literal = std::get_if<double>(&condition.value)) change.numbers[*literal] = *literal;
    }
    if (!requoteTask(task, change)) return std::nullopt;
    page.scene = *start;
    task.solvedScene = *solved;
    return page;
}

std::vector<std::optional<Page>> triesAtFreshness(const Page& alone) {
    std::vector<std::optional<Page>> tries;
    const Scene& scene = alone.scene;
    if (alone.task->kind == TaskKind::Arrange) {
        if (scene.crowd || scene.motion) return tries;
        for (const SceneVariation& variation : kForArranging) tries.push_back(freshArrangement(alone, variation));
        return tries;
    }
    const Facts facts = sceneFacts(scene);
    if (numberNamed(facts, alone.task->answerName) != alone.task->rightOption().value) return tries;
    if (scene.crowd) {
        for (const size_t more : {2, 5, 4}) {
            Scene larger = scene;
            CrowdSettings settings = crowdSettingsOf(scene);
            const size_t count = std::exchange(settings.count, std::min(settings.count + more, kMaxShapes));
            applyCrowdSettings(larger, settings);
            tries.push_back(
                freshQuestion(alone, larger, {{static_cast<double>(count), static_cast<double>(settings.count)}}));
        }
        return tries;
    }
    for (const SceneVariation& variation : kForNumbers) {
        if (const std::optional<Scene> varied = variedScene(scene, variation, scene))
            tries.push_back(freshQuestion(alone, *varied, changesBetween(facts, sceneFacts(*varied))));
    }
    return tries;
}

}  // namespace

std::vector<Page> freshTasks(const Page& page, std::string_view language) {
    if (!page.task || page.game || page.scene.world || !canRequoteIn(language)) return {};
    if (page.task->kind != TaskKind::Arrange && page.task->answerName.empty()) return {};
    const std::optional<Page> alone = taskAlone(page);
    if (!alone) return {};
    std::vector<Page> fresh;
    for (std::optional<Page>& tried : triesAtFreshness(*alone)) {
        if (tried) fresh.push_back(std::move(*tried));
    }
    return fresh;
}

std::vector<size_t> optionOrder(size_t count, int round) {
    std::vector<size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    if (round == 0) return order;
    // Sattolo's shuffle, which leaves nothing in its place.
    Random random(static_cast<uint64_t>(round));
    for (size_t rest = count; rest > 1; --rest) std::swap(order[rest - 1], order[random.next() % (rest - 1)]);
    return order;
}

}  // namespace hitbox
