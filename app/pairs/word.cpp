#include "pairs/word.h"

#include "pairs/pair_test.h"
#include "pairs/shadows.h"

namespace hitbox {

Words wordsOfPair(const Trace& trace) {
    Words words = trace.test->words(trace);
    if (trace.test->offers(Overlay::Swing))
        words.push_back({.name = "swing.gap", .focus = kGapFocus, .overlay = Overlay::Swing, .decides = true});
    if (!trace.test->offers(Overlay::RayHit)) return words;
    const Words ofHit{{.name = "ray.distance", .from = {"enter"}},
                      {.name = "ray.x", .from = {"ray.distance"}},
                      {.name = "ray.y", .from = {"ray.distance"}},
                      {.name = "ray.normal.x"},
                      {.name = "ray.normal.y"},
                      {.name = "ray.hit"}};
    for (Word word : ofHit) {
        word.focus = kRayHitFocus;
        word.ink = Ink::Hit;
        word.overlay = Overlay::RayHit;
        word.decides = true;
        words.push_back(std::move(word));
    }
    return words;
}

}  // namespace hitbox
