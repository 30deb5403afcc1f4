#pragma once

#include <array>
#include <bitset>
#include <string_view>

namespace hitbox {

/// What can be shown about a crowd: two layers of its figure, and then the parts of its panel.
enum class CrowdPart { Structure, Candidates, Methods, Cell, Axis, Count, Plot };
inline constexpr std::array<std::string_view, 7> kCrowdPartNames{"structure", "candidates", "methods", "cell",
                                                                 "axis",      "count",      "plot"};

/// All of them, to begin with.
class CrowdParts {
public:
    bool has(CrowdPart part) const { return !hidden_[static_cast<size_t>(part)]; }
    void set(CrowdPart part, bool on) { hidden_[static_cast<size_t>(part)] = !on; }
    void clear() { hidden_.set(); }

private:
    std::bitset<kCrowdPartNames.size()> hidden_;
};

}  // namespace hitbox
