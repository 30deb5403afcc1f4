#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "base/script_worker.h"

namespace hitbox {

/// The system's Python, as a confined child process that runs python_start.py and ends when this process does.
/// The limits are kept from outside it, where a learner's code cannot reach them.
class PythonEngine {
public:
    /// Returns when the harness has run and Python is confined, or has failed.
    explicit PythonEngine(const std::string& harness);

    WorkerReply answer(const std::string& request);

    /// Zero if it did not start.
    pid_t process() const { return process_; }

private:
    /// Returns 0, or an errno value.
    int spawn();
    WorkerReply receiveReply() const;

    pid_t process_ = 0;
    int socket_ = -1;
    std::optional<WorkerReply> failure_;
};

}  // namespace hitbox
