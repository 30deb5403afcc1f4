#pragma once

#include <optional>

#include "platform/host.h"

namespace hitbox {

/// Calls Client::tick() when it is due. Input in the meantime does not put it off.
class TickTimer {
public:
    /// When the next tick is due, given what the client asks for now.
    std::optional<double> due(const Client& client, double now) {
        const std::optional<double> interval = client.tickInterval();
        if (!interval) {
            due_.reset();
        } else if (!due_ || now + *interval < *due_) {
            due_ = now + *interval;
        }
        return due_;
    }

    /// Returns whether a tick changed the picture.
    bool tickIfDue(Client& client, double now) {
        if (!due_ || now < *due_) return false;
        due_.reset();
        return client.tick();
    }

private:
    std::optional<double> due_;
};

}  // namespace hitbox
