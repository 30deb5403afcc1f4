#include <fmt/core.h>

#include "figure/layers.h"

namespace hitbox {
namespace {

void drawClamp(Sketch& sketch, const Working& working, Axis axis, Vec2 rulers) {
    const Trace& trace = working.trace;
    const Focus focus = axis.isX ? Focus::ClampX : Focus::ClampY;
    const Vec2 from = centre(trace.first);
    const Vec2 to{trace.nearestX, trace.nearestY};
    const double lane =
        drawInterval(sketch, axis, rulers, 0, core(trace.second), {working.secondInk(), 5, false, focus});
    const Vec2 fromOnAxis = axis.point(axis.along(sketch.at(from)), lane);
    const Vec2 toOnAxis = axis.point(axis.along(sketch.at(to)), lane);
    sketch.line(fromOnAxis, sketch.at(from), {{working.firstInk(), 0.45F}, 1, true, focus});
    if (fromOnAxis != toOnAxis) sketch.line(toOnAxis, sketch.at(to), {{Ink::Accent, 0.45F}, 1, true, focus});
    sketch.arrow(fromOnAxis, toOnAxis, {Ink::Accent, 1.8, false, focus});
    sketch.disc(fromOnAxis, 5.5 * sketch.pen(), Ink::Canvas);
    sketch.disc(fromOnAxis, 4 * sketch.pen(), working.firstInk(), focus);
    const std::string value = working.number(axis.along(from));
    const std::string change =
        axis.along(from) == axis.along(to) ? "stays " + value : value + " → " + working.number(axis.along(to));
    sketch.label((axis.isX ? "x " : "y ") + change, (fromOnAxis + toOnAxis) / 2, axis.point(0, 1), Ink::Accent, focus);
}

void drawRadii(Sketch& sketch, const Working& working) {
    const Trace& trace = working.trace;
    // Each radius points away from the other shape, where there is room for its label.
    Vec2 away = direction({trace.dx, trace.dy}, {0.6, -0.8});
    for (const Shape* shape : {&trace.first, &trace.second}) {
        const Ink ink = shape == &trace.first ? working.firstInk() : working.secondInk();
        if (shape->kind == ShapeKind::Circle) {
            const Vec2 rim = sketch.at(centre(*shape) + away * shape->radius);
            sketch.line(sketch.at(centre(*shape)), rim, {ink, 1.5, false, Focus::Reach});
            sketch.label("r " + working.number(shape->radius), rim, {std::round(away.x), std::round(away.y)}, ink,
                         Focus::Reach);
        }
        away = -away;
    }
}

void drawTriangle(Sketch& sketch, const Working& working) {
    const Trace& trace = working.trace;
    const Vec2 from = sketch.at({trace.nearestX, trace.nearestY});
    const Vec2 to = sketch.at(centre(trace.first));
    const Vec2 elbow{to.x, from.y};
    const Vec2 sign{trace.dx < 0 ? -1.0 : 1.0, trace.dy < 0 ? -1.0 : 1.0};
    const bool slanted = trace.dx != 0 && trace.dy != 0;
    if (slanted) {
        sketch.polygon(sign.x == sign.y ? std::vector{from, elbow, to} : std::vector{from, to, elbow},
                       {Ink::Accent, kTint});
        sketch.line(from, elbow, {Ink::Accent, 1.3, false, Focus::Dx});
        sketch.line(elbow, to, {Ink::Accent, 1.3, false, Focus::Dy});
    }
    const Focus alone = trace.dx != 0 ? Focus::Dx : Focus::Dy;
    sketch.line(from, to, {Ink::Accent, 2.6, false, !slanted && sketch.focus() == alone ? alone : Focus::Distance});
    const Vec2 middle = (from + to) / 2;
    if (trace.dx != 0)
        sketch.label("dx " + working.number(trace.dx), (from + elbow) / 2, {0, -sign.y}, Ink::Accent, Focus::Dx);
    if (trace.dy != 0)
        sketch.label("dy " + working.number(trace.dy), (elbow + to) / 2, {sign.x, 0}, Ink::Accent, Focus::Dy);
    sketch.label("d² " + working.number(trace.distanceSquared), middle,
                 {trace.dy != 0 ? -sign.x : 0, trace.dx != 0 ? sign.y : 0}, Ink::Text, Focus::Distance);
}

}  // namespace

void drawDistance(Sketch& sketch, const Working& working, Vec2 rulers) {
    const Trace& trace = working.trace;
    const Focus focus = sketch.focus();
    const Vec2 nearest = sketch.at({trace.nearestX, trace.nearestY});
    const Vec2 middle = sketch.at(centre(trace.first));
    for (const Vec2 spot : {nearest, middle}) sketch.reserve(Bounds::around(spot).grown(5 * sketch.pen()));
    for (const Axis axis : {Axis{true}, Axis{false}}) {
        if (working.shows(Overlay::Clamp) || focus == (axis.isX ? Focus::ClampX : Focus::ClampY))
            drawClamp(sketch, working, axis, rulers);
    }
    if (working.shows(Overlay::Triangle) || (focus >= Focus::Dx && focus <= Focus::Reach)) {
        drawTriangle(sketch, working);
        drawRadii(sketch, working);
    }
    sketch.disc(middle, 3 * sketch.pen(), working.firstInk(), Focus::FirstCentre);
    if (trace.test != TestKind::CircleRect) {
        sketch.disc(nearest, 3 * sketch.pen(), working.secondInk(), Focus::SecondCentre);
    } else if (working.shows(Overlay::Nearest)) {
        const auto diamond = [&](double size) {
            return std::vector{nearest + Vec2{0, -size}, nearest + Vec2{size, 0}, nearest + Vec2{0, size},
                               nearest + Vec2{-size, 0}};
        };
        sketch.polygon(diamond(9 * sketch.pen()), Ink::Canvas);
        sketch.polygon(diamond(6.5 * sketch.pen()), Ink::Accent);
        const Vec2 inward{trace.dx > 0   ? -1.0
                          : trace.dx < 0 ? 1.0
                                         : 0.0,
                          trace.dy > 0 || (trace.dy == 0 && trace.dx == 0) ? -1.0
                          : trace.dy < 0                                   ? 1.0
                                                                           : 0.0};
        sketch.label(fmt::format("nearest {}, {}", working.number(trace.nearestX), working.number(trace.nearestY)),
                     nearest, inward, Ink::Accent);
    }
}

void drawSquares(Sketch& sketch, const Working& working, Vec2 rulers) {
    const Trace& trace = working.trace;
    const double em = sketch.em();
    const std::array<std::string, 2> captions{"d² " + working.number(trace.distanceSquared),
                                              "r² " + working.number(trace.radiusSquared)};
    const std::array<double, 2> sides{std::sqrt(trace.distanceSquared), trace.reach};
    const double largest = 4 * em;
    const double column =
        std::max({largest, sketch.labelSize(captions[0]).x, sketch.labelSize(captions[1]).x}) + em * 0.6;
    const Vec2 size{2 * column + em * 0.6, largest + 2.7 * em};
    if (size.x > sketch.view().size.x * 0.7 || size.y > sketch.view().size.y * 0.4) return;

    // The card takes the first corner that is clear of both shapes.
    const Bounds corners{rulers.x + 1.4 * em, rulers.y + 3 * em, sketch.view().size.x - size.x - em,
                         sketch.view().size.y - size.y - em};
    Bounds card = Bounds::at({corners.right, corners.bottom}, size);
    for (const Vec2 corner :
         {corners.bottomRight(), Vec2{corners.left, corners.bottom}, Vec2{corners.right, corners.top}}) {
        const Bounds tried = Bounds::at(corner, size);
        const auto covers = [&](const Shape& shape) {
            return sketch.view().toPixels(bounds(shape)).grown(em).overlaps(tried);
        };
        if (covers(trace.first) || covers(trace.second) || !sketch.isFree(tried)) continue;
        card = tried;
        break;
    }
    sketch.box(card, {Ink::Canvas, 0.94F});
    sketch.frame(card, {Ink::Border, 1});
    for (size_t index = 0; index < 2; ++index) {
        const Ink ink = index == 0                            ? Ink::Accent
                        : trace.test == TestKind::PointCircle ? working.secondInk()
                                                              : working.firstInk();
        const double side = sides[index] > 0 ? largest * sides[index] / std::max(sides[0], sides[1]) : 0;
        const Vec2 foot{card.left + em * 0.3 + column * (static_cast<double>(index) + 0.5),
                        card.top + em * 0.7 + largest};
        const Bounds square = Bounds::at(foot - Vec2{side / 2, side}, {side, side});
        sketch.box(square, {ink, 0.22F});
        sketch.frame(square, {ink, 1.5, false, index == 0 ? Focus::Distance : Focus::Reach});
        sketch.fixedLabel(captions[index], foot + Vec2{0, em * 0.3}, {0, 1}, ink);
    }
    sketch.reserve(card);
}

}  // namespace hitbox
