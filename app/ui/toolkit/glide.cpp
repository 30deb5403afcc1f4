#include "ui/toolkit/glide.h"

namespace hitbox {

double Glide::share(Ui& ui) {
    const double now = ui.input().time;
    if (!since_) since_ = now;
    if (ui.reducesMotion || now - *since_ >= seconds_) stop();
    if (!running()) return 1;
    ui.animating = true;
    return (now - *since_) / seconds_;
}

void ViewGlide::leave(const Viewport& from) {
    constexpr double kSeconds = 0.5;
    from_ = from;
    glide_.start(kSeconds);
}

Viewport ViewGlide::toward(Ui& ui, const Viewport& target) {
    if (from_.middle == target.middle && from_.zoom == target.zoom) stop();
    const double share = eased(glide_.share(ui));
    if (!running()) return target;
    // With the width in sight changing evenly, each point of the scene travels in a straight line.
    const double unitsPerPixel = (1 - share) / from_.zoom + share / target.zoom;
    return {target.size, from_.middle + (target.middle - from_.middle) * share, 1 / unitsPerPixel};
}

}  // namespace hitbox
