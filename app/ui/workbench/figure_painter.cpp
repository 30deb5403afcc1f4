#include "ui/workbench/figure_painter.h"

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
            // AddCircle takes half a pixel off the radius, which would open a gap at exact tangency.
            case Mark::Kind::Ring:
                list.AddCircle(points[0], radius + 0.5F, colour, segments, static_cast<float>(mark.width));
                break;
            case Mark::Kind::Disc: list.AddCircleFilled(points[0], radius, colour, segments); break;
            case Mark::Kind::Image:
                drawImage(ui, *mark.image, Bounds::at(corner + mark.points[0], mark.points[1] - mark.points[0]),
                          {.opacity = mark.paint.alpha, .flipped = mark.flipped});
                break;
        }
    }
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
    const FigureOptions options{
        .overlays = {Overlay::Nearest}, .grid = false, .names = false, .conceal = ui.askingClass};
    Viewport view = fitScene(scene, box.size());
    view.zoom *= scene.motion ? 1.15 : 1.4;
    Figure figure = sceneFigure(scene, view, ui.labelMetrics(), options);
    figure.labels.clear();
    paintFigure(ui, figure, box.topLeft());
}

}  // namespace hitbox
