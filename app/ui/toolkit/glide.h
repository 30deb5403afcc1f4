#pragma once

#include "sketch/viewport.h"
#include "ui/toolkit/ui.h"

namespace hitbox {

/// The clock of a smooth change. It asks for frames only while it runs, and under reduced motion it never does.
class Glide {
public:
    void start(double seconds) {
        seconds_ = seconds;
        since_.reset();
    }
    void stop() { seconds_ = 0; }
    bool running() const { return seconds_ > 0; }

    /// How far it has come, from 0 to 1, at a steady pace. It is timed from the first frame that asks.
    double share(Ui& ui);

private:
    double seconds_ = 0;
    std::optional<double> since_;
};

/// Slow at both ends.
inline double eased(double share) {
    return share * share * (3 - 2 * share);
}

/// A view that travels to where it should be.
class ViewGlide {
public:
    void leave(const Viewport& from);
    void stop() { glide_.stop(); }
    bool running() const { return glide_.running(); }
    Viewport toward(Ui& ui, const Viewport& target);

private:
    Viewport from_;
    Glide glide_;
};

}  // namespace hitbox
