#include "pairs/common/prepared_slips.h"

namespace hitbox::slips {
namespace {

using FormsList = std::vector<MistakeForms>;

// Any pair.

PreparedTest prepareOpposite(const Shape& first, const Shape& second, Touching touching) {
    return [right = prepareRightVerdict(first, second, touching)](const PairMoves& moves) { return !right(moves); };
}

Vec2 wholePart(Vec2 point) {
    return {std::trunc(point.x), std::trunc(point.y)};
}

/// Its place is cut, and so are its sizes and its corners' offsets from that place.
void placeAndSizesCut(Shape& shape) {
    const Vec2 place = wholePart(position(shape));
    Shape cut = placedAt(shape, {});
    // A whole offset may come out a hair short of itself.
    for (const ShapeField& field : fieldsOf(cut)) numberIn(cut, field) = std::trunc(numberIn(cut, field) * (1 + 1e-9));
    shape = placedAt(formFault(cut).empty() ? cut : shape, place);
}

PreparedTest prepareCut(const Shape& first, const Shape& second, Touching touching) {
    return [cut = kMisread<placeAndSizesCut>.prepare(first, second, touching), one = position(first),
            other = position(second)](const PairMoves& moves) {
        return cut({wholePart(one + moves.first) - wholePart(one), wholePart(other + moves.second) - wholePart(other)});
    };
}

/// ofAnyTest() and ofOneRectangle() list forms that serve here too, behind one that can be prepared.
MistakeForms withUsualForm(const FormsList& known, std::string_view id, Method usual) {
    const auto entry = std::find_if(known.begin(), known.end(), [&](const MistakeForms& one) { return one.id == id; });
    std::vector<MistakenTest> others = entry->forms;
    std::erase(others, usual.verdict);
    return formsOf(id, usual, std::move(others));
}

// Rectangles, turned or not.

template <int Factor>
void originScaled(Shape& shape) {
    setOrigin(shape, origin(shape) * Factor);
}

template <double (*Mistaken)(double)>
void angleMisread(Shape& shape) {
    if (Rect* rect = std::get_if<Rect>(&shape)) rect->angle = Mistaken(rect->angle);
}

double noAngle(double /*degrees*/) {
    return 0;
}
double angleReversed(double degrees) {
    return -degrees;
}
double angleAsRadians(double degrees) {
    return degrees * 180 / kPi;
}
double angleConvertedBackwards(double degrees) {
    return angleAsRadians(angleAsRadians(degrees));
}

void uprightBoundsOnly(Shape& shape) {
    if (isTurned(shape)) shape = Rect::filling(bounds(shape));
}

FormsList ofTurning() {
    return {formsOf("rotation-ignored", kMisread<angleMisread<noAngle>>, {misread<uprightBoundsOnly>}),
            formsOf("rotated-backwards", kMisread<angleMisread<angleReversed>>),
            formsOf("degrees-as-radians", kMisread<angleMisread<angleAsRadians>>,
                    {misread<angleMisread<angleConvertedBackwards>>})};
}

// Radii.

template <double (*Mistaken)(double)>
void radiusMisread(Shape& shape) {
    if (Circle* circle = std::get_if<Circle>(&shape)) circle->radius = Mistaken(circle->radius);
    if (Capsule* capsule = std::get_if<Capsule>(&shape)) capsule->radius = Mistaken(capsule->radius);
}

template <int Halves>
double halvesOf(double radius) {
    return radius * Halves / 2;
}
double rootOfRadius(double radius) {
    return std::sqrt(radius);
}
double squareOfRadius(double radius) {
    return radius * radius;
}

/// The box grows by the radius, corners and all.
std::vector<Pieces> centreAndGrownBox(const Shape& circle, const Shape& box) {
    return {{{Hull::disc(centre(circle), 0)}, hullsOf(thickened(box, radiusOf(circle)))}};
}

// Lines.

template <bool PastStart, bool PastEnd>
void endsOverrun(Shape& shape) {
    const auto overrun = [](auto& line) {
        const Vec2 far = Ray{line.start, line.end - line.start}.travelPast(Ray::kFarEnough);
        if (PastStart) line.start = line.start - far;
        if (PastEnd) line.end = line.end + far;
    };
    if (Segment* segment = std::get_if<Segment>(&shape)) overrun(*segment);
    if (Capsule* capsule = std::get_if<Capsule>(&shape)) overrun(*capsule);
}

void shinesBothWays(Shape& shape) {
    if (const Ray* ray = std::get_if<Ray>(&shape)) {
        const Vec2 far = ray->travelPast(Ray::kFarEnough);
        shape = Segment{ray->start - far, ray->start + far};
    }
}

MistakeForms ofEndlessSegments(bool bothHaveEnds) {
    constexpr Misreading kLine = endsOverrun<true, true>;
    std::vector<MistakenTest> others{misread<endsOverrun<false, true>>, misread<endsOverrun<true, false>>};
    if (bothHaveEnds) others.insert(others.end(), {misread<kLine, asGiven>, misread<asGiven, kLine>});
    return formsOf("segment-as-line", kMisread<kLine>, std::move(others));
}

// Outlines and corners.

/// A round shape or a line is taken whole.
std::vector<Hull> edgesOf(const Shape& shape) {
    const std::vector<Vec2> corners = cornersOf(shape);
    if (corners.size() < kFewestCorners) return hullsOf(shape);
    std::vector<Hull> edges;
    edges.reserve(corners.size());
    for (size_t index = 0; index < corners.size(); ++index)
        edges.push_back(Hull::around({corners[index], corners[(index + 1) % corners.size()]}));
    return edges;
}

std::vector<Hull> cornerSpotsOf(const Shape& shape) {
    std::vector<Hull> spots;
    for (const Vec2 corner : cornersOf(shape)) spots.push_back(Hull::disc(corner, 0));
    return spots;
}

std::vector<Pieces> edgesOnly(const Shape& first, const Shape& second) {
    return {{edgesOf(first), edgesOf(second)}};
}

template <bool OfFirst, bool OfSecond>
std::vector<Pieces> cornersOnly(const Shape& first, const Shape& second) {
    std::vector<Pieces> choice;
    if (OfFirst) choice.push_back({cornerSpotsOf(first), hullsOf(second)});
    if (OfSecond) choice.push_back({hullsOf(first), cornerSpotsOf(second)});
    return choice;
}

/// Only one of the two is ever looked for inside the other.
template <bool FirstInside>
std::vector<Pieces> edgesAndOneWayIn(const Shape& first, const Shape& second) {
    return {FirstInside ? Pieces{edgesOf(first), hullsOf(second)} : Pieces{hullsOf(first), edgesOf(second)}};
}

bool formHasEdges(ShapeForm form) {
    return form == ShapeForm::Rect || form == ShapeForm::TurnedRect || form == ShapeForm::Convex ||
           form == ShapeForm::Concave || form == ShapeForm::Polygon;
}

FormsList ofOutlines(const Pairing& pairing) {
    if (!formHasEdges(pairing.second) || pairing.first == ShapeForm::Ray || pairing.first == ShapeForm::Point)
        return {};
    if (!formHasEdges(pairing.first)) {
        return {formsOf("containment-missed", kByPieces<edgesOnly>),
                formsOf("corners-only", kByPieces<cornersOnly<true, true>>)};
    }
    return {formsOf("containment-missed", kByPieces<edgesOnly>,
                    {kByPieces<edgesAndOneWayIn<true>>.verdict, kByPieces<edgesAndOneWayIn<false>>.verdict}),
            formsOf("corners-only", kByPieces<cornersOnly<true, true>>,
                    {kByPieces<cornersOnly<true, false>>.verdict, kByPieces<cornersOnly<false, true>>.verdict})};
}

}  // namespace

void dentsFilled(Shape& shape) {
    if (isConcave(shape)) setCorners(shape, Hull::around(cornersOf(shape)).corners());
}

std::vector<MistakeForms> ofPairing(const Pairing& pairing) {
    const auto countOf = [&](ShapeForm one, ShapeForm other) {
        return (pairing.first == one || pairing.first == other ? 1 : 0) +
               (pairing.second == one || pairing.second == other ? 1 : 0);
    };
    const FormsList known = joined({ofAnyTest(), ofOneRectangle()});
    FormsList all{formsOf("inverted", {oppositeVerdict, prepareOpposite}),
                  withUsualForm(known, "truncated", {misread<placeAndSizesCut>, prepareCut})};
    const auto add = [&](const FormsList& more) { all.insert(all.end(), more.begin(), more.end()); };

    if (countOf(ShapeForm::Rect, ShapeForm::TurnedRect) > 0) {
        add({formsOf("origin-ignored", kMisread<originScaled<0>>), formsOf("origin-added", kMisread<originScaled<-1>>),
             withUsualForm(known, "corner-as-centre", kMisread<centredOnCorner>),
             withUsualForm(known, "width-for-height", kMisread<widthTwice>)});
    }
    if (pairing.has(ShapeForm::TurnedRect)) add(ofTurning());
    const int radii = countOf(ShapeForm::Circle, ShapeForm::Capsule);
    if (radii > 0) {
        add({formsOf("radius-ignored", kMisread<radiusMisread<halvesOf<0>>>),
             formsOf("diameter-as-radius", kMisread<radiusMisread<halvesOf<4>>>,
                     {misread<radiusMisread<halvesOf<1>>>})});
    }
    if (radii == 1) {
        add({formsOf("radius-not-squared", kMisread<radiusMisread<rootOfRadius>>,
                     {misread<radiusMisread<squareOfRadius>>})});
    }
    if (pairing.first == ShapeForm::Circle && pairing.second == ShapeForm::TurnedRect)
        add({formsOf("circle-as-square", kByPieces<centreAndGrownBox>)});
    if (pairing.first == ShapeForm::Circle && pairing.second == ShapeForm::Segment)
        add({formsOf("corners-only", kByPieces<cornersOnly<false, true>>)});
    if (const int withEnds = countOf(ShapeForm::Segment, ShapeForm::Capsule); withEnds > 0)
        add({ofEndlessSegments(withEnds == 2)});
    if (pairing.has(ShapeForm::Ray)) add({formsOf("ray-behind", kMisread<shinesBothWays>)});
    add(ofOutlines(pairing));
    return all;
}

}  // namespace hitbox::slips
