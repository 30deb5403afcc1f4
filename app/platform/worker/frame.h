#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/script_worker.h"

// What passes over the socket between Hitbox and hitbox-worker: a header, then that many bytes of UTF-8.
// The first frame to the worker is the harness and gets no reply; each later one is a request and gets one.

namespace hitbox {

/// The worker's end of the socket, in its own process.
inline constexpr int kWorkerSocket = 0;
/// Makes the worker run Python instead of JavaScript.
inline constexpr std::string_view kPythonArgument = "--python";
inline constexpr uint32_t kMaxFrameBytes = uint32_t{64} * 1024 * 1024;

/// A time limit counts the processor's time, since a busy machine is no fault of the code. On the clock, a request may
/// take this many times as long.
inline constexpr int kMostSlowdown = 4;

struct FrameHeader {
    uint32_t bytes = 0;
    uint32_t timeLimitMilliseconds = 0;                          ///< In a request.
    WorkerReply::Status status = WorkerReply::Status::Answered;  ///< In a reply.
};

inline std::string framed(FrameHeader header, std::string_view text) {
    header.bytes = static_cast<uint32_t>(text.size());
    return std::string(reinterpret_cast<const char*>(&header), sizeof header).append(text);
}

}  // namespace hitbox
