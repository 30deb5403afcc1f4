#include "pairs/common/distance_test.h"
#include "pairs/common/marks.h"

namespace hitbox {
namespace {

void drawRadius(Sketch& sketch, const Working& working, Owner owner, Vec2 middle, Vec2 heading) {
    const Trace& trace = working.trace;
    const Ink ink = inkOfShape(trace, owner);
    const Shape& shape = owner == Owner::First ? trace.first : trace.second;
    if (!hasRadius(shape)) return;
    const Vec2 rim = sketch.at(middle + heading * radiusOf(shape));
    sketch.line(sketch.at(middle), rim, {.paint = ink, .focus = kReachFocus});
    sketch.label(tr("r {}", working.number(nameOfPart(trace, owner, "radius"), radiusOf(shape))), rim,
                 {std::round(heading.x), std::round(heading.y)}, ink, kReachFocus);
}

void drawPlainRope(Sketch& sketch, const Working& working, const Rope& rope) {
    const Vec2 from = sketch.at(rope.to);
    const Vec2 to = sketch.at(rope.from);
    sketch.line(from, to, {.paint = Ink::Accent, .width = 2.6, .focus = kDistanceFocus});
    sketch.label(tr("d² {}", working.number("d2", distanceSquaredIn(working.trace))), (from + to) / 2,
                 sideToward(quarterTurned(to - from)), Ink::Text, kDistanceFocus);
}

void drawTriangle(Sketch& sketch, const Working& working, const Rope& rope) {
    const Trace& trace = working.trace;
    const Vec2 offset = offsetIn(trace);
    const Vec2 from = sketch.at(rope.to);
    const Vec2 to = sketch.at(rope.from);
    const Vec2 elbow{to.x, from.y};
    const Vec2 sign{offset.x < 0 ? -1.0 : 1.0, offset.y < 0 ? -1.0 : 1.0};
    const bool slanted = offset.x != 0 && offset.y != 0;
    if (slanted) {
        sketch.polygon(sign.x == sign.y ? std::vector{from, elbow, to} : std::vector{from, to, elbow},
                       {Ink::Accent, kTint});
        sketch.line(from, elbow, {.paint = Ink::Accent, .width = 1.3, .focus = kDxFocus});
        sketch.line(elbow, to, {.paint = Ink::Accent, .width = 1.3, .focus = kDyFocus});
    }
    const Focus& alone = offset.x != 0 ? kDxFocus : kDyFocus;
    sketch.line(
        from, to,
        {.paint = Ink::Accent, .width = 2.6, .focus = !slanted && sketch.lights(alone) ? alone : kDistanceFocus});
    if (offset.x != 0)
        sketch.label(tr("dx {}", working.number("dx", offset.x)), (from + elbow) / 2, {0, -sign.y}, Ink::Accent,
                     kDxFocus);
    if (offset.y != 0)
        sketch.label(tr("dy {}", working.number("dy", offset.y)), (elbow + to) / 2, {sign.x, 0}, Ink::Accent, kDyFocus);
    sketch.label(tr("d² {}", working.number("d2", distanceSquaredIn(trace))), (from + to) / 2,
                 {offset.y != 0 ? -sign.x : 0, offset.x != 0 ? sign.y : 0}, Ink::Text, kDistanceFocus);
}

void drawSquares(Sketch& sketch, const Working& working, const Rope& rope) {
    const Trace& trace = working.trace;
    const double em = sketch.em();
    const std::array captions{tr("d² {}", working.number("d2", distanceSquaredIn(trace))),
                              tr("r² {}", working.number("r2", reachSquaredIn(trace)))};
    const std::array sides{std::sqrt(distanceSquaredIn(trace)), rope.reach};
    const std::array inks{Ink::Accent, rope.reachOwner == Owner::First ? working.firstInk() : working.secondInk()};
    const double largest = std::min(4 * em, sketch.view().size.y / 8);
    const double column =
        std::max({largest, sketch.labelSize(captions[0]).x, sketch.labelSize(captions[1]).x}) + em * 0.6;
    const Vec2 size{2 * column + em * 0.6, largest + 2.7 * em};
    if (size.x > sketch.view().size.x * 0.7 || size.y > sketch.view().size.y * 0.4) return;

    const Bounds card = placeForCard(sketch, working, size);
    sketch.box(card, {Ink::Canvas, 0.94F});
    sketch.frame(card, {Ink::Border, 1});
    for (size_t index = 0; index < 2; ++index) {
        const double side = sides[index] > 0 ? largest * sides[index] / std::max(sides[0], sides[1]) : 0;
        const Vec2 foot{card.left + em * 0.3 + column * (static_cast<double>(index) + 0.5),
                        card.top + em * 0.7 + largest};
        const Bounds square = Bounds::at(foot - Vec2{side / 2, side}, {side, side});
        sketch.box(square, {inks[index], 0.22F});
        sketch.frame(square, {.paint = inks[index], .focus = index == 0 ? kDistanceFocus : kReachFocus});
        sketch.fixedLabel(captions[index], foot + Vec2{0, em * 0.3}, {0, 1}, inks[index]);
    }
    sketch.reserve(card);
}

}  // namespace

void DistanceTest::drawOverShapes(Sketch& sketch, const Working& working) const {
    // Which square is the larger is the verdict.
    if (working.shows(Overlay::Squares) && !working.secrets.asksVerdict())
        drawSquares(sketch, working, ropeIn(working.trace));
}

void DistanceTest::drawWorking(Sketch& sketch, const Working& working) const {
    const Trace& trace = working.trace;
    const Rope rope = ropeIn(trace);
    for (const Vec2 end : {rope.to, rope.from}) sketch.reserve(Bounds::around(sketch.at(end)).grown(5 * sketch.pen()));
    drawSearchForEnd(sketch, working);
    constexpr std::array kOfTriangle{kDxFocus, kDyFocus, kDistanceFocus, kReachFocus};
    if (working.shows(Overlay::Triangle) ||
        std::any_of(kOfTriangle.begin(), kOfTriangle.end(), [&](const Focus& topic) { return sketch.lights(topic); })) {
        if (showsLegs() || sketch.lights(kDxFocus) || sketch.lights(kDyFocus)) {
            drawTriangle(sketch, working, rope);
        } else {
            drawPlainRope(sketch, working, rope);
        }
        // Each radius points away from the other shape, where there is room for its label.
        const Vec2 away = direction(offsetIn(trace), {0.6, -0.8});
        drawRadius(sketch, working, Owner::First, rope.from, away);
        drawRadius(sketch, working, Owner::Second, rope.to, -away);
    }
    sketch.disc(sketch.at(rope.from), 3 * sketch.pen(), working.firstInk(), kFirstCentreFocus);
    drawEnd(sketch, working);
}

void DistanceTest::drawEnd(Sketch& sketch, const Working& working) const {
    sketch.disc(sketch.at(ropeIn(working.trace).to), 3 * sketch.pen(), working.secondInk(), kSecondCentreFocus);
}

}  // namespace hitbox
