#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace hitbox {

enum class GameKind { Collector, Platformer, Bounce };
inline constexpr std::array<std::string_view, 3> kGameNames{"collector", "platformer", "bounce"};
inline constexpr std::array<std::string_view, 3> kGameTitles{"Gem collector", "Platform goal", "Stuck bounce"};

enum class Setting {
    // clang-format off
    Rule, Allowance, Zones, NoConsumption, WrongPaddle, OneRadius, Setup, Tie, Autopilot, Seed,
    Respond, Gravity, Landing, IgnoreOrigin, PushOut, Count
    // clang-format on
};

enum class CatchRule { Nearest, Band };
enum class CollectorSetup { Normal, Tie, Endless };
enum class TiePolicy { Win, Lose, Draw };

/// A switch, described once for lesson files and for the settings panel.
struct SettingInfo {
    enum class Kind { Flag, Choice, Number };

    Setting setting;
    GameKind game;
    std::string_view key;
    std::string_view label;
    Kind kind = Kind::Flag;
    int initial = 0;
    int highest = 1;
    std::vector<std::string_view> choices;
    bool restarts = false;  ///< Changing it starts a new game.
};

std::span<const SettingInfo> allSettings();

class GameSettings {
public:
    GameSettings();

    int& operator[](Setting setting) { return values_[static_cast<size_t>(setting)]; }
    int operator[](Setting setting) const { return values_[static_cast<size_t>(setting)]; }
    bool on(Setting setting) const { return (*this)[setting] != 0; }

    template <class Choice>
    Choice choice(Setting setting) const {
        return static_cast<Choice>((*this)[setting]);
    }

    friend bool operator==(const GameSettings&, const GameSettings&) = default;

private:
    std::array<int, static_cast<size_t>(Setting::Count)> values_{};
};

}  // namespace hitbox
