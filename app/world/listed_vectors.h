#pragma once

#include "geometry/vec2.h"
#include "trace/expr.h"

// Vectors as a world's listings spell them.

namespace hitbox {

inline TypeRef listedVectorType() {
    static const TypeRef kType = recordOfNumbers("Vec", {"x", "y"});
    return kType;
}

inline Value listedNumbers(std::initializer_list<double> numbers) {
    std::vector<Value> values;
    values.reserve(numbers.size());
    for (const double number : numbers) values.push_back({number});
    return Value::of(std::move(values));
}

inline Value listedVector(Vec2 value) {
    return listedNumbers({value.x, value.y});
}

inline Expr listedDot(const Expr& a, const Expr& b) {
    return a["x"] * b["x"] + a["y"] * b["y"];
}

}  // namespace hitbox
