#include "pairs/circle_rect/circle_rect.h"

namespace hitbox {

Words CircleRect::endWords(const Trace& trace) const {
    const auto ofCircle = [&](std::string_view key) { return nameOfPart(trace, Owner::First, key); };
    const auto ofRect = [&](std::string_view key) { return nameOfPart(trace, Owner::Second, key); };
    Words words = edgeWords(trace, Owner::Second);
    for (Word& edge : words) edge.inCode = {"box." + std::string(edge.focus.topic)};
    words.insert(words.end(), {{.name = "nearest.x",
                                .focus = kClampXFocus,
                                .overlay = Overlay::Clamp,
                                .inCode = {"nx"},
                                .from = {ofCircle("cx"), ofRect("left"), ofRect("right")}},
                               {.name = "nearest.y",
                                .focus = kClampYFocus,
                                .overlay = Overlay::Clamp,
                                .inCode = {"ny"},
                                .from = {ofCircle("cy"), ofRect("top"), ofRect("bottom")}},
                               {.name = "nearest",
                                .focus = kNearestFocus,
                                .overlay = Overlay::Nearest,
                                .inProse = formsInProse(msg("linked in lessons", "nearest point"))}});
    return words;
}

}  // namespace hitbox
