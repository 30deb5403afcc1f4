#include "ui/toolkit/panes.h"

#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

constexpr double kThreePanesEms = 56;
constexpr double kTwoPanesEms = 38;

}  // namespace

Scale::Scale(const Display& display, int textPercent, bool presenting, bool withLeftPane) {
    constexpr double kUsualEm = 16;
    const double width = display.width;
    // Past a laptop's screen the type grows with the window; presenting makes it as large as three panes allow.
    const double fitting =
        presenting ? std::min(width / 58, display.height / 32.0) : std::min(width / 100, display.height / 56.0);
    em = std::round(std::max(kUsualEm * display.scale, fitting) * textPercent / 100);
    const double ems = width / em;
    leftWidth =
        std::round(em * (ems < kThreePanesEms ? std::max(18.0, ems * 0.44) : std::clamp(ems * 0.28, 17.5, 27.0)));
    rightWidth =
        ems < kThreePanesEms ? leftWidth : std::round(em * std::clamp(ems * (withLeftPane ? 0.325 : 0.46), 20.5, 27.0));

    // The live code is as large as lets its longest line fit the right pane, with whole-pixel character widths.
    // The four checks are shorter lines, so on a projector they can be larger still.
    const auto emToFit = [&](int characters) {
        constexpr double kAdvancePerEm = 0.6;
        return std::clamp(std::floor((rightWidth - 2.7 * em) / characters) / kAdvancePerEm, em * 0.6,
                          em * (presenting ? 1 : 0.86));
    };
    codeEm = emToFit(45);
    if (presenting) largeCodeEm = emToFit(38);
}

std::vector<FontRequest> Scale::fonts() const {
    const auto size = [&](double ems) { return static_cast<float>(std::round(em * ems)); };
    std::vector<FontRequest> fonts{{Typeface::Regular, size(1)},  {Typeface::Bold, size(1)},
                                   {Typeface::Italic, size(1)},   {Typeface::Regular, size(0.875)},
                                   {Typeface::Bold, size(0.875)}, {Typeface::Bold, size(1.3)},
                                   {Typeface::Mono, size(0.84)},  {Typeface::Mono, static_cast<float>(codeEm)}};
    if (largeCodeEm) fonts.push_back({Typeface::Mono, static_cast<float>(*largeCodeEm)});
    return fonts;
}

PaneAreas Panes::arrange(Ui& ui, Bounds area, const std::array<Message, 3>& names, bool narrowRight) {
    std::array<bool, 3> shown{!names[0].empty() && (showLeft || names[1].empty()), !names[1].empty(),
                              !names[2].empty() && showRight};
    const double ems = area.width() / ui.em();
    std::vector<size_t> tabs;
    for (size_t pane = 0; pane < shown.size(); ++pane) {
        if (shown[pane] && ems < (pane == 1 ? kTwoPanesEms : kThreePanesEms)) tabs.push_back(pane);
    }
    if (tabs.size() > 1) {
        if (std::find(tabs.begin(), tabs.end(), tab_) == tabs.end()) tab_ = tabs.front();
        const Bounds strip = cutTop(ui, area, "panes");
        ui.fill(strip, Ink::Raised);
        Panel panel(ui, "panes", strip, {1, 0.2});
        for (const size_t pane : tabs) {
            if (button(panel, "pane." + std::to_string(pane), tr(names[pane]),
                       {.quiet = true, .selected = tab_ == pane, .role = ControlRole::Tab}))
                tab_ = pane;
        }
        for (const size_t pane : tabs) shown[pane] = pane == tab_;
    }

    PaneAreas areas;
    if (shown[0]) {
        areas.left = Bounds{area.left, area.top, shown[1] ? area.left + leftWidth_ : area.right, area.bottom};
        area.left = areas.left->right;
    }
    if (shown[2]) {
        areas.right = Bounds{shown[1] ? area.right - (narrowRight && shown[0] ? ui.em(16) : rightWidth_) : area.left,
                             area.top, area.right, area.bottom};
        area.right = areas.right->left;
    }
    if (shown[1]) {
        ui.fill(area, Ink::Canvas);
        for (const double x : {area.left, area.right - ui.pen()})
            ui.fill({x, area.top, x + ui.pen(), area.bottom}, Ink::Border);
        areas.middle = area.grown(-ui.pen(), 0);
    }
    return areas;
}

}  // namespace hitbox
