#pragma once

#include <imgui.h>

#include "geometry/vec2.h"

namespace hitbox {

inline ImVec2 toImGui(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline Vec2 fromImGui(ImVec2 point) {
    return {point.x, point.y};
}

/// What the current panel lets through.
inline Bounds clipBounds() {
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    return Bounds::around(fromImGui(list.GetClipRectMin())).joined(Bounds::around(fromImGui(list.GetClipRectMax())));
}

/// Clips drawing for as long as it lives.
class Clip {
public:
    explicit Clip(const Bounds& box) { ImGui::PushClipRect(toImGui(box.topLeft()), toImGui(box.bottomRight()), true); }
    ~Clip() { ImGui::PopClipRect(); }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
};

inline constexpr ImGuiWindowFlags kBareWindow = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                                ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                                                ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoNav;

inline void beginBareWindow(const char* name, const Bounds& box, ImGuiWindowFlags extra = 0) {
    ImGui::SetNextWindowPos(toImGui(box.topLeft()));
    ImGui::SetNextWindowSize(toImGui(box.size()));
    ImGui::Begin(name, nullptr, kBareWindow | extra);
}

}  // namespace hitbox
