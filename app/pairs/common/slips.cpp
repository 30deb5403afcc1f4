#include "pairs/common/slips.h"

#include "pairs/collide.h"

namespace hitbox::slips {
namespace {

template <int AlongX, int AlongY>
void originTimes(Shape& shape) {
    const Vec2 given = origin(shape);
    setOrigin(shape, {given.x * AlongX, given.y * AlongY});
}

/// The left and top edges subtract the origin, but the right is x + width and the bottom y + height.
void originOnNearEdgesOnly(Shape& shape) {
    if (Rect* rect = std::get_if<Rect>(&shape)) rect->grow({rect->originX, rect->originY});
}

template <int Factor, MistakenTest... Others>
std::vector<MistakenTest> wrongOriginForms() {
    constexpr Misreading kWrong = originTimes<Factor, Factor>;
    return {misread<kWrong>,
            misread<kWrong, asGiven>,
            misread<asGiven, kWrong>,
            misread<originTimes<Factor, 1>>,
            misread<originTimes<1, Factor>>,
            Others...};
}

std::array<Vec2, 4> cornersOfBox(const Bounds& box) {
    return {box.topLeft(), Vec2{box.right, box.top}, Vec2{box.left, box.bottom}, box.bottomRight()};
}

/// Whether the first shape lies in the second without reaching its outline.
bool swallowed(const Shape& inner, const Shape& outer, Touching touching) {
    const Touching clear = opposite(touching);
    if (!isRound(outer)) {
        const Bounds in = bounds(inner);
        return boxesMeet({in.right, in.bottom, in.left, in.top}, core(outer), clear);
    }
    const double room = radiusOf(outer) - radiusOf(inner);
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

double towardsZero(double value) {
    return std::trunc(value);
}

template <Rounding Cut>
void positionCut(Shape& shape) {
    const Vec2 given = position(shape);
    shape = placedAt(shape, {Cut(given.x), Cut(given.y)});
}

template <Rounding Cut>
void fieldsCut(Shape& shape) {
    std::visit(
        [](auto& kind) {
            for (const ShapeField& field : kind.fields()) kind.number(field.index) = Cut(kind.number(field.index));
        },
        shape);
}

template <Rounding Cut>
void edgesCut(Shape& shape) {
    const Bounds box = core(shape);
    const Vec2 corner{Cut(box.left), Cut(box.top)};
    shape = placedAt(shape, corner);
    setOrigin(shape, {});
    if (Rect* rect = std::get_if<Rect>(&shape)) {
        rect->width = Cut(box.right) - corner.x;
        rect->height = Cut(box.bottom) - corner.y;
    }
}

template <Rounding... Cuts>
std::vector<MistakenTest> cutForms() {
    return {misread<fieldsCut<Cuts>>..., misread<positionCut<Cuts>>..., misread<edgesCut<Cuts>>...};
}

}  // namespace

bool rightVerdict(const Shape& first, const Shape& second, Touching touching) {
    return collides(first, second, touching);
}

bool oppositeVerdict(const Shape& first, const Shape& second, Touching touching) {
    return !collides(first, second, touching);
}

void centredOnCorner(Shape& shape) {
    if (Rect* rect = std::get_if<Rect>(&shape)) {
        rect->originX += rect->width / 2;
        rect->originY += rect->height / 2;
    }
}

void extendedUpwards(Shape& shape) {
    if (Rect* rect = std::get_if<Rect>(&shape)) rect->originY += rect->height;
}

void widthTwice(Shape& shape) {
    if (Rect* rect = std::get_if<Rect>(&shape)) rect->height = rect->width;
}

void heightTwice(Shape& shape) {
    if (Rect* rect = std::get_if<Rect>(&shape)) rect->width = rect->height;
}

void sizesExchanged(Shape& shape) {
    if (Rect* rect = std::get_if<Rect>(&shape)) std::swap(rect->width, rect->height);
}

Bounds sizesAsEdges(const Shape& shape) {
    const Bounds box = core(shape);
    return std::holds_alternative<Rect>(shape) ? Bounds{box.left, box.top, box.width(), box.height()} : box;
}

std::array<bool, 4> checksPassed(const Bounds& a, const Bounds& b, Touching touching) {
    return {isWithin(b.left, a.right, touching), isWithin(b.top, a.bottom, touching),
            isWithin(a.left, b.right, touching), isWithin(a.top, b.bottom, touching)};
}

bool boxesMeet(const Bounds& a, const Bounds& b, Touching touching) {
    const auto passed = checksPassed(a, b, touching);
    return passed[0] && passed[1] && passed[2] && passed[3];
}

Vec2 offsetFromCore(const Shape& first, const Shape& second) {
    const Vec2 from = core(first).topLeft();
    return from - core(second).nearestTo(from);
}

bool isInReach(Vec2 offset, double reach, Touching touching) {
    return isWithin(dot(offset, offset), reach * reach, touching);
}

bool anyCornerInside(const Shape& first, const Shape& second, Touching touching) {
    const auto corners = cornersOfBox(bounds(first));
    return std::any_of(corners.begin(), corners.end(),
                       [&](Vec2 corner) { return collides(makePoint(corner.x, corner.y), second, touching); });
}

bool centreInside(const Shape& first, const Shape& second, Touching touching) {
    const Vec2 middle = centre(first);
    return collides(makePoint(middle.x, middle.y), second, touching);
}

std::vector<MistakeForms> ofAnyTest(const std::vector<MistakenTest>& ownCuts) {
    std::vector<MistakenTest> cuts = cutForms<towardsZero, downwards, toNearestWhole>();
    cuts.insert(cuts.end(), ownCuts.begin(), ownCuts.end());
    return {{"origin-ignored", wrongOriginForms<0, misread<originOnNearEdgesOnly>>()},
            {"origin-added", wrongOriginForms<-1>()},
            {"inverted", {oppositeVerdict}},
            {"truncated", std::move(cuts)}};
}

std::vector<MistakeForms> ofOneRectangle() {
    return {{"corner-as-centre", {misread<centredOnCorner>}},
            {"width-for-height", {misread<widthTwice>, misread<heightTwice>, misread<sizesExchanged>}}};
}

MistakeForms ofOutlinesOnly() {
    return {"containment-missed",
            {rightExcept<eitherOf<swallowed>>, rightExcept<swallowed>, rightExcept<otherWayRound<swallowed>>}};
}

MistakeForms ofPointOnOutlineOnly() {
    return {"containment-missed", {pointOnOutline}};
}

}  // namespace hitbox::slips
