#include "checker/pair_encoding.h"

#include <cstdint>
#include <cstring>
#include <unordered_map>

#include "base/number.h"

namespace hitbox {
namespace {

constexpr size_t kIndexBase = 47;

void appendIndex(std::string& text, size_t index, bool last = true) {
    if (index >= kIndexBase) appendIndex(text, index / kIndexBase, false);
    text += static_cast<char>(' ' + index % kIndexBase + (last ? 0 : kIndexBase));
}

/// The standard hash of a double goes through its bytes, which is most of the cost of encoding.
struct BitsHash {
    size_t operator()(double value) const {
        uint64_t bits = 0;
        std::memcpy(&bits, &value, sizeof bits);
        return static_cast<size_t>(bits ^ bits >> 32);
    }
};

}  // namespace

std::string encodePairs(std::span<const ShapePair> pairs, const CodeTask& task) {
    std::unordered_map<double, size_t, BitsHash> indices;
    std::string table;
    std::string digits;
    for (const ShapePair& pair : pairs) {
        for (const Shape* given : {&pair.a, &pair.b}) {
            const Shape shape = task.origins ? *given : moved(*given, -origin(*given));
            for (const ShapeField& field : givenFields(shape, task.origins)) {
                const double value = numberIn(shape, field) + 0.0;  // Turns -0 into 0, which must hash alike.
                const auto [entry, isNew] = indices.try_emplace(value, indices.size());
                if (isNew) table.append(table.empty() ? "" : ",").append(exactNumber(value));
                appendIndex(digits, entry->second);
            }
        }
    }
    return table + '\n' + digits;
}

}  // namespace hitbox
