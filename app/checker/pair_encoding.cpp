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

class NumberEncoder {
public:
    void append(double value) {
        const auto [entry, isNew] = indices_.try_emplace(value, indices_.size());
        if (isNew) table_.append(table_.empty() ? "" : ",").append(exactNumber(value));
        appendIndex(digits_, entry->second);
    }

    std::string text() const { return table_ + '\n' + digits_; }

private:
    std::unordered_map<double, size_t, BitsHash> indices_;
    std::string table_;
    std::string digits_;
};

template <class Take>
void forEachNumber(const Shape& written, const CodeTask& task, std::optional<Convention> convention, const Take& take) {
    const Shape shape = task.origins ? written : withoutOrigin(written, task);
    const Shape& kind = takesCorners(shape) ? shape : task.exampleOf(shape);
    std::optional<double> size;
    for (const ShapeField& field : givenFields(kind, task.origins)) {
        const double value = numberIn(shape, field) + 0.0;  // Turns -0 into 0, which must hash alike.
        if (!size && field.role == ShapeField::Role::Size) size = value;
        take(GivenNumber{field.key, value});
    }
    for (const ExtraField& extra : extraFields(shape, convention))
        take(GivenNumber{extra.key, size.value_or(0) * extra.factor});
}

}  // namespace

std::vector<GivenNumber> givenNumbers(const Shape& written, const CodeTask& task,
                                      std::optional<Convention> convention) {
    std::vector<GivenNumber> numbers;
    forEachNumber(written, task, convention, [&](const GivenNumber& number) { numbers.push_back(number); });
    return numbers;
}

std::string encodePairs(std::span<const ShapePair> pairs, const CodeTask& task, const Reading& reading) {
    NumberEncoder encoder;
    const auto append = [&](const GivenNumber& number) { encoder.append(number.value); };
    for (const ShapePair& pair : pairs) {
        const ShapePair written = writtenFor(reading, pair);
        for (const Shape* shape : {&written.a, &written.b}) {
            if (takesCorners(*shape)) append({.value = static_cast<double>(fieldsOf(*shape).size())});
            forEachNumber(*shape, task, reading.convention, append);
        }
    }
    return encoder.text();
}

std::string encodeMovingPairs(std::span<const MovingPair> cases, const NumberTask& task) {
    NumberEncoder encoder;
    for (const MovingPair& moving : cases) {
        for (const GivenArgument& argument : task.arguments(moving)) {
            for (const auto& field : argument.fields) encoder.append(field.second + 0.0);
        }
    }
    return encoder.text();
}

}  // namespace hitbox
