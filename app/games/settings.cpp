#include "games/settings.h"

namespace hitbox {

std::span<const SettingInfo> allSettings() {
    using Kind = SettingInfo::Kind;
    constexpr GameKind kGems = GameKind::Collector;
    constexpr GameKind kGoal = GameKind::Platformer;
    static const std::vector<SettingInfo> kSettings{
        {Setting::Rule, kGems, "rule", "Rule", Kind::Choice, 0, 1, {"nearest", "band"}},
        {Setting::Allowance, kGems, "allowance", "Band allowance", Kind::Number, 15, 40},
        {Setting::Zones, kGems, "zones", "Show catch zones"},
        {Setting::NoConsumption, kGems, "no_consumption", "Bug: nothing is consumed"},
        {Setting::WrongPaddle, kGems, "wrong_paddle", "Bug: a second paddle size"},
        {Setting::OneRadius, kGems, "one_radius", "Bug: one radius for all"},
        {Setting::Setup, kGems, "setup", "Set-up", Kind::Choice, 0, 2, {"normal", "tie", "endless"}, true},
        {Setting::Tie, kGems, "tie", "A tie is a", Kind::Choice, 0, 2, {"win", "loss", "draw"}},
        {Setting::Autopilot, kGems, "autopilot", "Autopilot"},
        {Setting::Seed, kGems, "seed", "Seed", Kind::Number, 1, 99, {}, true},
        {Setting::Respond, kGoal, "respond", "Respond to game_over"},
        {Setting::Gravity, kGoal, "gravity", "Gravity and jumping"},
        {Setting::Landing, kGoal, "landing", "Land on platforms", Kind::Flag, 1},
        {Setting::IgnoreOrigin, kGoal, "ignore_origin", "Bug: ignore the origin"},
        {Setting::PushOut, GameKind::Bounce, "push_out", "Push out before bouncing"},
    };
    return kSettings;
}

GameSettings::GameSettings() {
    for (const SettingInfo& info : allSettings()) (*this)[info.setting] = info.initial;
}

}  // namespace hitbox
