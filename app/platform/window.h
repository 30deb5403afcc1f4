#pragma once

#include <functional>

#include "platform/host.h"

namespace hitbox {

// In logical pixels.
inline constexpr Vec2 kPreferredWindowSize{1440, 900};
inline constexpr Vec2 kMinimumWindowSize{320, 280};

struct WindowOptions {
    int width = 0;  ///< Zero picks a size that suits the screen.
    int height = 0;
    std::string screenshot;  ///< If set: draw until the picture is settled, save it there as PNG, and return.
};

/// It may be called on another thread while the window opens, so a client leaves the clipboard and capturePng() alone
/// until its first frame.
using ClientFactory = std::function<std::unique_ptr<Client>(Host&)>;

/// Opens the window and runs until it is closed. Throws InputError if there is no display or no OpenGL.
/// In a browser it returns at once, the page runs the client from then on, and a failure is shown in the page.
void runWindow(const WindowOptions& options, const ClientFactory& makeClient);

}  // namespace hitbox
