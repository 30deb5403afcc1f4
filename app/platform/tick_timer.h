#pragma once

#include <algorithm>
#include <limits>
#include <optional>

#include "platform/host.h"

namespace hitbox {

/// Calls Client::tick() when it is due. Input in the meantime does not put it off.
class TickTimer {
public:
    /// When the next tick is due, given what the client asks for now.
    std::optional<double> due(const Client& client, double now) {
        const std::optional<double> interval = client.tickInterval();
        due_ = interval ? std::min(due_, now + *interval) : kNever;
        if (!interval) return std::nullopt;
        return due_;
    }

    /// Returns whether a tick changed the picture.
    bool tickIfDue(Client& client, double now) {
        if (now < due_) return false;
        due_ = kNever;
        return client.tick();
    }

private:
    static constexpr double kNever = std::numeric_limits<double>::max();

    double due_ = kNever;
};

}  // namespace hitbox
