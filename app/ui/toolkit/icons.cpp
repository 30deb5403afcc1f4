#include "ui/toolkit/icons.h"

#include "ui/toolkit/imgui_vec.h"

namespace hitbox {

void drawIcon(const Ui& ui, Icon icon, const Bounds& box, Ink ink) {
    const double reach = std::round(std::min(box.width(), box.height()) * 0.2);
    const auto at = [&](Vec2 offset) { return box.centre() + offset * reach; };
    const auto stroke = [&](Vec2 from, Vec2 to, double weight = 0.22) {
        ui.line(at(from), at(to), ink, reach * weight / ui.pen());
    };
    const auto arrow = [&](Vec2 way) {
        const Vec2 tip = direction(way);
        const Vec2 across{-tip.y, tip.x};
        stroke(tip * -1, tip);
        for (const double side : {-0.75, 0.75}) stroke(tip, tip * 0.25 + across * side);
    };
    switch (icon) {
        case Icon::Menu:
            for (const double y : {-0.7, 0.0, 0.7}) stroke({-1, y}, {1, y});
            return;
        case Icon::More:
            for (const double x : {-0.85, 0.0, 0.85}) ui.disc(at({x, 0}), reach * 0.22, ink);
            return;
        case Icon::Play:
            return ImGui::GetWindowDrawList()->AddTriangleFilled(toImGui(at({-0.65, -1})), toImGui(at({1, 0})),
                                                                 toImGui(at({-0.65, 1})), ui.colour(ink));
        case Icon::Pause:
            for (const double x : {-0.5, 0.5}) stroke({x, -0.9}, {x, 0.9}, 0.5);
            return;
        case Icon::Left: return arrow({-1, 0});
        case Icon::UpLeft: return arrow({-1, -1});
        case Icon::Up: return arrow({0, -1});
        case Icon::UpRight: return arrow({1, -1});
        case Icon::Down: return arrow({0, 1});
        case Icon::Right: return arrow({1, 0});
    }
}

}  // namespace hitbox
