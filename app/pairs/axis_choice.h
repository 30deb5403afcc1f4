#pragma once

#include <cstddef>
#include <optional>

namespace hitbox {

/// The axes that a person has picked to look along.
struct AxisChoice {
    std::optional<size_t> tried;  ///< Among those that the test tries. Without it, the one that decides.
    double swing = 0;             ///< The angle of the one that is swung by hand, in degrees.

    friend bool operator==(const AxisChoice&, const AxisChoice&) = default;
};

}  // namespace hitbox
