#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "base/input_error.h"
#include "base/message.h"
#include "base/text.h"

namespace hitbox {

/// Owns a POSIX file descriptor. False if the call that should have opened it failed.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    ~Descriptor() {
        if (number_ >= 0) ::close(number_);
    }

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_;
};

/// `failure` has a place for the system's reason.
inline InputError systemError(const std::string& path, Message failure, int code = errno) {
    return InputError({path, 0, tr(failure, lowerCase(std::strerror(code)))});
}

}  // namespace hitbox
