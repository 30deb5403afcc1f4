#pragma once

#include <string>
#include <vector>

#include "explain/focus.h"
#include "geometry/trace.h"

namespace hitbox {

enum class Language { JavaScript, Python, Cpp };
inline constexpr std::array<std::string_view, 3> kLanguageNames{"javascript", "python", "cpp"};

/// Whose numbers a line or a name stands for, in the test's own order.
enum class Owner { Neither, First, Second };

/// The value that a line works out.
enum class Quantity {
    // clang-format off
    None, Left, Top, Right, Bottom, Check1, Check2, Check3, Check4, Survivor,
    FirstX, FirstY, SecondX, SecondY, NearX, NearY, Dx, Dy, DistanceSquared, Reach, RadiusSquared, Comparison
    // clang-format on
};

struct SourceLine {
    std::string code;
    Quantity quantity = Quantity::None;
};

/// A complete program text for a test. It takes its shapes as point, then circle, then rectangle.
std::vector<SourceLine> sourceLines(TestKind test, Touching touching, Language language);
std::string sourceText(TestKind test, Touching touching, Language language);

/// The shape that a variable of the listing refers to.
Owner ownerOfName(TestKind test, std::string_view name);

}  // namespace hitbox
