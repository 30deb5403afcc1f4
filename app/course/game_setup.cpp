#include "course/game_setup.h"

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "base/typography.h"
#include "games/all_games.h"

namespace hitbox {
namespace {

const SettingInfo& settingNamed(const TomlField& where, std::string_view name, const GameKind& game,
                                std::vector<std::string_view> otherKeys = {}) {
    for (const SettingInfo& info : game.settings) {
        if (info.key == lowerCase(name)) return info;
        otherKeys.push_back(info.key);
    }
    where.fail(withNameAdvice(tr("unknown {} setting {}", game.id, inQuotes(name)), name, otherKeys));
}

int wholeNumber(const TomlField& where, std::string_view text, int highest) {
    const auto number = parseNumber(text);
    if (!number || *number < 0 || *number > highest || *number != std::floor(*number)) {
        where.fail(tr("{} must be a whole number from 0 to {}", inQuotes(text), highest));
    }
    return static_cast<int>(*number);
}

size_t wordAmong(const TomlField& where, std::string_view word, std::span<const std::string_view> names) {
    const auto index = indexOfName(word, names);
    if (!index) where.fail(withNameAdvice(tr("unknown word {}", inQuotes(word)), word, names));
    return *index;
}

GameMove readMove(const TomlField& item, const GameSetup& setup) {
    const std::string text = withPlainPunctuation(item.text());
    const std::vector<std::string_view> sides = split(text, '=');
    if (sides.size() == 2) {
        const SettingInfo& info = settingNamed(item, trimmed(sides[0]), *setup.kind);
        if (std::none_of(setup.controls.begin(), setup.controls.end(),
                         [&](const SettingInfo& control) { return control.setting == info.setting; })) {
            item.fail(tr("the solution changes '{}', which is not among the game's controls", info.key));
        }
        if (info.kind == SettingInfo::Kind::Number)
            return {info.setting, false, {}, wholeNumber(item, trimmed(sides[1]), info.highest)};
        const std::vector<std::string_view> flags{"false", "true"};
        return {info.setting,
                false,
                {},
                static_cast<int>(wordAmong(item, trimmed(sides[1]), info.choices.empty() ? flags : info.choiceKeys()))};
    }
    const std::vector<std::string_view> parts = words(text);
    if (parts.size() != 2)
        item.fail(tr(R"(write a move such as "right 60", "right+jump 5", "wait 30" or "respond = true")"));
    GameMove move{std::nullopt, false, {}, wholeNumber(item, parts[1], Game::kRememberedSteps)};
    constexpr std::array<std::string_view, 5> kActions{"left", "wait", "right", "jump", "seek"};
    for (const std::string_view word : split(parts[0], '+')) {
        const std::string_view action = kActions[wordAmong(item, word, kActions)];
        if (action == "left") --move.input.move;
        if (action == "right") ++move.input.move;
        move.input.jump = move.input.jump || action == "jump";
        move.seeks = move.seeks || action == "seek";
    }
    move.input.move = std::clamp(move.input.move, -1, 1);
    return move;
}

}  // namespace

Game GameSetup::start() const {
    Game game(*kind, settings);
    for (int step = 0; step < startAt; ++step) game.advance({});
    return game;
}

GameSetup readGameSetup(const TomlField& table) {
    const GameKind* kind = allGames()[table.need("kind").oneOf(gameIds())];
    GameSetup setup{kind, GameSettings(kind->settings)};
    const std::vector<std::string_view> ownKeys{"kind", "controls", "start_at", "pause_on_contact"};
    for (const TomlField& entry : table.entries()) {
        if (indexOfName(entry.key(), ownKeys)) continue;
        const SettingInfo& info = settingNamed(entry, entry.key(), *setup.kind, ownKeys);
        int& value = setup.settings[info.setting];
        switch (info.kind) {
            case SettingInfo::Kind::Flag: value = entry.flag() ? 1 : 0; break;
            case SettingInfo::Kind::Choice: value = static_cast<int>(entry.oneOf(info.choiceKeys())); break;
            case SettingInfo::Kind::Number: value = entry.integer(0, info.highest); break;
        }
    }
    for (const TomlField& name : table.itemsOf("controls"))
        setup.controls.push_back(settingNamed(name, name.text(), *setup.kind));
    if (const TomlField* steps = table.find("start_at")) setup.startAt = steps->integer(0, Game::kRememberedSteps);
    setup.pauseOnContact = table.flagOr("pause_on_contact", false);
    return setup;
}

std::vector<GameMove> readGameMoves(const TomlField& list, const GameSetup& setup) {
    std::vector<GameMove> moves;
    int steps = 0;
    for (const TomlField& item : list.items()) {
        moves.push_back(readMove(item, setup));
        steps += moves.back().setting || moves.back().seeks ? 0 : moves.back().value;
        if (steps > Game::kRememberedSteps)
            item.fail(tr("a solution may play {} steps at most", Game::kRememberedSteps));
    }
    return moves;
}

void playMoves(Game& game, const std::vector<GameMove>& moves) {
    for (const GameMove& move : moves) {
        if (move.setting) {
            game.set(*move.setting, move.value);
        } else if (move.seeks) {
            game.seek(move.value);
        } else {
            for (int step = 0; step < move.value; ++step) game.advance(move.input);
        }
    }
}

}  // namespace hitbox
