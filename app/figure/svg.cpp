#include "figure/svg.h"

#include <fmt/core.h>

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "base/unicode.h"
#include "figure/world_figure.h"
#include "scene/crowd_words.h"
#include "scene/outcome.h"
#include "shapes/shape.h"

namespace hitbox {
namespace {

std::string svgNumber(double value) {
    return exactNumber(std::round(value * 10) / 10);
}
std::string svgPoint(Vec2 point) {
    return svgNumber(point.x) + "," + svgNumber(point.y);
}
std::string svgColour(uint32_t rgb) {
    return fmt::format("#{:06x}", rgb);
}

std::string svgRect(const Bounds& box) {
    return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}")", svgNumber(box.left), svgNumber(box.top),
                       svgNumber(box.width()), svgNumber(box.height()));
}

std::string svgDiscPath(const Bounds& square) {
    const double radius = std::round(square.width() * 5) / 10;
    return fmt::format("M{0}a{1},{1} 0 1 0 {2},0a{1},{1} 0 1 0 -{2},0Z", svgPoint(square.centre() - Vec2{radius, 0}),
                       svgNumber(radius), svgNumber(2 * radius));
}

std::string svgGeometry(const Mark& mark) {
    const std::vector<Vec2>& points = mark.points;
    if (mark.kind == Mark::Kind::Ring || mark.kind == Mark::Kind::Disc) {
        return fmt::format(R"(<circle cx="{}" cy="{}" r="{}")", svgNumber(points[0].x), svgNumber(points[0].y),
                           svgNumber(mark.radius));
    }
    if (mark.kind == Mark::Kind::Boxes && points.size() == 2)
        return svgRect(Bounds::at(points[0], points[1] - points[0]));
    std::string path;
    for (size_t index = 0; index < points.size(); ++index) {
        if (mark.kind == Mark::Kind::Discs) {
            if (index % 2 == 1) path += svgDiscPath(Bounds::at(points[index - 1], points[index] - points[index - 1]));
        } else if (mark.kind != Mark::Kind::Boxes) {
            path += (index == 0 ? "M" : "L") + svgPoint(points[index]);
        } else if (index % 2 == 1) {
            path += fmt::format("M{}H{}V{}H{}Z", svgPoint(points[index - 1]), svgNumber(points[index].x),
                                svgNumber(points[index].y), svgNumber(points[index - 1].x));
        }
    }
    return fmt::format(R"(<path d="{}{}")", path, mark.kind == Mark::Kind::Loop ? "Z" : "");
}

std::string svgMark(const Mark& mark, Theme theme) {
    const std::string colour = svgColour(markColourOf(mark.paint.ink, theme));
    std::string element = svgGeometry(mark);
    element += mark.width > 0
                   ? fmt::format(R"( fill="none" stroke="{}" stroke-width="{}")", colour, svgNumber(mark.width))
                   : fmt::format(R"( fill="{}")", colour);
    if (mark.dashed) element += R"( stroke-dasharray="6 4")";
    if (mark.paint.alpha < 1) element += fmt::format(R"( opacity="{:.2f}")", mark.paint.alpha);
    return element + "/>\n";
}

/// Adds lines of text below the figure, and makes it taller to hold them.
void addCaption(Figure& figure, std::string_view text, Ink ink) {
    const LabelMetrics metrics = figure.metrics;
    const auto widthOf = [&](std::string_view line) {
        return static_cast<double>(codePointCount(line)) * metrics.advance + metrics.em * 0.5;
    };
    std::vector<std::string> lines{""};
    for (const std::string_view word : words(text)) {
        if (!lines.back().empty() && widthOf(lines.back()) + widthOf(word) > figure.size.x - 2 * metrics.em)
            lines.emplace_back();
        lines.back().append(lines.back().empty() ? "" : " ").append(word);
    }
    for (const std::string& line : lines) {
        const Bounds row = Bounds::at({0, figure.size.y}, {figure.size.x, metrics.em * 1.9});
        figure.marks.push_back({Mark::Kind::Boxes, {row.topLeft(), row.bottomRight()}, Ink::Canvas});
        figure.labels.push_back({Bounds::at({metrics.em, row.top}, {widthOf(line), row.height()}), line, ink});
        figure.size.y = row.bottom;
    }
}

}  // namespace

std::string toSvg(const Figure& figure, Theme theme, std::string_view title, std::string_view description,
                  SvgImages* shared) {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{3}" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)"
        "\n<title>{2}</title>\n<desc>{3}</desc>\n",
        svgNumber(figure.size.x), svgNumber(figure.size.y), xmlEscaped(title), xmlEscaped(description));
    const std::string paper = svgColour(colourOf(Ink::Canvas, theme));
    svg += fmt::format("{} fill=\"{}\"/>\n", svgRect(Bounds::at({}, figure.size)), paper);
    SvgImages own;
    SvgImages& images = shared ? *shared : own;
    for (const Mark& mark : figure.marks) {
        if (mark.paint.alpha > 0 && !mark.points.empty()) svg += mark.image ? images.use(mark) : svgMark(mark, theme);
    }
    svg += own.definitions();
    svg +=
        fmt::format(R"(<g font-family="'JetBrains Mono', ui-monospace, monospace" font-size="{}" text-anchor="middle">)"
                    "\n",
                    svgNumber(figure.metrics.em));
    for (const Label& label : figure.labels) {
        svg += fmt::format(R"({} rx="3" fill="{}" opacity="{}"/><text x="{}" y="{}" fill="{}">{}</text>)"
                           "\n",
                           svgRect(label.box), paper, label.backed ? 0.9 : 0, svgNumber(label.box.centre().x),
                           svgNumber(label.box.centre().y + figure.metrics.em * 0.36),
                           svgColour(colourOf(label.ink, theme)), xmlEscaped(label.text));
    }
    return svg + "</g>\n</svg>\n";
}

std::string describePictures(const Scene& scene, std::span<const size_t> hidden) {
    std::string text;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const std::optional<Picture>& picture = scene.shapes[index].picture;
        if (!picture || std::find(hidden.begin(), hidden.end(), index) != hidden.end()) continue;
        std::string_view shows = picture->alt.empty() ? picture->image.name() : picture->alt;
        if (shows.ends_with('.')) shows.remove_suffix(1);
        if (!text.empty()) text += " ";
        text += tr("The picture on {}: {}.", scene.nameOf(index), shows);
    }
    return text;
}

std::string describeShapes(const Scene& scene) {
    const size_t count = scene.shapes.size();
    std::string text =
        scene.crowd || count > kManyShapes ? trn("There is {} shape.", "There are {} shapes.", count) : "";
    for (size_t index = 0; index < count; ++index) {
        if (!scene.singlesOut(index)) continue;
        const Shape& shape = scene.shapes[index].shape;
        std::string numbers;
        for (const ShapeField& field : writtenFields(shape)) {
            numbers +=
                fmt::format("{}{} {}", numbers.empty() ? "" : ", ", field.key, exactNumber(numberIn(shape, field)));
        }
        if (!text.empty()) text += " ";
        text += tr(sentencesOf(shape).description, scene.nameOf(index), numbers);
    }
    const std::string pictures = describePictures(scene);
    return pictures.empty() ? text : text + " " + pictures;
}

std::string sceneSvg(const Scene& scene, const Viewport& view, FigureOptions options, Theme theme) {
    const bool judged = scene.hasPair() && !scene.world && !options.conceal;
    const bool compares = judged && scene.compared();
    Shading shading;
    if (compares) {
        shading = shadeMistake(view, *scene.compared(), scene.shapeA(), scene.shapeB(), scene.rule());
        options.shading = &shading;
    }
    Figure figure = sceneFigure(scene, view, {}, options);
    std::string description = describeShapes(scene);
    if (judged) {
        const VerdictText verdict = describeOutcome(scene, options.checks);
        addCaption(figure, verdict.headline + ": " + verdict.summary,
                   verdict.kind == VerdictText::Kind::Hit ? Ink::Hit : Ink::Miss);
        addCaption(figure, verdict.sentence, Ink::Text);
        description += fmt::format(" {}. {}", verdict.headline, verdict.sentence);
    }
    if (compares) {
        addCaption(figure, describeComparison(scene), Ink::Text);
        description += " " + describeComparison(scene);
    }
    if (scene.world && !options.conceal) {
        const std::string moment = describeMoment(scene, options.world);
        addCaption(figure, moment, Ink::Text);
        description += " " + moment;
    }
    std::string title = scene.hasPair() ? scene.test().title() : tr("Shapes");
    if (scene.crowd) title = methodTitle(scene.crowd->search.method);
    if (scene.world) title = tr("A world");
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + toSvg(figure, theme, title, description);
}

}  // namespace hitbox
