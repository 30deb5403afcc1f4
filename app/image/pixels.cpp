#include "image/pixels.h"

#include <array>

namespace hitbox {
namespace {

constexpr size_t kChannels = 4;
constexpr size_t kAlpha = 3;

std::optional<Bounds> boundsFromAlpha(const Pixels& pixels, uint8_t leastAlpha) {
    std::optional<Bounds> all;
    for (size_t y = 0; y < pixels.height; ++y) {
        const uint8_t* alphas = &pixels.rgba[y * pixels.width * kChannels + kAlpha];
        size_t first = 0;
        while (first < pixels.width && alphas[first * kChannels] < leastAlpha) ++first;
        if (first == pixels.width) continue;
        size_t end = pixels.width;
        while (alphas[(end - 1) * kChannels] < leastAlpha) --end;
        const Bounds row{static_cast<double>(first), static_cast<double>(y), static_cast<double>(end),
                         static_cast<double>(y + 1)};
        all = row.joined(all.value_or(row));
    }
    return all;
}

}  // namespace

std::optional<Bounds> opaqueBounds(const Pixels& pixels) {
    // A soft shadow or a glow is no part of what a player expects to be hit.
    constexpr uint8_t kHalfOpaque = 128;
    const std::optional<Bounds> solid = boundsFromAlpha(pixels, kHalfOpaque);
    return solid ? solid : boundsFromAlpha(pixels, 1);
}

Pixels halved(const Pixels& pixels) {
    Pixels half{(pixels.width + 1) / 2, (pixels.height + 1) / 2};
    half.rgba.resize(half.width * half.height * kChannels);
    uint8_t* target = half.rgba.data();
    for (size_t y = 0; y < half.height; ++y) {
        const uint8_t* upper = &pixels.rgba[2 * y * pixels.width * kChannels];
        const uint8_t* lower = 2 * y + 1 < pixels.height ? upper + pixels.width * kChannels : upper;
        for (size_t x = 0; x < half.width; ++x, target += kChannels) {
            const size_t left = 2 * x * kChannels;
            const size_t right = 2 * x + 1 < pixels.width ? left + kChannels : left;
            const std::array sources{upper + left, upper + right, lower + left, lower + right};
            unsigned opacity = 0;
            for (const uint8_t* source : sources) opacity += source[kAlpha];
            if (opacity == 0) continue;
            for (size_t channel = 0; channel < kAlpha; ++channel) {
                unsigned sum = 0;
                for (const uint8_t* source : sources) sum += unsigned{source[channel]} * source[kAlpha];
                target[channel] = static_cast<uint8_t>((sum + opacity / 2) / opacity);
            }
            target[kAlpha] = static_cast<uint8_t>((opacity + 2) / 4);
        }
    }
    return half;
}

void bleedIntoMargins(Pixels& pixels) {
    const size_t rowBytes = pixels.width * kChannels;
    for (size_t y = 0; y < pixels.height; ++y) {
        for (size_t x = 0; x < pixels.width; ++x) {
            uint8_t* pixel = &pixels.rgba[y * rowBytes + x * kChannels];
            if (pixel[kAlpha] != 0) continue;
            const std::array<const uint8_t*, 4> neighbours{
                x > 0 ? pixel - kChannels : pixel, x + 1 < pixels.width ? pixel + kChannels : pixel,
                y > 0 ? pixel - rowBytes : pixel, y + 1 < pixels.height ? pixel + rowBytes : pixel};
            for (const uint8_t* neighbour : neighbours) {
                if (neighbour[kAlpha] != 0) std::copy_n(neighbour, kAlpha, pixel);
            }
        }
    }
}

}  // namespace hitbox
