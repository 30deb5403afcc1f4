#include "pairs/sides/sides.h"

namespace hitbox {
namespace {

struct DrawnLine {
    DrawnLine(const Trace& trace, Owner owner)
        : start(position(owner == Owner::First ? trace.first : trace.second)),
          along(pointIn(trace[owner == Owner::First ? "alongA" : "alongB"])),
          ink(inkOfShape(trace, owner)) {}

    Vec2 start;
    Vec2 along;
    Ink ink;
};

Owner otherOwner(Owner owner) {
    return owner == Owner::First ? Owner::Second : Owner::First;
}

/// The shape whose ends are being spoken of, if only one's are.
std::optional<Owner> endsOnShow(const Sketch& sketch, const Working& working) {
    if (sketch.lights(kEndsFocus[0]) != sketch.lights(kEndsFocus[1]))
        return sketch.lights(kEndsFocus[0]) ? Owner::First : Owner::Second;
    return working.concealed ? std::nullopt : shapeOnOneSide(working.trace);
}

bool showsSides(const Sketch& sketch, const Working& working) {
    return working.shows(Overlay::Sides) || sketch.lights(kEndsFocus[0]) || sketch.lights(kEndsFocus[1]);
}

void drawSidesOfEnds(Sketch& sketch, const Working& working, Owner owner, bool faint) {
    const Trace& trace = working.trace;
    const DrawnLine own(trace, owner);
    const DrawnLine other(trace, otherOwner(owner));
    if (other.along == Vec2{}) return;
    const EndSides ends(trace, owner);
    const Focus& focus = kEndsFocus[owner == Owner::First ? 0 : 1];
    const bool isRay = isEndless(owner == Owner::First ? trace.first : trace.second);
    for (size_t end = 0; end < 2; ++end) {
        const Vec2 spot = end == 0 ? own.start : own.start + own.along;
        const bool isHeading = isRay && end == 1;
        if (!faint && !isHeading) {
            const Vec2 foot = spot - quarterTurned(other.along) * (ends.sides[end] / dot(other.along, other.along));
            sketch.line(sketch.at(spot), sketch.at(foot), guideStroke(own.ink, focus));
        }
        const std::string name = nameOfSide(trace, owner, end);
        const std::string side =
            (ends.sides[end] > 0 && !working.secrets.hides(name) ? "+" : "") + working.number(name, ends.sides[end]);
        sketch.label(isHeading ? tr("heads {}", side) : tr("side {}", side), sketch.at(spot),
                     sideToward(isHeading ? quarterTurned(own.along) : own.along * (end == 0 ? -1 : 1)), own.ink,
                     focus);
    }
}

}  // namespace

void Sides::drawUnderShapes(Sketch& sketch, const Working& working) const {
    if (!showsSides(sketch, working)) return;
    const std::optional<Owner> ends = endsOnShow(sketch, working);
    for (const Owner owner : {Owner::First, Owner::Second}) {
        const DrawnLine line(working.trace, owner);
        drawWholeLine(sketch, line.start, line.along, guideStroke(line.ink));
        if (ends != otherOwner(owner) || line.along == Vec2{}) continue;
        const Vec2 plus = quarterTurned(direction(line.along));
        const Vec2 start = sketch.at(line.start);
        drawBand(sketch, line.start, line.start + plus * (acrossTheCanvas(sketch, start) / sketch.view().zoom),
                 line.along, {line.ink, 0.06F});
        const Vec2 behind = start - direction(line.along) * (4 * sketch.em());
        sketch.fixedLabel("+", behind + plus * sketch.em(), {}, line.ink);
        sketch.fixedLabel("−", behind - plus * sketch.em(), {}, line.ink);
    }
}

void Sides::drawWorking(Sketch& sketch, const Working& working) const {
    if (!showsSides(sketch, working)) return;
    const Trace& trace = working.trace;
    const std::optional<Owner> ends = endsOnShow(sketch, working);
    for (const Owner owner : {Owner::Second, Owner::First}) drawSidesOfEnds(sketch, working, owner, ends != owner);
    const DrawnLine a(trace, Owner::First);
    const DrawnLine b(trace, Owner::Second);
    const double turn = cross(a.along, b.along);
    // A ray's hit has a mark of its own.
    if (trace.hit && turn != 0 && !working.concealed && !isEndless(trace.first))
        drawDiamond(sketch, sketch.at(a.start + a.along * (cross(b.start - a.start, b.along) / turn)), kVerdictFocus);
}

}  // namespace hitbox
