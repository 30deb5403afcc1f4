#include "platform/worker/channel.h"

#include <sys/socket.h>

#include <cerrno>

namespace hitbox {
namespace {

bool receiveExactly(int socket, void* buffer, size_t bytes) {
    for (size_t done = 0; done < bytes;) {
        const ssize_t received = recv(socket, static_cast<char*>(buffer) + done, bytes - done, 0);
        if (received < 0 && errno == EINTR) continue;
        if (received <= 0) return false;
        done += static_cast<size_t>(received);
    }
    return true;
}

}  // namespace

std::optional<Frame> receiveFrame(int socket) {
    Frame frame;
    if (!receiveExactly(socket, &frame.header, sizeof frame.header)) return std::nullopt;
    if (frame.header.bytes > kMaxFrameBytes) return std::nullopt;
    frame.text.resize(frame.header.bytes);
    if (!receiveExactly(socket, frame.text.data(), frame.text.size())) return std::nullopt;
    return frame;
}

bool sendFrame(int socket, FrameHeader header, std::string_view text) {
    const std::string frame = framed(header, text);
    for (size_t done = 0; done < frame.size();) {
        const ssize_t sent = send(socket, frame.data() + done, frame.size() - done, MSG_NOSIGNAL);
        if (sent < 0 && errno == EINTR) continue;
        if (sent <= 0) return false;
        done += static_cast<size_t>(sent);
    }
    return true;
}

}  // namespace hitbox
