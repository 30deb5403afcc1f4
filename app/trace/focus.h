#pragma once

#include <optional>
#include <string_view>

namespace hitbox {

/// What a line of code and a part of the figure both speak of, so that pointing at either lights the other.
/// Each test names its own topics. Without a topic, nothing is in focus.
struct Focus {
    std::string_view topic;

    /// For a line of code, the step of the run that it shows. A figure learns from it which turn of a loop to draw.
    std::optional<size_t> step;

    explicit operator bool() const { return !topic.empty(); }
    friend bool operator==(const Focus& a, const Focus& b) { return a.topic == b.topic; }
};

/// The line that gives the answer, which lights both shapes.
inline constexpr Focus kVerdictFocus{"verdict"};

/// Whose numbers a line or a name stands for, in the test's own order.
enum class Owner { Neither, First, Second };

}  // namespace hitbox
