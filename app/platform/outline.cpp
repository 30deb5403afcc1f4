#include "platform/outline.h"

namespace hitbox {

OutlineChanges changesBetween(const Outline& before, const Outline& after) {
    OutlineChanges changes;
    for (const auto& [key, node] : after.nodes) {
        const auto old = before.nodes.find(key);
        if (old == before.nodes.end() || old->second != node) changes.changed.push_back(key);
    }
    for (const auto& [key, node] : before.nodes) {
        if (after.nodes.count(key) == 0) changes.removed.push_back(key);
    }
    return changes;
}

}  // namespace hitbox
