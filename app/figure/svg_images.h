#pragma once

#include <map>

#include "sketch/figure.h"

namespace hitbox {

/// The images of one SVG or HTML file. Each is written once, however many marks show it.
class SvgImages {
public:
    /// The element for an Image mark.
    std::string use(const Mark& mark);

    /// A <defs> element with every image that has been used; empty if there is none.
    std::string definitions() const;

private:
    std::map<std::string, Image> used_;
};

}  // namespace hitbox
