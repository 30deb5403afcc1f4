#include "ui/toolkit/scale.h"

#include <algorithm>
#include <cmath>

namespace hitbox {
namespace {

// In logical pixels.
constexpr double kUsualEm = 16;
constexpr double kPhoneSide = 500;
constexpr double kFingerWidth = 44;

constexpr double kThreePanesEms = 56;
constexpr double kRoomyEms = 38;

/// As large as lets the longest line of a listing fit, with whole-pixel character widths.
double codeEmToFit(double paneWidth, double em) {
    constexpr double kAdvancePerEm = 0.6;
    constexpr double kLongestLine = 45;
    return std::clamp(std::floor((paneWidth - 2.7 * em) / kLongestLine) / kAdvancePerEm, em * 0.6, em * 0.86);
}

}  // namespace

Scale::Scale(const Display& display, int textPercent, bool presenting, bool withLeftPane) {
    const double width = display.width;
    const double height = display.height;
    const bool phone = std::min(width, height) < kPhoneSide * display.scale;
    // Past a laptop's screen the type grows with the window. Presenting makes it as large as two panes allow.
    const double fitting = presenting ? std::min(width / 50, height / 32.5) : std::min(width / 100, height / 56);
    em = std::round(std::max(kUsualEm * display.scale, fitting) * textPercent / 100);
    const double ems = width / em;

    compact = phone || ems < kRoomyEms;
    touch = phone || display.touch;
    // An on-screen keyboard can leave an upright phone wider than it is tall.
    const bool upright = height > width || width < kPhoneSide * display.scale;
    if (compact || presenting || ems < kThreePanesEms) form = compact && upright ? Form::Stacked : Form::TwoPanes;
    marginEm = compact ? std::min(em, kUsualEm * display.scale) : em;
    smallestTarget = touch ? std::ceil(kFingerWidth * display.scale) : 0;

    if (form == Form::ThreePanes) {
        leftWidth = std::round(em * std::clamp(ems * 0.28, 17.5, 27.0));
        rightWidth = std::round(em * std::clamp(ems * (withLeftPane ? 0.325 : 0.46), 20.5, 27.0));
    } else {
        leftWidth = rightWidth = std::floor(width * (compact ? 0.5 : 0.46));
    }

    const double smallest = phone ? std::min(em, std::round(kUsualEm * display.scale)) : 0;
    smallEm = std::max(smallest, std::round(em * 0.875));
    monoEm = std::max(smallest, std::round(em * 0.84));
    codeEm = presenting || compact ? monoEm : codeEmToFit(rightWidth, em);
    // Labels that grew with the text would bury a small picture.
    labelEm = compact ? std::min(monoEm, std::max(smallest, std::round(std::min(width, height) / 19))) : monoEm;
    titleEm = std::round(em * (compact ? 1.1 : 1.3));
}

std::vector<FontRequest> Scale::fonts() const {
    const auto font = [](Typeface face, double size) { return FontRequest{face, static_cast<float>(size)}; };
    return {font(Typeface::Regular, em),      font(Typeface::Bold, em),      font(Typeface::Italic, em),
            font(Typeface::Regular, smallEm), font(Typeface::Bold, smallEm), font(Typeface::Bold, titleEm),
            font(Typeface::Mono, monoEm),     font(Typeface::Mono, codeEm),  font(Typeface::Mono, labelEm)};
}

}  // namespace hitbox
