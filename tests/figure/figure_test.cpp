#include <gmock/gmock.h>

#include "figure/svg.h"
#include "geometry/distance.h"
#include "pairs/collide.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

double luminance(uint32_t rgb, uint32_t tint = 0, double share = 0) {
    double total = 0;
    for (const auto& [shift, weight] : {std::pair{16, 0.2126}, {8, 0.7152}, {0, 0.0722}}) {
        const double value = ((rgb >> shift & 0xFF) * (1 - share) + (tint >> shift & 0xFF) * share) / 255;
        total += weight * (value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
    }
    return total;
}

double contrast(double one, double other) {
    return (std::max(one, other) + 0.05) / (std::min(one, other) + 0.05);
}

TEST(Sketches, DrawAnyHull) {
    const auto marksOf = [](const Hull& hull) {
        Sketch sketch({.size = {200, 200}}, {});
        sketch.hull(hull, {}, 0.1F);
        return sketch.finish().marks;
    };
    const std::vector<Mark> wedge = marksOf(Hull::around({{0, 0}, {40, 30}, {0, 30}}));
    ASSERT_EQ(wedge.size(), 2);
    EXPECT_EQ(wedge[1].kind, Mark::Kind::Loop);
    EXPECT_THAT(wedge[1].points, testing::UnorderedElementsAre(Vec2{100, 100}, Vec2{140, 130}, Vec2{100, 130}));

    EXPECT_EQ(marksOf(Hull::around({{0, 0}, {40, 30}})).back().kind, Mark::Kind::Line);

    const Hull spine = Hull::around({{100, 100}, {140, 130}});
    const Mark capsule = marksOf(Hull::around({{0, 0}, {40, 30}}, 10)).back();
    EXPECT_GT(capsule.points.size(), 12);
    for (const Vec2 point : capsule.points) EXPECT_NEAR(length(point - nearestPoint(spine, point)), 10, 1e-9);
}

TEST(Palette, TextHasAContrastOfFourAndAHalfOnEverySurfaceAndTint) {
    constexpr std::array kInks{Ink::Text, Ink::Muted, Ink::A, Ink::B, Ink::Hit, Ink::Miss, Ink::Accent, Ink::Warning};
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        for (const Ink ink : kInks) {
            SCOPED_TRACE(testing::Message()
                         << "theme " << static_cast<int>(theme) << ", ink " << static_cast<int>(ink));
            const double text = luminance(colourOf(ink, theme));
            EXPECT_GE(contrast(text, luminance(colourOf(Ink::Raised, theme))), 4.5);
            EXPECT_GE(contrast(luminance(markColourOf(ink, theme)), luminance(colourOf(Ink::Canvas, theme))), 3);
            for (const Ink surface : {Ink::Canvas, Ink::Panel}) {
                for (const Ink tint : kInks)
                    EXPECT_GE(contrast(text, luminance(colourOf(surface, theme), markColourOf(tint, theme), kTint)),
                              4.5);
            }
        }
    }
}

TEST(Figures, KeepLabelsApartAndMarksNearTheCanvasAtAnyZoom) {
    Random random(11);
    for (int round = 0; round < 400; ++round) {
        Scene scene{{{randomShape(random), "a long name"}, {randomShape(random)}, {randomShape(random)}}};
        if (round % 4 == 0) scene.motion = Throw{{1.0 * random.between(-9, 9), 1.0 * random.between(-9, 9)}};
        FigureOptions options;
        for (size_t overlay = 0; overlay < kOverlayCount; ++overlay)
            options.overlays.set(static_cast<Overlay>(overlay), random.chance(60));
        Viewport view = fitScene(scene, {1.0 * random.between(20, 700), 1.0 * random.between(20, 500)});
        if (round % 2 == 0)
            view.zoomAt(view.toPixels(bounds(scene.shapeA()).topLeft()), std::pow(10, random.between(-7, 7)));
        const Figure figure = sceneFigure(scene, view, {}, options);
        const Bounds canvas = Bounds::at({}, view.size);
        for (const Label& label : figure.labels) {
            ASSERT_TRUE(canvas.encloses(label.box)) << label.text;
            for (const Label* other = figure.labels.data(); other != &label; ++other)
                ASSERT_FALSE(other->box.overlaps(label.box)) << label.text << other->text;
        }
        for (const Mark& mark : figure.marks) {
            for (const Vec2 point : mark.points) ASSERT_TRUE(canvas.grown(400).contains(point)) << point;
        }
    }
}

std::vector<std::string> labelsOf(const Scene& scene, const FigureOptions& options = {}) {
    std::vector<std::string> texts;
    for (const Label& label : sceneFigure(scene, fitScene(scene, {800, 600}), {}, options).labels)
        texts.push_back(label.text);
    return texts;
}

TEST(Figures, ShowTheWorkingUnlessItIsConcealed) {
    const Scene rects = pairScene(makeRect(0, 0, 40, 40), makeRect(70, 10, 40, 40));
    const Scene round = pairScene(makeCircle(13, 14, 5), makeRect(0, 0, 10, 10));
    EXPECT_THAT(labelsOf(rects), testing::IsSupersetOf({"a.right 40", "b.left 70", "gap 30", "overlap 30"}));
    EXPECT_THAT(labelsOf(round),
                testing::IsSupersetOf({"nearest 10, 10", "dx 3", "dy 4", "d² 25", "r² 25", "x 13 → 10"}));
    for (const Scene& scene : {rects, round}) {
        EXPECT_THAT(labelsOf(scene, {.conceal = true}),
                    testing::Each(testing::Not(testing::ContainsRegex("gap|overlap|nearest|d²|right"))));
    }
}

TEST(Figures, ALabelLeadsBackToItsLineOfCode) {
    const Scene scene = pairScene(makeRect(70, 0, 40, 40), makeRect(0, 10, 40, 40));
    const Figure figure = sceneFigure(scene, fitScene(scene, {800, 600}), {}, {});
    const auto gap = std::find_if(figure.labels.begin(), figure.labels.end(),
                                  [](const Label& label) { return label.text == "gap 30"; });
    ASSERT_NE(gap, figure.labels.end());
    EXPECT_EQ(figure.focusAt(gap->box.centre()), Focus{"check 3"});
}

double shadedArea(const std::vector<Vec2>& corners, const Viewport& view) {
    double area = 0;
    for (size_t index = 1; index < corners.size(); index += 2)
        area += (corners[index].x - corners[index - 1].x) * (corners[index].y - corners[index - 1].y);
    return area / view.zoom / view.zoom;
}

TEST(Shading, CoversTheAreaThatGeometryPredicts) {
    const Viewport view{{700, 600}, {30, 25}, 4};
    const Shape box = makeRect(0, 0, 60, 50);
    const Shading square =
        shadeMistake(view, *findMistake("circle-as-square"), makeCircle(0, 0, 25), box, Touching::Hit);
    EXPECT_NEAR(shadedArea(square.falseHits, view), 625 * (4 - 3.14159), 12);
    EXPECT_TRUE(square.falseMisses.empty());
    const Shading ignored =
        shadeMistake(view, *findMistake("origin-ignored"), makeRect(0, 0, 20, 20, 10, 0), box, Touching::Miss);
    EXPECT_NEAR(shadedArea(ignored.falseHits, view), 700, 15);
    EXPECT_NEAR(shadedArea(ignored.falseMisses, view), 700, 15);
}

TEST(Svg, KeepsNamesAsText) {
    const Scene scene{{{makeRect(0, 0, 40, 40), "<script>\"&"}, {makeCircle(90, 0, 5)}}};
    const std::string svg = sceneSvg(scene, fitScene(scene, {800, 600}), {}, Theme::Light);
    EXPECT_THAT(svg, testing::HasSubstr("&lt;script&gt;&quot;&amp;"));
    EXPECT_THAT(svg, testing::Not(testing::HasSubstr("<script")));
}

}  // namespace
}  // namespace hitbox
