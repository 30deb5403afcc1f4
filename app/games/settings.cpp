#include "games/settings.h"

namespace hitbox {

std::vector<std::string_view> SettingInfo::choiceKeys() const {
    std::vector<std::string_view> keys;
    keys.reserve(choices.size());
    for (const Message& choice : choices) keys.push_back(choice.english());
    return keys;
}

SettingInfo flagSetting(SettingId setting, std::string_view key, Message label) {
    return {setting, key, label};
}

SettingInfo choiceSetting(SettingId setting, std::string_view key, Message label, std::vector<Message> choices) {
    const int highest = static_cast<int>(choices.size()) - 1;
    return {setting, key, label, SettingInfo::Kind::Choice, 0, highest, std::move(choices)};
}

SettingInfo numberSetting(SettingId setting, std::string_view key, Message label, int initial, int highest) {
    return {setting, key, label, SettingInfo::Kind::Number, initial, highest};
}

SettingInfo initiallyOn(SettingInfo flag) {
    flag.initial = 1;
    return flag;
}

SettingInfo restarting(SettingInfo info) {
    info.restarts = true;
    return info;
}

GameSettings::GameSettings(const std::vector<SettingInfo>& settings) {
    for (const SettingInfo& info : settings) values_[info.setting] = info.initial;
}

}  // namespace hitbox
