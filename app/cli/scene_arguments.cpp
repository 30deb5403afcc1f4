#include "cli/scene_arguments.h"

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/commands.h"
#include "platform/files.h"
#include "platform/terminal.h"
#include "scene/scene_file.h"
#include "scene/shape_text.h"
#include "scene/world_file.h"

namespace hitbox {
namespace {

Scene sceneOfShapes(const std::vector<std::string>& inputs) {
    if (inputs.size() > kMaxShapes)
        throw InputError(trn("a scene may have {} shape at most", "a scene may have {} shapes at most", kMaxShapes));
    if (!inputs.empty() && inputs[0].find_first_of(":,") == std::string::npos &&
        pathKind(inputs[0]) == PathKind::Missing) {
        const auto command =
            inputs[0].find_first_of("./") == std::string::npos ? closestName(inputs[0], kCommandNames) : std::nullopt;
        if (command)
            throw InputError(tr("unknown command {}; did you mean '{}'?", inQuotes(inputs[0]),
                                command == "help" ? "--help" : *command));
        if (!indexOfName(inputs[0], kindIds())) throw InputError({inputs[0], 0, tr("there is no such file or folder")});
    }
    Scene scene;
    for (const std::string& input : inputs) {
        if (pathKind(input) != PathKind::Missing)
            throw InputError({input, 0, tr("give one file or folder, or else shapes")});
        scene.shapes.push_back(parseShape(input));
    }
    return scene;
}

/// The shapes of a saved sandbox are worth having, though its pictures are not in its file.
std::optional<Image> passOverKeptImage(const std::string& /*id*/, const std::string& name) {
    printError(
        tr("the picture {} is not in this file, and is left out; save the scene from the sandbox", inQuotes(name)));
    return std::nullopt;
}

bool speaksOfAWorld(const SceneArguments& arguments) {
    return arguments.world || arguments.tiles || arguments.method || !arguments.bodies.empty();
}

void readWorldOptions(const SceneArguments& arguments, Scene& scene) {
    WorldSettings settings = scene.world.value_or(WorldSettings());
    if (arguments.world) readWorldTable(parseOptionKeys("--world", *arguments.world), settings);
    if (arguments.tiles) settings.tiles = readTiles(parseOptionKeys("--tiles", *arguments.tiles));
    if (arguments.method)
        settings.methods = {static_cast<Method>(chosenName("--method", *arguments.method, kMethodNames))};
    scene.world = std::move(settings);
    scene.crowd.reset();
    for (const std::string_view body : arguments.bodies) {
        const size_t colon = body.find(':');
        if (colon == std::string_view::npos || scene.shapes.empty())
            throw InputError(
                tr("--body takes a shape's number and its keys, such as '1:velocity=[3,0],response=\"slide\"'"));
        const int number = wholeArgument("--body", body.substr(0, colon), 1, static_cast<int>(scene.shapes.size()));
        const TomlField keys = parseOptionKeys("--body", body.substr(colon + 1));
        keys.allowOnly(kBodyKeys);
        Body& changed = scene.shapes[static_cast<size_t>(number - 1)].body;
        changed = readBody(keys, changed);
    }
}

}  // namespace

size_t chosenName(std::string_view option, std::string_view value, std::span<const std::string_view> names) {
    if (const auto index = indexOfName(value, names)) return *index;
    throw InputError(withNameAdvice(tr("unknown {} value {}", option, inQuotes(value)), value, names));
}

int wholeArgument(std::string_view option, std::string_view value, int low, int high) {
    const auto number = parseNumber(value);
    if (!number || *number != std::floor(*number) || *number < low || *number > high) {
        throw InputError(tr("{} takes a whole number from {} to {}, not {}", option, low, high, inQuotes(value)));
    }
    return static_cast<int>(*number);
}

bool SceneArguments::namesFolder() const {
    return inputs.size() == 1 && pathKind(inputs[0]) == PathKind::Folder;
}
bool SceneArguments::namesFile() const {
    return inputs.size() == 1 && pathKind(inputs[0]) == PathKind::File;
}

void SceneArguments::refuseSceneOptions() const {
    if (touching || pair || move || fps || longFrame)
        throw InputError(tr("--touching, --pair, --move, --fps and --long-frame need shapes or a scene file"));
    if (cure || compare) throw InputError(tr("--cure and --compare need shapes or a scene file"));
    if (speaksOfAWorld(*this))
        throw InputError(tr("--world, --tiles, --body and --method need shapes or a scene file"));
}

Scene SceneArguments::read() const {
    if (namesFolder()) throw InputError({inputs[0], 0, tr("this is a folder; give two shapes or a scene file")});
    if (namesFile() && (lowerCase(inputs[0]).ends_with(".js") || lowerCase(inputs[0]).ends_with(".md"))) {
        throw InputError({inputs[0], 0,
                          lowerCase(inputs[0]).ends_with(".js")
                              ? tr("this is code, not a scene; try 'hitbox check-code'")
                              : tr("this is a lesson page, not a scene; give its folder")});
    }
    Scene scene =
        namesFile() ? readScene(readFile(inputs[0], kMaxSceneFileBytes), passOverKeptImage) : sceneOfShapes(inputs);
    if (touching) scene.touching = static_cast<Touching>(chosenName("--touching", *touching, kTouchingNames));
    if (speaksOfAWorld(*this)) readWorldOptions(*this, scene);
    if (pair) {
        const std::vector<std::string_view> numbers = split(*pair, ',');
        if (numbers.size() != 2 || !scene.hasPair())
            throw InputError(tr("--pair takes the numbers of two shapes, such as 1,3"));
        scene.a =
            static_cast<size_t>(wholeArgument("--pair", numbers[0], 1, static_cast<int>(scene.shapes.size())) - 1);
        scene.b =
            static_cast<size_t>(wholeArgument("--pair", numbers[1], 1, static_cast<int>(scene.shapes.size())) - 1);
        if (scene.a == scene.b) throw InputError(tr("--pair must name two different shapes"));
    }
    if (move) scene.motion = Throw{parseVector(*move, "--move")};
    if ((fps || longFrame) && !scene.motion) throw InputError(tr("--fps and --long-frame need --move"));
    if (longFrame) scene.motion->longFrame = true;
    if (fps) {
        const double rate = parseCoordinate(*fps, "--fps");
        if (rate < kLowestFrameRate || rate > kHighestFrameRate)
            throw InputError(tr("--fps takes {} to {}", kLowestFrameRate, kHighestFrameRate));
        scene.motion->framesPerSecond = rate;
    }
    if (cure) {
        if (!scene.motion) throw InputError(tr("--cure needs --move"));
        scene.cure = static_cast<Cure>(chosenName("--cure", *cure, kCureNames));
    }
    if (compare) {
        scene.compare = &allMistakes()[chosenName("--compare", *compare, mistakeIds())];
        if (!scene.compared())
            throw InputError(tr("the mistake '{}' cannot occur with these shapes", scene.compare->id));
    }
    return scene;
}

}  // namespace hitbox
