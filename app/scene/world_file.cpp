#include "scene/world_file.h"

#include "base/number.h"
#include "base/shell_word.h"
#include "base/text.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

using KeyLines = std::vector<std::string>;

Vec2 readVector(const TomlField& field) {
    const auto items = field.items();
    if (items.size() != 2) field.fail(tr("{} takes two numbers, such as [3, 0]", inQuotes(field.key())));
    return {items[0].number(-kMaxCoordinate, kMaxCoordinate), items[1].number(-kMaxCoordinate, kMaxCoordinate)};
}

std::string readTileRow(const TomlField& where, std::string_view text) {
    std::string row;
    for (size_t at = 0; at < text.size();) {
        const size_t start = at;
        const char32_t written = narrowForm(nextCodePoint(text, at));
        if (written == '#') {
            row += static_cast<char>(Tile::Solid);
        } else if (written == '-' || classOf(written) == CharacterClass::Dash) {
            row += static_cast<char>(Tile::OneWay);
        } else if (written == '.' || written == ' ' || classOf(written) == CharacterClass::Space) {
            row += static_cast<char>(Tile::Empty);
        } else {
            where.fail(tr("{} is not a tile; use '#' for solid, '-' for one-way and '.' for empty",
                          inQuotes(text.substr(start, at - start))));
        }
        if (row.size() > kMaxTilesAcross) where.fail(tr("a tile map may be {} tiles wide at most", kMaxTilesAcross));
    }
    return row;
}

std::string vectorText(Vec2 value) {
    return fmt::format("[{}, {}]", exactNumber(value.x), exactNumber(value.y));
}

KeyLines linesOf(const Body& body) {
    const Body usual;
    KeyLines lines;
    const auto number = [&](std::string_view key, double Body::*member) {
        if (body.*member != usual.*member) lines.push_back(fmt::format("{} = {}", key, exactNumber(body.*member)));
    };
    if (body.velocity != Vec2{}) lines.push_back("velocity = " + vectorText(body.velocity));
    if (body.response) lines.push_back(fmt::format("response = \"{}\"", nameOf(*body.response)));
    number("bounciness", &Body::bounciness);
    number("mass", &Body::mass);
    if (body.floats) lines.emplace_back("floats = true");
    if (body.vanishes) lines.emplace_back("vanishes = true");
    if (body.steering != Steering::None) lines.push_back(fmt::format("steer = \"{}\"", nameOf(body.steering)));
    number("speed", &Body::speed);
    number("jump", &Body::jump);
    return lines;
}

KeyLines linesOf(const WorldSettings& settings) {
    KeyLines lines{"gravity = " + vectorText(settings.gravity)};
    if (settings.pace != kUsualPace) lines.push_back("pace = " + exactNumber(settings.pace));
    if (settings.stopAfter) lines.push_back(fmt::format("stop_after = {}", *settings.stopAfter));
    if (settings.methods == WorldSettings().methods) return lines;
    std::vector<std::string_view> names;
    names.reserve(settings.methods.size());
    for (const Method method : settings.methods) names.push_back(nameOf(method));
    const std::string quoted = fmt::format("\"{}\"", fmt::join(names, "\", \""));
    lines.push_back(names.size() == 1 ? "method = " + quoted : fmt::format("method = [{}]", quoted));
    return lines;
}

KeyLines linesOf(const TileMap& tiles, std::string_view beforeRow, std::string_view atEnd) {
    std::string rows;
    for (const std::string& row : tiles.rows) rows += fmt::format("{}\"{}\",", beforeRow, row);
    return {"size = " + exactNumber(tiles.size), fmt::format("rows = [{}{}]", rows, atEnd)};
}

std::string asLines(const KeyLines& lines) {
    return lines.empty() ? "" : fmt::format("{}\n", fmt::join(lines, "\n"));
}

std::string asWord(const KeyLines& lines, const std::string& prefix = "") {
    return shellWord(prefix + replaced(fmt::format("{}", fmt::join(lines, ",")), " ", ""));
}

}  // namespace

Body readBody(const TomlField& table, Body body) {
    const auto number = [&](std::string_view key, double& value, double low, double high) {
        if (const TomlField* field = table.find(key)) value = field->number(low, high);
    };
    if (const TomlField* velocity = table.find("velocity")) body.velocity = readVector(*velocity);
    if (const TomlField* response = table.find("response"))
        body.response = static_cast<Response>(response->oneOf(kResponseNames));
    number("bounciness", body.bounciness, 0, 1);
    number("mass", body.mass, kLeastMass, kMaxCoordinate);
    body.floats = table.flagOr("floats", body.floats);
    body.vanishes = table.flagOr("vanishes", body.vanishes);
    if (const TomlField* steer = table.find("steer"))
        body.steering = static_cast<Steering>(steer->oneOf(kSteeringNames));
    number("speed", body.speed, 0, kMaxCoordinate);
    number("jump", body.jump, 0, kMaxCoordinate);
    return body;
}

void readWorldTable(const TomlField& table, WorldSettings& settings) {
    table.allowOnly({"gravity", "method", "pace", "stop_after"});
    if (const TomlField* gravity = table.find("gravity")) settings.gravity = readVector(*gravity);
    if (const TomlField* pace = table.find("pace")) settings.pace = pace->number(1, kHighestFrameRate);
    if (const TomlField* last = table.find("stop_after")) settings.stopAfter = last->integer(1, kMaxSteps);
    const TomlField* methods = table.find("method");
    if (!methods) return;
    if (methods->items().empty() || methods->items().size() > kMostMethodsSideBySide)
        methods->fail(tr("'method' takes one name, or up to {} to show side by side", kMostMethodsSideBySide));
    settings.methods.clear();
    for (const TomlField& name : methods->items()) {
        const auto method = static_cast<Method>(name.oneOf(kMethodNames));
        if (std::count(settings.methods.begin(), settings.methods.end(), method) == 0)
            settings.methods.push_back(method);
    }
}

TileMap readTiles(const TomlField& table) {
    table.allowOnly({"size", "rows"});
    TileMap tiles{table.need("size").number(kLeastTileSize, kMostTileSize)};
    size_t columns = 0;
    for (const TomlField& item : table.need("rows").items()) {
        // One string may hold several rows, a line each.
        std::string_view text = item.text();
        if (text.ends_with('\n')) text.remove_suffix(1);
        for (const std::string_view line : split(text, '\n')) {
            if (tiles.rows.size() == kMaxTilesAcross)
                item.fail(tr("a tile map may be {} tiles high at most", kMaxTilesAcross));
            columns = std::max(columns, tiles.rows.emplace_back(readTileRow(item, line)).size());
        }
    }
    for (std::string& row : tiles.rows) row.resize(columns, static_cast<char>(Tile::Empty));
    return tiles;
}

void readWorldKeys(const TomlField& table, Scene& scene) {
    const TomlField* world = table.find("world");
    const TomlField* tiles = table.find("tiles");
    const bool hasBodies = std::any_of(scene.shapes.begin(), scene.shapes.end(),
                                       [](const SceneShape& each) { return each.body != Body(); });
    if (!world && !tiles && !hasBodies) return;
    WorldSettings settings;
    if (world) readWorldTable(*world, settings);
    if (tiles) settings.tiles = readTiles(*tiles);
    scene.world = std::move(settings);
}

std::string writeBody(const Body& body) {
    return asLines(linesOf(body));
}

std::string writeWorld(const WorldSettings& settings) {
    std::string text = "\n[world]\n" + asLines(linesOf(settings));
    if (settings.tiles == TileMap()) return text;
    return text + "\n[tiles]\n" + asLines(linesOf(settings.tiles, "\n  ", "\n"));
}

std::string worldOptions(const Scene& scene) {
    if (!scene.world) return "";
    std::string options = " --world " + asWord(linesOf(*scene.world));
    if (scene.world->tiles != TileMap()) options += " --tiles " + asWord(linesOf(scene.world->tiles, "", ""));
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const KeyLines lines = linesOf(scene.shapes[index].body);
        if (!lines.empty()) options += " --body " + asWord(lines, fmt::format("{}:", index + 1));
    }
    return options;
}

TomlField parseOptionKeys(std::string_view option, std::string_view keys) {
    const std::string_view table = option.substr(2);
    return TomlField::parse(fmt::format("{} = {{{}}}", table, oneLine(keys)), std::string(option)).need(table);
}

}  // namespace hitbox
