#pragma once

#include <map>
#include <type_traits>
#include <vector>

#include "base/message.h"

namespace hitbox {

/// Names one setting of a game. Each game lists its own in an enum, which converts to this.
class SettingId {
public:
    template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
    constexpr SettingId(Enum setting) : number_(static_cast<int>(setting)) {}

    friend bool operator==(SettingId, SettingId) = default;
    friend bool operator<(SettingId a, SettingId b) { return a.number_ < b.number_; }

private:
    int number_;
};

/// A switch, described once for lesson files and for the settings panel.
struct SettingInfo {
    enum class Kind { Flag, Choice, Number };

    SettingId setting;
    std::string_view key;
    Message label;
    Kind kind = Kind::Flag;
    int initial = 0;
    int highest = 1;
    std::vector<Message> choices;  ///< Lesson files write them in English.
    bool restarts = false;         ///< Changing it starts a new game.

    std::vector<std::string_view> choiceKeys() const;
};

SettingInfo flagSetting(SettingId setting, std::string_view key, Message label);
SettingInfo choiceSetting(SettingId setting, std::string_view key, Message label, std::vector<Message> choices);

/// A whole number from 0 to `highest`.
SettingInfo numberSetting(SettingId setting, std::string_view key, Message label, int initial, int highest);
SettingInfo initiallyOn(SettingInfo flag);
SettingInfo restarting(SettingInfo info);

class Referee;

/// A value for each setting of one game.
class GameSettings {
public:
    GameSettings() = default;

    /// Each at its initial value.
    explicit GameSettings(const std::vector<SettingInfo>& settings);

    int& operator[](SettingId setting) { return values_.at(setting); }
    int operator[](SettingId setting) const { return values_.at(setting); }
    bool on(SettingId setting) const { return (*this)[setting] != 0; }

    template <class Choice>
    Choice choice(SettingId setting) const {
        return static_cast<Choice>((*this)[setting]);
    }

    Referee* referee = nullptr;  ///< It must outlive the game.

    friend bool operator==(const GameSettings&, const GameSettings&) = default;

private:
    std::map<SettingId, int> values_;
};

}  // namespace hitbox
