#include "platform/desktop/icon.h"

#include <array>

#include "geometry/vec2.h"

namespace hitbox {

std::vector<uint8_t> iconPixels(int size) {
    // On a grid of 64 units.
    constexpr Bounds kRectangle{4, 24, 44, 60};
    constexpr Vec2 kCentre{44, 22};
    constexpr double kRadius = 18;
    constexpr std::array<double, 3> kBlue{0x00, 0x72, 0xB2};
    constexpr std::array<double, 3> kOrange{0xE6, 0x9F, 0x00};

    const double unitsPerPixel = 64.0 / size;
    std::vector<uint8_t> pixels;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const Vec2 at = Vec2{column + 0.5, row + 0.5} * unitsPerPixel;
            const double circle = std::clamp((kRadius - length(at - kCentre)) / unitsPerPixel + 0.5, 0.0, 1.0);
            const double rectangle = kRectangle.contains(at) ? 1 - circle : 0;
            const double alpha = circle + rectangle;
            for (size_t channel = 0; channel < 3; ++channel) {
                const double mixed = kOrange[channel] * circle + kBlue[channel] * rectangle;
                pixels.push_back(static_cast<uint8_t>(alpha > 0 ? mixed / alpha : 0));
            }
            pixels.push_back(static_cast<uint8_t>(alpha * 255));
        }
    }
    return pixels;
}

}  // namespace hitbox
