#include "ui/workbench/figure_painter.h"

#include "base/number.h"
#include "ui/toolkit/images.h"
#include "ui/toolkit/imgui_vec.h"

namespace hitbox {
namespace {

void paintDashes(ImDrawList& list, const Mark& mark, Vec2 corner, uint32_t colour, double pen) {
    const double dash = 6 * pen;
    const double period = 10 * pen;
    const size_t count = mark.points.size();
    double phase = 0;
    for (size_t index = 0; index + (mark.kind == Mark::Kind::Loop ? 0 : 1) < count; ++index) {
        const Vec2 from = corner + mark.points[index];
        const Vec2 along = mark.points[(index + 1) % count] - mark.points[index];
        const double span = length(along);
        const Vec2 unit = direction(along);
        for (int repeat = 0; repeat * period - phase < span; ++repeat) {
            const double start = repeat * period - phase;
            if (start + dash <= 0) continue;
            const std::array ends{toImGui(from + unit * std::max(start, 0.0)),
                                  toImGui(from + unit * std::min(start + dash, span))};
            list.AddPolyline(ends.data(), 2, colour, 0, static_cast<float>(mark.width));
        }
        phase = std::fmod(phase + span, period);
    }
}

/// ImGui feathers a filled polygon outward only if it runs clockwise.
void makeClockwise(std::vector<ImVec2>& points) {
    double area = 0;
    for (size_t index = 0; index < points.size(); ++index)
        area += cross(fromImGui(points[index]), fromImGui(points[(index + 1) % points.size()]));
    if (area < 0) std::reverse(points.begin(), points.end());
}

/// Each is a fan with a feathered rim, as ImGui makes one, but from a table of directions that they all share.
void paintDiscs(ImDrawList& list, std::span<const ImVec2> corners, uint32_t colour) {
    constexpr int kMostSides = 48;
    static const auto kDirections = [] {
        std::array<Vec2, kMostSides> directions;
        for (size_t index = 0; index < directions.size(); ++index) {
            const double angle = 2 * std::acos(-1.0) * static_cast<double>(index) / kMostSides;
            directions[index] = {std::cos(angle), std::sin(angle)};
        }
        return directions;
    }();
    const ImVec2 solid = ImGui::GetFontTexUvWhitePixel();
    for (size_t index = 1; index < corners.size(); index += 2) {
        const Vec2 middle = (fromImGui(corners[index - 1]) + fromImGui(corners[index])) / 2;
        const double radius = corners[index].x - middle.x;
        int sides = 6;
        while (sides < kMostSides && sides * sides < 18 * radius) sides *= 2;
        list.PrimReserve(9 * sides - 6, 2 * sides);
        const unsigned first = list._VtxCurrentIdx;
        const auto triangle = [&](int a, int b, int c) {
            for (const int corner : {a, b, c}) list.PrimWriteIdx(static_cast<ImDrawIdx>(first + corner));
        };
        for (int side = 0; side < sides; ++side) {
            const Vec2 outward = kDirections[side * kMostSides / sides];
            list.PrimWriteVtx(toImGui(middle + outward * (radius - 0.4)), solid, colour);
            list.PrimWriteVtx(toImGui(middle + outward * (radius + 0.6)), solid, colour & ~IM_COL32_A_MASK);
            const int inner = 2 * side;
            const int next = side + 1 == sides ? 0 : inner + 2;
            if (side >= 2) triangle(0, inner - 2, inner);
            triangle(inner, inner + 1, next + 1);
            triangle(inner, next + 1, next);
        }
    }
}

/// All in one text, and without the bare numbers along the axes.
void outlineLabels(Ui& ui, const Figure& figure, Vec2 corner) {
    if (!ui.outliner.active()) return;
    std::string all;
    for (const Label& label : figure.labels) {
        const bool isScale = label.ink == Ink::Muted && parseTypedNumber(label.text);
        if (!isScale) all += (all.empty() ? "" : "; ") + label.text;
    }
    if (all.empty()) return;
    ui.outliner.add({.role = OutlineRole::Text,
                     .name = tr("Labels in the picture: {}", all),
                     .box = Bounds::at(corner, {figure.size.x, ui.em()})});
}

}  // namespace

void paintFigure(Ui& ui, const Figure& figure, Vec2 corner, Ink paper) {
    const Clip clip(Bounds::at(corner, figure.size));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    std::vector<ImVec2> points;
    for (const Mark& mark : figure.marks) {
        if (mark.paint.alpha == 0 || mark.points.empty()) continue;
        const uint32_t colour = ui.markColour(mark.paint);
        if (mark.dashed) {
            paintDashes(list, mark, corner, colour, figure.metrics.pen());
            continue;
        }
        points.clear();
        for (const Vec2 point : mark.points) points.push_back(toImGui(corner + point));
        const int count = static_cast<int>(points.size());
        const auto radius = static_cast<float>(mark.radius);
        const int segments = 12 + static_cast<int>(6 * std::sqrt(radius));
        switch (mark.kind) {
            case Mark::Kind::Line:
            case Mark::Kind::Loop:
                list.AddPolyline(points.data(), count, colour, mark.kind == Mark::Kind::Loop ? ImDrawFlags_Closed : 0,
                                 static_cast<float>(mark.width));
                break;
            case Mark::Kind::Polygon:
                makeClockwise(points);
                list.AddConvexPolyFilled(points.data(), count, colour);
                break;
            case Mark::Kind::Boxes:
                for (size_t index = 1; index < points.size(); index += 2)
                    list.AddRectFilled(points[index - 1], points[index], colour);
                break;
            case Mark::Kind::Discs: paintDiscs(list, points, colour); break;
            // AddCircle takes half a pixel off the radius, which would open a gap at exact tangency.
            case Mark::Kind::Ring:
                list.AddCircle(points[0], radius + 0.5F, colour, segments, static_cast<float>(mark.width));
                break;
            case Mark::Kind::Disc: list.AddCircleFilled(points[0], radius, colour, segments); break;
            case Mark::Kind::Image:
                drawImage(ui, *mark.image, Bounds::at(corner + mark.points[0], mark.points[1] - mark.points[0]),
                          {.opacity = mark.paint.alpha, .flipped = mark.flipped, .degrees = mark.degrees});
                break;
        }
    }
    outlineLabels(ui, figure, corner);
    const Font& font = ui.font(FontRole::Label);
    for (const Label& label : figure.labels) {
        const Bounds box = Bounds::at(corner + label.box.topLeft(), label.box.size());
        if (label.backed) ui.fill(box, {paper, 0.88F}, ui.em(0.25));
        drawText(list, font, box.centre() - Vec2{textWidth(font, label.text), font.height} / 2, ui.colour(label.ink),
                 label.text);
        ui.noteText(label.text, FontRole::Label);
    }
}

void paintThumbnail(Ui& ui, const Scene& scene, const Bounds& box) {
    FigureOptions options{.overlays = {Overlay::Nearest}, .grid = false, .names = false, .conceal = ui.askingClass};
    options.crowdParts.set(CrowdPart::Candidates, false);
    Viewport view = fitScene(scene, box.size());
    if (!scene.crowd && !scene.world) view.zoom *= scene.motion ? 1.15 : 1.4;
    Figure figure = sceneFigure(scene, view, ui.labelMetrics(), options);
    figure.labels.clear();
    paintFigure(ui, figure, box.topLeft());
}

}  // namespace hitbox
