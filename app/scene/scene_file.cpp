#include "scene/scene_file.h"

#include <fmt/core.h>

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "scene/crowd_file.h"
#include "scene/picture_editing.h"
#include "scene/shape_text.h"
#include "scene/world_file.h"
#include "shapes/shape.h"

namespace hitbox {
namespace {

constexpr std::array<std::string_view, 7> kWholeSceneKeys{"swing", "axis", "format", "touching",
                                                          "pair",  "cure", "compare"};

constexpr std::array<std::string_view, 2> kCornerKeys{"corners", "points"};

double coordinate(const TomlField& field) {
    return field.number(-kMaxCoordinate, kMaxCoordinate);
}

std::vector<std::string_view> keysOfAnyShape() {
    std::vector<std::string_view> keys{"name", "kind"};
    for (const std::span<const Shape> kinds : {firstKinds(), laterKinds()}) {
        for (const Shape& kind : kinds) {
            for (const ShapeField& field : settableFields(kind)) {
                if (!indexOfName(field.key, keys)) keys.push_back(field.key);
            }
        }
    }
    keys.insert(keys.end(), kCornerKeys.begin(), kCornerKeys.end());
    keys.insert(keys.end(), kBodyKeys.begin(), kBodyKeys.end());
    return keys;
}

/// As pairs, or as one flat list.
std::vector<Vec2> readCorners(const TomlField& list) {
    std::vector<double> numbers;
    for (const TomlField& item : list.items()) {
        if (item.items().size() != 2 && item.items().data() != &item)
            item.fail(tr("a corner takes two numbers, such as [4, 0]"));
        for (const TomlField& number : item.items()) numbers.push_back(coordinate(number));
    }
    if (const std::string fault = cornerCountFault(numbers.size()); !fault.empty()) list.fail(fault);
    std::vector<Vec2> corners;
    for (size_t index = 0; index < numbers.size(); index += 2) corners.push_back({numbers[index], numbers[index + 1]});
    return corners;
}

/// A polygon's corners are one list, or else x1, y1, x2 and so on. Gives the list, if there is one.
const TomlField* makeRoomForCorners(const TomlField& table, Shape& shape) {
    for (const std::string_view key : kCornerKeys) {
        if (const TomlField* list = table.find(key)) {
            setCorners(shape, readCorners(*list));
            return list;
        }
    }
    size_t count = 0;
    while (table.find(fmt::format("x{}", count + 1))) ++count;
    const TomlField& first = table.need(count == 0 ? kCornerKeys[0] : "x1");
    if (const std::string fault = cornerCountFault(2 * count); !fault.empty()) first.fail(fault);
    setCorners(shape, std::vector<Vec2>(count));
    return nullptr;
}

SceneShape readShapeTable(const TomlField& table) {
    if (!table.find("kind")) table.allowOnly(keysOfAnyShape());
    SceneShape entry{blankShapes()[table.need("kind").oneOf(kindIds())], table.textOr("name")};
    if (const std::string fault = nameFault(entry.name); !fault.empty()) table.need("name").fail(fault);

    const TomlField* corners = takesCorners(entry.shape) ? makeRoomForCorners(table, entry.shape) : nullptr;
    const std::span<const ShapeField> fields = corners ? std::span<const ShapeField>() : settableFields(entry.shape);
    std::vector<std::string_view> keys{"name", "kind"};
    if (corners) keys.emplace_back(corners->key());
    for (const ShapeField& field : fields) keys.push_back(field.key);
    keys.insert(keys.end(), kBodyKeys.begin(), kBodyKeys.end());
    for (const TomlField& given : table.entries()) {
        if (indexOfName(given.key(), keys)) continue;
        if (indexOfName(given.key(), kWholeSceneKeys)) {
            given.fail(tr("{} belongs to the whole scene; move it above the first [[shape]]", inQuotes(given.key())));
        }
        if (given.key() == "gravity" || given.key() == "method")
            given.fail(tr("{} belongs to the whole world; move it under [world]", inQuotes(given.key())));
        given.fail(
            withNameAdvice(tr("unknown {} key {}", namesOf(entry.shape).id, inQuotes(given.key())), given.key(), keys));
    }
    for (const ShapeField& field : fields) {
        if (field.index < fieldsButOrigin(entry.shape).size() || table.find(field.key)) {
            numberIn(entry.shape, field) = coordinate(table.need(field.key));
        }
    }
    for (const ShapeField& field : fields) {
        if (field.role == ShapeField::Role::Size && numberIn(entry.shape, field) < 0)
            table.need(field.key).fail(shapeFault(entry.shape));
    }
    if (const std::string fault = formFault(entry.shape); !fault.empty())
        (corners ? *corners : table.need("kind")).fail(fault);
    entry.body = readBody(table);
    return entry;
}

void readPair(const TomlField& pair, Scene& scene) {
    const auto items = pair.items();
    if (items.size() != 2 || !scene.hasPair()) pair.fail(tr("'pair' takes the numbers of two shapes, such as [1, 3]"));
    scene.a = static_cast<size_t>(items[0].integer(1, static_cast<int>(scene.shapes.size())) - 1);
    scene.b = static_cast<size_t>(items[1].integer(1, static_cast<int>(scene.shapes.size())) - 1);
    if (scene.a == scene.b) pair.fail(tr("'pair' must name two different shapes"));
}

/// Judged without parsing, so that any other long file is refused quickly.
bool mayBeLong(const std::string& bytes) {
    // Without its zeros, UTF-16 spells these words as UTF-8 does.
    const std::string text = lowerCase(replaced(bytes, std::string(1, '\0'), ""));
    size_t shapes = 0;
    for (const std::string_view kind : kindIds()) {
        for (size_t at = text.find(kind); at != std::string::npos; at = text.find(kind, at + 1)) ++shapes;
    }
    return shapes > kManyShapes || text.find("[[image]]") != std::string::npos;
}

std::string decodeSceneText(const NamedFile& file) {
    if (file.bytes.size() <= kMaxFileBytes || !mayBeLong(file.bytes)) return decodeText(file);
    if (file.bytes.size() > kMaxSceneFileBytes) {
        throw InputError(
            {file.name, 0, tr("the file is over the limit of 12 MB for a scene with pictures or many shapes")});
    }
    return decodeLongText(file);
}

std::string shapeNumbers(const Shape& shape) {
    std::string text;
    if (takesCorners(shape)) {
        for (const Vec2 corner : cornersOf(shape))
            text += fmt::format("{}[{}, {}]", text.empty() ? "" : ", ", exactNumber(corner.x), exactNumber(corner.y));
        return fmt::format("{} = [{}]\n", kCornerKeys[0], text);
    }
    for (const ShapeField& field : writtenFields(shape))
        text += fmt::format("{} = {}\n", field.key, exactNumber(numberIn(shape, field)));
    return text;
}

int oldestFormatFor(const Scene& scene) {
    if (scene.world || scene.axis != AxisChoice{}) return 3;
    if (scene.crowd || scene.shapes.size() > kManyShapes) return 3;
    const auto isLater = [](const SceneShape& entry) { return !isUprightKind(entry.shape); };
    if (std::any_of(scene.shapes.begin(), scene.shapes.end(), isLater)) return 3;
    return scene.compare || scene.cure != Cure::None || !imagesOf(scene).empty() ? 2 : 1;
}

}  // namespace

size_t shapeNamed(const TomlField& where, std::string_view name, const Scene& scene) {
    const std::string wanted = lowerCase(name);
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const bool byRole = (wanted == "a" && index == scene.a) || (wanted == "b" && index == scene.b);
        if (byRole || wanted == lowerCase(scene.idOf(index))) return index;
    }
    const std::string loosely = comparableName(name);
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        if (loosely == comparableName(scene.idOf(index))) return index;
    }
    where.fail(tr("there is no shape called {}; use a, b or a shape's name", inQuotes(name)));
}

SceneShape readShape(const TomlField& field) {
    if (!field.isText()) return readShapeTable(field);
    try {
        return parseShape(field.text());
    } catch (const InputError& error) {
        field.fail(error.what());
    }
}

Throw readThrow(const TomlField& table, Throw motion) {
    table.allowOnly({"velocity_x", "velocity_y", "fps", "long_frame"});
    if (const TomlField* x = table.find("velocity_x")) motion.velocity.x = coordinate(*x);
    if (const TomlField* y = table.find("velocity_y")) motion.velocity.y = coordinate(*y);
    if (const TomlField* rate = table.find("fps"))
        motion.framesPerSecond = rate->number(kLowestFrameRate, kHighestFrameRate);
    motion.longFrame = table.flagOr("long_frame", motion.longFrame);
    return motion;
}

double readSwing(const TomlField& field) {
    return field.number(-kWidestSwing, kWidestSwing);
}

size_t readTriedAxis(const TomlField& field) {
    return static_cast<size_t>(field.integer(1, static_cast<int>(2 * kMostCorners)) - 1);
}

Scene readSceneKeys(const TomlField& table) {
    Scene scene;
    for (const std::string_view key : {"shapes", "shape"}) {
        for (const TomlField& item : table.itemsOf(key)) {
            if (scene.shapes.size() == kMaxShapes)
                item.fail(trn("a scene may have {} shape at most", "a scene may have {} shapes at most", kMaxShapes));
            scene.shapes.push_back(readShape(item));
        }
    }
    if (const TomlField* crowd = table.find("crowd")) readCrowd(*crowd, scene);
    // A world keeps a crowd's shapes, and has no use for its pairs.
    if (scene.world) scene.crowd.reset();
    if (const TomlField* rule = table.find("touching"))
        scene.touching = static_cast<Touching>(rule->oneOf(kTouchingNames));
    if (const TomlField* pair = table.find("pair")) readPair(*pair, scene);
    if (const TomlField* motion = table.find("throw")) scene.motion = readThrow(*motion);
    if (const TomlField* cure = table.find("cure")) scene.cure = static_cast<Cure>(cure->oneOf(kCureNames));
    if (const TomlField* method = table.find("compare")) scene.compare = &allMistakes()[method->oneOf(mistakeIds())];
    if (const TomlField* swing = table.find("swing")) scene.axis.swing = readSwing(*swing);
    if (const TomlField* axis = table.find("axis")) scene.axis.tried = readTriedAxis(*axis);
    readWorldKeys(table, scene);
    return scene;
}

Scene readScene(const NamedFile& file, const KeptImageFinder& kept) {
    if (looksLikeImage(file))
        throw InputError(
            {file.name, 0, tr("this is a picture, not a scene; drop it on the sandbox to give it a hitbox")});
    const TomlField root = TomlField::parse(decodeSceneText(file), file.name);
    root.checkFormat(kSceneFormat);
    root.allowOnly({"format", "touching", "pair", "shape", "shapes", "throw", "cure", "compare", "picture", "image",
                    "swing", "axis", "world", "tiles", "crowd"});
    if (root.entries().empty())
        throw InputError({file.name, 1, tr("the file is empty; a scene has a [[shape]] table for each shape")});
    Scene scene = readSceneKeys(root);
    readPictures(root, scene, readImageTables(root, kept));
    return scene;
}

std::string writeScene(const Scene& scene, ImagePlace images) {
    std::string text = fmt::format("format = {}\n", oldestFormatFor(scene));
    if (scene.touching) text += fmt::format("touching = \"{}\"\n", nameOf(*scene.touching));
    if (scene.a != 0 || scene.b != 1) text += fmt::format("pair = [{}, {}]\n", scene.a + 1, scene.b + 1);
    if (scene.compare) text += fmt::format("compare = \"{}\"\n", scene.compare->id);
    if (scene.cure != Cure::None) text += fmt::format("cure = \"{}\"\n", nameOf(scene.cure));
    if (scene.axis.swing != 0) text += fmt::format("swing = {}\n", exactNumber(scene.axis.swing));
    if (scene.axis.tried) text += fmt::format("axis = {}\n", *scene.axis.tried + 1);
    if (const auto& motion = scene.motion) {
        text += fmt::format("\n[throw]\nvelocity_x = {}\nvelocity_y = {}\nfps = {}\nlong_frame = {}\n",
                            exactNumber(motion->velocity.x), exactNumber(motion->velocity.y),
                            exactNumber(motion->framesPerSecond), motion->longFrame);
    }
    if (scene.world) text += writeWorld(*scene.world);
    text += writeCrowd(scene);
    for (const SceneShape& entry : std::span(scene.shapes).first(shapesToList(scene))) {
        text += "\n[[shape]]\n";
        if (!entry.name.empty()) text += fmt::format("name = {}\n", tomlString(entry.name));
        text += fmt::format("kind = \"{}\"\n", namesOf(entry.shape).id);
        text += shapeNumbers(entry.shape);
        text += writeBody(entry.body);
    }
    return text + writePictures(scene, images);
}

}  // namespace hitbox
