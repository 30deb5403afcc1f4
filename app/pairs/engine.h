#pragma once

#include <optional>

#include "geometry/touching.h"
#include "shapes/shape.h"

// What game libraries answer for a pair, and why that may not be Hitbox's verdict.

namespace hitbox {

namespace library {

/// What one of a library's functions makes of a pair.
struct Finding {
    bool hit = false;
    std::string sentence;  ///< What decided, with its numbers.
    bool ownRule = false;  ///< A rule of the library's decided, such as one for empty rectangles, and not geometry.
};

struct Ruling {
    std::string_view function;
    Finding finding;
};

}  // namespace library

struct Engine {
    enum class Numbers { Whole, Single, Double };
    enum class Evidence { Tested, ReadFromSource };

    std::string_view id;
    std::string_view title;
    std::string_view version;
    Numbers numbers;
    Evidence evidence;
    Message otherwise;  ///< What there is for a pair that has no ruling.

    /// Takes shapes in the library's own numbers, with no origins, and a turned rectangle as a polygon.
    std::optional<library::Ruling> (*rule)(const Shape& a, const Shape& b);
};

std::span<const Engine* const> allEngines();

/// By its id or a usual spelling of it. Throws InputError.
const Engine& engineNamed(std::string_view name);

struct EngineAnswer {
    const Engine* engine = nullptr;
    std::optional<bool> hit;    ///< Nothing if it has no function for the pair.
    std::string_view function;  ///< Empty likewise.
    bool differs = false;       ///< From Hitbox's verdict.
    std::string why;
};

/// The touching rule is Hitbox's own, to be compared with; it never changes the library's answer.
EngineAnswer askEngine(const Engine& engine, const Shape& a, const Shape& b, std::optional<Touching> touching = {});

/// For a terminal.
std::string engineAnswerAsText(const EngineAnswer& answer);

}  // namespace hitbox
