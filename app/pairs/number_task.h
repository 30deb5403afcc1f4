#pragma once

#include "pairs/code_task.h"
#include "pairs/mistake.h"

// Code tasks on what follows a hit. Their functions return numbers, and not a verdict.

namespace hitbox {

class CaseMaker;

/// How far each number may be from the right one.
inline constexpr double kNumberTolerance = 0.001;

struct MovingPair {
    ShapePair pair;
    Vec2 velocity;  ///< Of the first shape.

    friend bool operator==(const MovingPair&, const MovingPair&) = default;
};

/// An x and a y, or a time. It is empty for null, and for nothing at all.
using Numbers = std::vector<double>;

/// One of the two things that a function is given.
struct GivenArgument {
    std::string_view name;
    std::string_view kind;  ///< As the harnesses know it.
    std::vector<std::pair<std::string_view, double>> fields;
};

/// An arrow, and perhaps the first shape where that takes it.
struct AnswerPicture {
    Vec2 from;
    Vec2 to;
    std::optional<Shape> ghost;
};

struct GivenArrow {
    Message label;
    Vec2 from;
    Vec2 to;
};

struct NumberMistake {
    std::string_view id;
    std::vector<Numbers (*)(const MovingPair&)> forms;
};

class NumberTask {
public:
    virtual ~NumberTask() = default;

    /// How many numbers an answer has.
    virtual size_t count() const { return 2; }
    virtual std::array<GivenArgument, 2> arguments(const MovingPair& moving) const = 0;

    virtual Vec2 exampleVelocity() const { return {}; }
    virtual MovingPair makeCase(CaseMaker& maker) const = 0;

    /// Hitbox's own first, and then any that are as good. None for a pair that the brief rules out.
    virtual std::vector<Numbers> rightAnswers(const MovingPair& moving) const = 0;

    /// The one way to write what an answer means.
    virtual Numbers meaningOf(Numbers answer) const { return answer; }

    virtual std::span<const NumberMistake> mistakes() const = 0;

    /// Whether ways of making one mistake may differ here, by how they break a tie.
    virtual bool isBorderline(const MovingPair& /*moving*/) const { return false; }

    /// The mistake of a function that is wrong only on such cases, or that throws `error`; empty if there is none.
    virtual std::string_view borderlineMistake(const MovingPair& /*moving*/, const Numbers& /*got*/) const {
        return "";
    }
    virtual std::string_view mistakeBehind(std::string_view /*error*/) const { return ""; }

    /// Requires count() finite numbers.
    virtual AnswerPicture pictureOf(const MovingPair& moving, const Numbers& answer) const = 0;
    virtual std::vector<GivenArrow> givenArrows(const MovingPair& /*moving*/) const { return {}; }

    bool areAlike(const Numbers& one, const Numbers& other) const;
    bool isRight(const MovingPair& moving, const Numbers& answer) const;
};

inline Numbers numbersOf(Vec2 vector) {
    return {vector.x, vector.y};
}

/// "(2, -0.5)", "0.25", or `none`.
std::string numbersText(const Numbers& numbers, std::string_view none, int decimals = 4);

GivenArgument givenRect(std::string_view name, const Shape& rect);

CodeTask pushOutTask();
CodeTask bounceTask();
CodeTask sweepTimeTask();

/// The mistakes of those three. None is a method to compare, since none changes a verdict.
std::span<const Mistake> responseMistakes();
const Mistake* findResponseMistake(std::string_view id);

}  // namespace hitbox
