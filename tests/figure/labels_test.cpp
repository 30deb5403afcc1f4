// Labels keep off the lines of a figure, and are not simply left out to do so.
#include <gtest/gtest.h>

#include "figure/scene_figure.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

/// Walks along the mark a pixel at a time, which is not how labels are placed.
bool runsThrough(const Mark& mark, const Bounds& box) {
    if (mark.kind == Mark::Kind::Ring) {
        for (double angle = 0; angle < 6.3; angle += 1 / std::max(mark.radius, 1.0)) {
            if (box.contains(mark.points[0] + Vec2{std::cos(angle), std::sin(angle)} * mark.radius)) return true;
        }
    }
    if (mark.kind != Mark::Kind::Line && mark.kind != Mark::Kind::Loop) return false;
    for (size_t index = 0; index + (mark.kind == Mark::Kind::Line ? 1 : 0) < mark.points.size(); ++index) {
        const Vec2 from = mark.points[index];
        const Vec2 to = mark.points[(index + 1) % mark.points.size()];
        if (!Bounds::around(from).joined(Bounds::around(to)).grown(1).overlaps(box)) continue;
        for (double way = 0; way <= length(to - from); ++way) {
            if (box.contains(from + direction(to - from) * way)) return true;
        }
    }
    return false;
}

bool liesOnALine(const Figure& figure, const Label& label) {
    for (size_t index = figure.marks.size(); index-- > 0;) {
        const Mark* mark = &figure.marks[index];
        const bool card = mark->kind == Mark::Kind::Boxes && mark->paint.ink == Ink::Canvas;
        if (card && Bounds::around(mark->points[0]).joined(Bounds::around(mark->points[1])).encloses(label.box))
            return false;
        if (runsThrough(*mark, label.box)) return true;
    }
    return false;
}

TEST(Labels, NeverLieOnALine) {
    Random random(3);
    int labels = 0;
    int onLines = 0;
    for (int round = 0; round < 200; ++round) {
        Scene scene{{{randomShape(random), "player"}, {randomShape(random)}, {randomShape(random)}}};
        if (round % 5 == 0) scene.motion = Throw{{1.0 * random.between(-9, 9), 1.0 * random.between(-9, 9)}};
        FigureOptions options;
        for (size_t overlay = 0; overlay < kOverlayCount; ++overlay)
            options.overlays.set(static_cast<Overlay>(overlay), random.chance(50));
        const Vec2 size{1.0 * random.between(300, 800), 1.0 * random.between(220, 600)};
        const Figure figure = sceneFigure(scene, fitScene(scene, size), {}, options);
        for (const Label& label : figure.labels) {
            ++labels;
            onLines += liesOnALine(figure, label) ? 1 : 0;
        }
    }
    EXPECT_GT(labels, 3000);
    EXPECT_EQ(onLines, 0);
}

TEST(Labels, AreAllThereWhereverTheSandboxsBallIsDraggedEvenOnAPhone) {
    Random random(4);
    Scene scene = pairScene(makeCircle(160, 40, 25), makeRect(20, 70, 100, 60));
    const Viewport view = fitScene(scene, {390, 260});
    for (int round = 0; round < 200; ++round) {
        scene.shapes[0].shape = makeCircle(random.between(0, 160), random.between(40, 140), 25);
        std::string texts;
        for (const Label& label : sceneFigure(scene, view, {16, 9.6}, {Overlays::first()}).labels)
            texts += "|" + label.text;
        for (const char* wanted : {"|A", "|B", "|nearest", "|d²", "|r 25"})
            ASSERT_NE(texts.find(wanted), std::string::npos) << wanted << " for " << scene.shapeA();
    }
}

const Label* labelStarting(const Figure& figure, std::string_view text) {
    const auto found = std::find_if(figure.labels.begin(), figure.labels.end(),
                                    [&](const Label& label) { return label.text.starts_with(text); });
    return found == figure.labels.end() ? nullptr : &*found;
}

TEST(Labels, SlideAlongTheirGuideToWhereThereIsRoom) {
    const Scene scene = pairScene(makeRect(0, 10, 40, 30), makeRect(40, 0, 30, 50));
    const Viewport view = fitScene(scene, {390, 356});
    const double guide = view.toPixels(Vec2{0, 0}).y;
    FigureOptions options;
    options.overlays.set(Overlay::Guides, true);
    options.covered = {{250, guide - 60, 390, guide + 60}};
    const Figure figure = sceneFigure(scene, view, {16, 9.6}, options);
    const Label* label = labelStarting(figure, "b.top");
    ASSERT_NE(label, nullptr);
    EXPECT_LT(std::min(std::abs(label->box.top - guide), std::abs(label->box.bottom - guide)), 8);
}

TEST(Labels, NameAShapeFromAnotherSideWhenItsTopIsTaken) {
    const Scene scene{{{makeCircle(100, 25, 15), "ball"}, {makeRect(0, 0, 60, 50), "brick"}}};
    const Viewport view = fitScene(scene, {390, 356});
    const Bounds ball = view.toPixels(bounds(scene.shapeA()));
    FigureOptions options{Overlays{}};
    options.covered = {{0, 0, 390, ball.top}};
    const Figure figure = sceneFigure(scene, view, {16, 9.6}, options);
    const Label* label = labelStarting(figure, "A: ball");
    ASSERT_NE(label, nullptr);
    EXPECT_TRUE(label->box.overlaps(ball.grown(8)));
    EXPECT_FALSE(label->box.overlaps(ball));
}

TEST(Labels, StayPutWhenThePointerLightsThem) {
    const Scene scene = pairScene(makeCircle(160, 40, 25), makeRect(20, 70, 100, 60));
    const Viewport view = fitScene(scene, {500, 400});
    const Figure plain = sceneFigure(scene, view, {}, {});
    for (size_t index = 0; index < plain.labels.size(); ++index) {
        FigureOptions options;
        options.focus = plain.labels[index].focus;
        EXPECT_EQ(sceneFigure(scene, view, {}, options).labels.at(index).box, plain.labels[index].box);
    }
}

}  // namespace
}  // namespace hitbox
