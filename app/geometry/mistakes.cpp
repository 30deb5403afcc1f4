#include "geometry/mistakes.h"

#include "geometry/collide.h"

namespace hitbox {
namespace {

using Forms = std::span<const MistakenTest>;

template <MistakenTest... Tests>
constexpr std::array<MistakenTest, sizeof...(Tests)> kForms{Tests...};

bool isWithin(double value, double limit, Touching touching) {
    return touching == Touching::Hit ? value <= limit : value < limit;
}

/// The four checks in their order, each true when it does not reject.
std::array<bool, 4> checksPassed(const Bounds& a, const Bounds& b, Touching touching) {
    return {isWithin(b.left, a.right, touching), isWithin(b.top, a.bottom, touching),
            isWithin(a.left, b.right, touching), isWithin(a.top, b.bottom, touching)};
}

bool boxesMeet(const Bounds& a, const Bounds& b, Touching touching) {
    const auto passed = checksPassed(a, b, touching);
    return passed[0] && passed[1] && passed[2] && passed[3];
}

std::array<Vec2, 4> cornersOfBox(const Bounds& box) {
    return {box.topLeft(), Vec2{box.right, box.top}, Vec2{box.left, box.bottom}, box.bottomRight()};
}

/// From the nearest point of the second shape's core to the first one's centre.
Vec2 offsetFromCore(const Shape& first, const Shape& second) {
    const Vec2 from = core(first).topLeft();
    return from - core(second).nearestTo(from);
}

bool isInReach(Vec2 offset, double reach, Touching touching) {
    return isWithin(dot(offset, offset), reach * reach, touching);
}

// Many mistakes are the right test on shapes that were misread.

using Misreading = void (*)(Shape&);

void asGiven(Shape& /*shape*/) {}

template <Misreading First, Misreading Second = First>
bool misread(const Shape& first, const Shape& second, Touching touching) {
    Shape a = first;
    Shape b = second;
    First(a);
    Second(b);
    return collides(a, b, touching);
}

template <int AlongX, int AlongY>
void originTimes(Shape& shape) {
    shape.originX *= AlongX;
    shape.originY *= AlongY;
}

/// The left and top edges subtract the origin, but the right is x + width and the bottom y + height.
void originOnNearEdgesOnly(Shape& shape) {
    if (shape.kind != ShapeKind::Rect) return;
    shape.width += shape.originX;
    shape.height += shape.originY;
}

template <int Factor, MistakenTest... Others>
Forms wrongOriginForms(TestKind /*test*/) {
    constexpr Misreading kWrong = originTimes<Factor, Factor>;
    return kForms<misread<kWrong>, misread<kWrong, asGiven>, misread<asGiven, kWrong>, misread<originTimes<Factor, 1>>,
                  misread<originTimes<1, Factor>>, Others...>;
}

void centredOnCorner(Shape& shape) {
    shape.originX += shape.width / 2;
    shape.originY += shape.height / 2;
}

/// x, y is the centre, wherever the origin may be.
void centredOnPosition(Shape& shape) {
    shape.originX = shape.width / 2;
    shape.originY = shape.height / 2;
}

Forms cornerAsCentreForms(TestKind test) {
    if (test == TestKind::RectRect) {
        return kForms<misread<centredOnCorner>, misread<centredOnCorner, asGiven>, misread<asGiven, centredOnCorner>,
                      misread<centredOnPosition>>;
    }
    if (test == TestKind::CircleRect || test == TestKind::PointRect) return kForms<misread<centredOnCorner>>;
    return {};
}

/// Whether one of the first `Count` corners of the first shape's box lies in the second shape.
template <size_t Count>
bool cornerInside(const Shape& first, const Shape& second, Touching touching) {
    const auto corners = cornersOfBox(bounds(first));
    return std::any_of(corners.begin(), corners.begin() + Count,
                       [&](Vec2 corner) { return collides(makePoint(corner.x, corner.y), second, touching); });
}

bool centreInside(const Shape& first, const Shape& second, Touching touching) {
    const Vec2 middle = centre(first);
    return collides(makePoint(middle.x, middle.y), second, touching);
}

template <MistakenTest Test>
bool otherWayRound(const Shape& first, const Shape& second, Touching touching) {
    return Test(second, first, touching);
}

template <MistakenTest One, MistakenTest Other = otherWayRound<One>>
bool eitherOf(const Shape& first, const Shape& second, Touching touching) {
    return One(first, second, touching) || Other(first, second, touching);
}

Forms cornersOnlyForms(TestKind test) {
    constexpr MistakenTest kSecondInFirst = otherWayRound<cornerInside<4>>;
    if (test == TestKind::RectRect) {
        return kForms<eitherOf<cornerInside<4>>, cornerInside<4>, kSecondInFirst, eitherOf<cornerInside<1>>,
                      cornerInside<1>, otherWayRound<cornerInside<1>>>;
    }
    if (test == TestKind::CircleRect) {
        return kForms<eitherOf<kSecondInFirst, centreInside>, kSecondInFirst, cornerInside<4>>;
    }
    return {};
}

template <size_t... Checks>
bool onlyChecks(const Shape& first, const Shape& second, Touching touching) {
    const auto passed = checksPassed(core(first), core(second), touching);
    return (passed[Checks] && ...);
}

bool anyCheck(const Shape& first, const Shape& second, Touching touching) {
    const auto passed = checksPassed(core(first), core(second), touching);
    return passed[0] || passed[1] || passed[2] || passed[3];
}

/// `Times` is 2 for the slip dx * dx + dx * dx.
template <double Vec2::*Axis, int Times = 1>
bool distanceAlong(const Shape& first, const Shape& second, Touching touching) {
    const double gap = offsetFromCore(first, second).*Axis;
    const double reach = first.radius + second.radius;
    return isWithin(Times * gap * gap, reach * reach, touching);
}

Forms oneAxisForms(TestKind test) {
    if (usesChecks(test)) {
        return kForms<eitherOf<onlyChecks<0, 2>, onlyChecks<1, 3>>, onlyChecks<0, 2>, onlyChecks<1, 3>, anyCheck>;
    }
    return kForms<eitherOf<distanceAlong<&Vec2::x>, distanceAlong<&Vec2::y>>, distanceAlong<&Vec2::x>,
                  distanceAlong<&Vec2::y>, distanceAlong<&Vec2::x, 2>, distanceAlong<&Vec2::y, 2>>;
}

/// The centre is never clamped to the rectangle's edge on one side: -1 for left or top, 1 for right or bottom.
template <double Vec2::*Axis, int Side>
bool unclamped(const Shape& circle, const Shape& rect, Touching touching) {
    Vec2 offset = offsetFromCore(circle, rect);
    if (offset.*Axis * Side > 0) offset.*Axis = 0;
    return isInReach(offset, circle.radius, touching);
}

Forms missingCheckForms(TestKind test) {
    if (usesChecks(test)) {
        return kForms<onlyChecks<0, 1, 3>, onlyChecks<0, 1, 2>, onlyChecks<1, 2, 3>, onlyChecks<0, 2, 3>>;
    }
    if (test != TestKind::CircleRect) return {};
    return kForms<unclamped<&Vec2::x, 1>, unclamped<&Vec2::y, 1>, unclamped<&Vec2::x, -1>, unclamped<&Vec2::y, -1>>;
}

/// Expects each top to be greater than its bottom, so it never finds a hit.
bool comparedUpwards(const Shape& first, const Shape& second, Touching touching) {
    const Bounds a = core(first);
    const Bounds b = core(second);
    return boxesMeet({a.left, a.bottom, a.right, a.top}, {b.left, b.bottom, b.right, b.top}, touching);
}

void extendedUpwards(Shape& shape) {
    shape.originY += shape.height;
}

Forms yFlippedForms(TestKind test) {
    if (usesChecks(test)) return kForms<comparedUpwards, misread<extendedUpwards>>;
    if (test == TestKind::CircleRect) return kForms<misread<extendedUpwards>>;
    return {};
}

void widthTwice(Shape& shape) {
    shape.height = shape.width;
}
void heightTwice(Shape& shape) {
    shape.width = shape.height;
}
void sizesExchanged(Shape& shape) {
    std::swap(shape.width, shape.height);
}

template <Misreading... Slips>
Forms wrongSizeForms(TestKind test) {
    if (test == TestKind::RectRect) {
        return kForms<misread<Slips>..., misread<Slips, asGiven>..., misread<asGiven, Slips>...>;
    }
    if (test == TestKind::CircleRect || test == TestKind::PointRect) return kForms<misread<Slips>...>;
    return {};
}

bool oppositeVerdict(const Shape& first, const Shape& second, Touching touching) {
    return !collides(first, second, touching);
}

Forms invertedForms(TestKind /*test*/) {
    return kForms<oppositeVerdict>;
}

bool asSquares(const Shape& first, const Shape& second, Touching touching) {
    return boxesMeet(bounds(first), bounds(second), touching);
}

Forms circleAsSquareForms(TestKind test) {
    if (usesChecks(test)) return {};
    return kForms<asSquares>;
}

bool sameCentre(const Shape& first, const Shape& second, Touching /*touching*/) {
    return centre(first) == centre(second);
}

Forms radiusIgnoredForms(TestKind test) {
    switch (test) {
        case TestKind::CircleRect: return kForms<centreInside>;
        case TestKind::CircleCircle: return kForms<centreInside, otherWayRound<centreInside>, eitherOf<centreInside>>;
        case TestKind::PointCircle: return kForms<sameCentre>;
        default: return {};
    }
}

/// Whether the first shape lies in the second without reaching its outline.
bool swallowed(const Shape& inner, const Shape& outer, Touching touching) {
    const Touching clear = touching == Touching::Hit ? Touching::Miss : Touching::Hit;
    if (outer.kind == ShapeKind::Rect) {
        const Bounds in = bounds(inner);
        return boxesMeet({in.right, in.bottom, in.left, in.top}, core(outer), clear);
    }
    const double room = outer.radius - inner.radius;
    const auto corners = cornersOfBox(core(inner));
    return room >= 0 && std::all_of(corners.begin(), corners.end(),
                                    [&](Vec2 corner) { return isInReach(corner - centre(outer), room, clear); });
}

template <MistakenTest Overlooked>
bool rightExcept(const Shape& first, const Shape& second, Touching touching) {
    return collides(first, second, touching) && !Overlooked(first, second, touching);
}

bool pointOnOutline(const Shape& point, const Shape& shape, Touching /*touching*/) {
    return rightExcept<swallowed>(point, shape, Touching::Hit);
}

Forms containmentMissedForms(TestKind test) {
    if (test == TestKind::PointRect || test == TestKind::PointCircle) return kForms<pointOnOutline>;
    return kForms<rightExcept<eitherOf<swallowed>>, rightExcept<swallowed>, rightExcept<otherWayRound<swallowed>>>;
}

/// What the squared distance is compared with, from the two radii.
using SquaredReach = double (*)(double, double);

template <SquaredReach Limit>
bool comparedWith(const Shape& first, const Shape& second, Touching touching) {
    const Vec2 offset = offsetFromCore(first, second);
    return isWithin(dot(offset, offset), Limit(first.radius, second.radius), touching);
}

double reachUnsquared(double a, double b) {
    return a + b;
}
double reachTimesTwo(double a, double b) {
    return (a + b) * 2;
}
/// The distance itself against the squared radius.
double reachSquaredTwice(double a, double b) {
    const double squared = (a + b) * (a + b);
    return squared * squared;
}
double radiiSquaredApart(double a, double b) {
    return a * a + b * b;
}

Forms radiusNotSquaredForms(TestKind test) {
    if (usesChecks(test)) return {};
    return kForms<comparedWith<reachUnsquared>, comparedWith<reachTimesTwo>, comparedWith<reachSquaredTwice>>;
}

Forms radiiSquaredApartForms(TestKind test) {
    if (test != TestKind::CircleCircle) return {};
    return kForms<comparedWith<radiiSquaredApart>>;
}

void radiusDoubled(Shape& shape) {
    shape.radius *= 2;
}
void radiusHalved(Shape& shape) {
    shape.radius /= 2;
}

Forms diameterAsRadiusForms(TestKind test) {
    if (usesChecks(test)) return {};
    return kForms<misread<radiusDoubled>, misread<radiusHalved>>;
}

using Rounding = double (*)(double);

double towardsZero(double value) {
    return std::trunc(value);
}
double downwards(double value) {
    return std::floor(value);
}
/// As JavaScript's Math.round, which takes halves upwards.
double toNearestWhole(double value) {
    return std::floor(value + 0.5);
}

template <Rounding Cut>
void positionCut(Shape& shape) {
    shape.x = Cut(shape.x);
    shape.y = Cut(shape.y);
}

template <Rounding Cut>
void fieldsCut(Shape& shape) {
    for (double* field :
         {&shape.x, &shape.y, &shape.width, &shape.height, &shape.radius, &shape.originX, &shape.originY}) {
        *field = Cut(*field);
    }
}

template <Rounding Cut>
void edgesCut(Shape& shape) {
    const Bounds box = core(shape);
    const Vec2 corner{Cut(box.left), Cut(box.top)};
    shape = {shape.kind, corner.x, corner.y, Cut(box.right) - corner.x, Cut(box.bottom) - corner.y, shape.radius};
}

template <Rounding Cut>
bool distanceCut(const Shape& first, const Shape& second, Touching touching) {
    const Vec2 offset = offsetFromCore(first, second);
    return isWithin(Cut(std::sqrt(dot(offset, offset))), first.radius + second.radius, touching);
}

template <Rounding... Cuts>
Forms truncatedForms(TestKind test) {
    if (usesChecks(test)) {
        return kForms<misread<fieldsCut<Cuts>>..., misread<positionCut<Cuts>>..., misread<edgesCut<Cuts>>...>;
    }
    return kForms<misread<fieldsCut<Cuts>>..., misread<positionCut<Cuts>>..., misread<edgesCut<Cuts>>...,
                  distanceCut<downwards>, distanceCut<toNearestWhole>>;
}

constexpr std::array<Mistake, 16> kMistakes{{
    {"origin-ignored", "Origin ignored", "The bounds leave out the origin.",
     wrongOriginForms<0, misread<originOnNearEdgesOnly>>},
    {"origin-added", "Origin added", "The origin is added where it should be subtracted.", wrongOriginForms<-1>},
    {"corner-as-centre", "Corner as centre", "A rectangle's top-left corner is read as its centre.",
     cornerAsCentreForms},
    {"corners-only", "Corners only", "It only asks whether a corner of one shape lies inside the other.",
     cornersOnlyForms},
    {"one-axis", "One axis", "Meeting on one axis is taken to be enough.", oneAxisForms},
    {"missing-check", "Missing check", "One of the four sides is never checked.", missingCheckForms},
    {"y-flipped", "Y flipped", "It is written as if y grew upwards.", yFlippedForms},
    {"width-for-height", "Width for height", "A size is taken from the wrong axis.",
     wrongSizeForms<widthTwice, heightTwice, sizesExchanged>},
    {"inverted", "Inverted", "It answers true for a miss and false for a hit.", invertedForms},
    {"circle-as-square", "Circle as square",
     "The x and y ranges are tested separately, which makes the circle a square.", circleAsSquareForms},
    {"radius-ignored", "Radius ignored", "Only a circle's centre is tested.", radiusIgnoredForms},
    {"containment-missed", "Containment missed", "Only the outlines are tested, so a shape wholly inside is missed.",
     containmentMissedForms},
    {"radius-not-squared", "Radius not squared", "A squared length is compared with one that is not squared.",
     radiusNotSquaredForms},
    {"radii-squared-apart", "Radii squared apart", "The radii are squared before they are added, not after.",
     radiiSquaredApartForms},
    {"diameter-as-radius", "Diameter as radius", "A circle's size is doubled or halved.", diameterAsRadiusForms},
    {"truncated", "Truncated", "The numbers are cut to whole ones.",
     truncatedForms<towardsZero, downwards, toNearestWhole>},
}};

}  // namespace

std::span<const Mistake> allMistakes() {
    return kMistakes;
}

std::vector<std::string_view> mistakeIds() {
    std::vector<std::string_view> ids;
    for (const Mistake& mistake : allMistakes()) ids.push_back(mistake.id);
    return ids;
}

const Mistake* findMistake(std::string_view id) {
    for (const Mistake& mistake : kMistakes) {
        if (mistake.id == id) return &mistake;
    }
    return nullptr;
}

bool mistakenVerdict(const Mistake& mistake, const Shape& a, const Shape& b, Touching touching) {
    const Forms forms = mistake.forms(testFor(a.kind, b.kind));
    if (forms.empty()) return collides(a, b, touching);
    return b.kind < a.kind ? forms.front()(b, a, touching) : forms.front()(a, b, touching);
}

}  // namespace hitbox
