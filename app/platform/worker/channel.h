#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "platform/worker/frame.h"

// Whole frames over a blocking socket, as hitbox-worker speaks to Hitbox and to Python.

namespace hitbox {

struct Frame {
    FrameHeader header;
    std::string text;
};

/// Nothing if the other end has gone, or announces more than kMaxFrameBytes.
std::optional<Frame> receiveFrame(int socket);

/// False if the other end has gone.
bool sendFrame(int socket, FrameHeader header, std::string_view text);

}  // namespace hitbox
