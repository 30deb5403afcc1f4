#include "checker/cases.h"

#include <map>

#include "base/random.h"
#include "checker/pair_encoding.h"

namespace hitbox {
namespace {

/// The range that a case's numbers are drawn from.
struct CaseScale {
    double step;  ///< Every number is a multiple of this.
    int lowest;   ///< Of the second shape's position, in steps.
    int highest;
    int largestSize;  ///< In steps.
    int share;        ///< How many pairs are drawn, before repeats are dropped.
};

constexpr std::array<CaseScale, 7> kCaseScales{{
    {1, 0, 3, 4, 3000},             // The smallest whole numbers.
    {1, 0, 12, 12, 6000},           // Unequal sizes.
    {1, -20, 10, 16, 4500},         // Negative coordinates.
    {0.25, -24, 24, 24, 4500},      // Fractions.
    {1.0 / 16, -24, 24, 20, 1500},  // Shapes under one unit, where squaring makes a length smaller.
    {1, -100, 1900, 400, 5000},     // A game's screen.
    {50, -4000, 4000, 1600, 1000},  // A game's world, whose squares pass 32 bits.
}};

/// Whole sides with a whole hypotenuse, for exact contact at an angle.
constexpr std::array<std::array<int, 3>, 5> kRightTriangles{
    {{3, 4, 5}, {5, 12, 13}, {8, 15, 17}, {7, 24, 25}, {20, 21, 29}}};

class CaseMaker {
public:
    CaseMaker(const CodeTask& task, const CaseScale& scale, Random& random)
        : task_(task), scale_(scale), random_(random) {}

    ShapePair next() {
        const auto kinds = kindsOf(task_.test);
        ShapePair pair{sized(kinds[0]), sized(kinds[1])};
        pair.b.x = steps(scale_.lowest, scale_.highest);
        pair.b.y = steps(scale_.lowest, scale_.highest);
        if (!usesChecks(task_.test) && random_.chance(35)) {
            placeAtAnAngle(pair);
        } else {
            const Bounds own = bounds(pair.a);
            const Bounds other = bounds(pair.b);
            pair.a.x = along(own.left, own.right, other.left, other.right);
            pair.a.y = along(own.top, own.bottom, other.top, other.bottom);
        }
        if (task_.origins) {
            giveOrigin(pair.a);
            giveOrigin(pair.b);
        }
        return pair;
    }

private:
    double steps(int low, int high) { return random_.between(low, high) * scale_.step; }
    double sign() { return random_.chance(50) ? 1 : -1; }

    double anywhere(double low, double high) {
        return steps(static_cast<int>(low / scale_.step), static_cast<int>(high / scale_.step));
    }

    /// Often thin, which makes crosses and containment common.
    double size() { return steps(1, random_.chance(30) ? (scale_.largestSize + 3) / 4 : scale_.largestSize); }

    Shape sized(ShapeKind kind) {
        Shape shape{kind};
        if (kind == ShapeKind::Circle) shape.radius = size();
        if (kind == ShapeKind::Rect) {
            shape.width = size();
            shape.height = size();
        }
        return shape;
    }

    /// Nothing, a step or a hair, to either side.
    double nudge() {
        constexpr std::array<double, 4> kHairs{0.5, 0.125, 1.0 / 32, kFinestStep};
        if (random_.chance(45)) return 0;
        const double amount = random_.chance(65) ? scale_.step : kHairs[static_cast<size_t>(random_.between(0, 3))];
        return amount * sign();
    }

    /// The first shape's position on one axis. Its own edges are given relative to that position.
    double along(double ownLow, double ownHigh, double low, double high) {
        const double before = low - ownHigh;
        const double after = high - ownLow;
        const int choice = random_.between(1, 100);
        if (choice <= 26) return (choice % 2 == 0 ? before : after) + nudge();
        if (choice <= 34) return (choice % 2 == 0 ? low - ownLow : high - ownHigh) + nudge();
        if (choice <= 38) return choice % 2 == 0 ? low : high;
        if (choice <= 52) return anywhere((before + after) / 2, (before + after) / 2 + scale_.step);
        if (choice <= 82) return anywhere(before, after);
        const double margin = scale_.step * scale_.largestSize * (choice <= 97 ? 1 : 6);
        return anywhere(before - margin, after + margin);
    }

    /// At or near contact with a corner of the rectangle, or with the circle away from its axes.
    void placeAtAnAngle(ShapePair& pair) {
        Vec2 offset;
        if (random_.chance(50)) {
            const auto& sides = kRightTriangles[static_cast<size_t>(random_.chance(50) ? 0 : random_.between(1, 4))];
            const double unit = steps(1, std::max(1, scale_.largestSize / sides[2]));
            offset = Vec2{sides[0] * unit, sides[1] * unit};
            setReach(pair, sides[2] * unit);
            offset.x += nudge();
        } else {
            const double reach = pair.a.radius + pair.b.radius;
            offset.x = anywhere(0, reach);
            const double height = std::sqrt(reach * reach - offset.x * offset.x);
            offset.y = anywhere(height, height + scale_.step);
        }
        if (random_.chance(50)) std::swap(offset.x, offset.y);
        const Bounds box = core(pair.b);
        pair.a.x = random_.chance(50) ? box.left - offset.x : box.right + offset.x;
        pair.a.y = random_.chance(50) ? box.top - offset.y : box.bottom + offset.y;
    }

    void setReach(ShapePair& pair, double reach) {
        if (pair.b.kind == ShapeKind::Circle) {
            pair.b.radius = pair.a.kind == ShapeKind::Circle ? anywhere(scale_.step, reach - scale_.step) : reach;
        }
        pair.a.radius = reach - pair.b.radius;
    }

    /// Keeps the shape where it is.
    void giveOrigin(Shape& shape) {
        const auto within = [&](double extent) {
            const int choice = random_.between(1, 10);
            if (choice <= 3) return 0.0;
            if (choice <= 9) return choice == 4 ? extent / 2 : anywhere(0, extent);
            return anywhere(-extent, 2 * extent);
        };
        shape.originX = within(shape.width);
        shape.originY = within(shape.height);
        shape = moved(shape, origin(shape));
    }

    const CodeTask& task_;
    const CaseScale& scale_;
    Random& random_;
};

/// Equal pairs get equal numbers; it orders pairs of one complexity the same way on every platform.
uint32_t fingerprintOf(const ShapePair& pair) {
    uint64_t hash = 0;
    for (const Shape* shape : {&pair.a, &pair.b}) {
        for (const ShapeMember field : fieldsOf(shape->kind, true)) {
            hash = hash * 1000003 + static_cast<uint64_t>(static_cast<int64_t>(shape->*field / kFinestStep));
        }
    }
    return static_cast<uint32_t>(Random(hash).next());
}

CaseSet makeCases(const CodeTask& task) {
    Random random(1);
    std::vector<ShapePair> drawn;
    std::vector<std::pair<uint64_t, size_t>> order;
    size_t total = 0;
    for (const CaseScale& scale : kCaseScales) total += static_cast<size_t>(scale.share);
    drawn.reserve(total);
    for (const CaseScale& scale : kCaseScales) {
        CaseMaker maker(task, scale, random);
        for (int count = 0; count < scale.share; ++count) {
            const ShapePair& pair = drawn.emplace_back(maker.next());
            order.emplace_back(static_cast<uint64_t>(complexityOf(pair)) << 32 | fingerprintOf(pair), order.size());
        }
    }
    std::sort(order.begin(), order.end());

    CaseSet cases;
    cases.pairs.reserve(total);
    for (const auto& entry : order) {
        const ShapePair& pair = drawn[entry.second];
        const Contact contact = contactOf(pair);
        if (contact == Contact::Unfair || (!cases.pairs.empty() && cases.pairs.back() == pair)) continue;
        cases.pairs.push_back(pair);
        cases.contacts.push_back(contact);
    }
    cases.encoded = encodePairs(cases.pairs, task);
    return cases;
}

}  // namespace

const CaseSet& casesFor(const CodeTask& task) {
    static std::map<std::pair<TestKind, bool>, CaseSet> made;
    CaseSet& cases = made[{task.test, task.origins}];
    if (cases.pairs.empty()) cases = makeCases(task);
    return cases;
}

std::vector<ShapePair> insideOutPairs(const CodeTask& task) {
    constexpr size_t kCount = 600;
    Random random(2);
    CaseMaker maker(task, kCaseScales[1], random);
    std::vector<ShapePair> pairs;
    while (pairs.size() < kCount) {
        ShapePair& pair = pairs.emplace_back(maker.next());
        for (Shape* shape : {&pair.a, &pair.b}) {
            if (random.chance(50)) shape->width *= -2;
            if (random.chance(50)) shape->height *= -2;
        }
    }
    return pairs;
}

}  // namespace hitbox
