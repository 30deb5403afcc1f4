#pragma once

#include <functional>

#include "platform/host.h"

namespace hitbox {

struct WindowOptions {
    int width = 0;  ///< Zero picks a size that suits the screen.
    int height = 0;
    std::string screenshot;  ///< If set: draw until the picture is settled, save it there as PNG, and return.
};

using ClientFactory = std::function<std::unique_ptr<Client>(Host&)>;

/// Opens the window and runs until it is closed. Throws InputError if there is no display or no OpenGL.
void runWindow(const WindowOptions& options, const ClientFactory& makeClient);

}  // namespace hitbox
