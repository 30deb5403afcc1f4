#include "ui/workbench/canvas_tools.h"

#include <fmt/core.h>

#include "base/number.h"
#include "base/text.h"
#include "figure/svg.h"
#include "scene/scene_file.h"
#include "scene/shape_text.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

void drawShowMenu(Ui& ui, const Bench& bench) {
    Dialog menu(ui, "canvas.show", 15);
    if (!menu) return;
    for (size_t index = 0; index < kOverlayCount; ++index) {
        const auto overlay = static_cast<Overlay>(index);
        if (!appliesTo(overlay, bench.scene().trace().test)) continue;
        bool on = bench.staging.overlays.has(overlay);
        if (checkBox(*menu, fmt::format("overlay.{}", kOverlayNames[index]), kOverlayTitles[index], on))
            bench.staging.overlays.set(overlay, on);
        menu->endRow();
    }
}

void drawCompareMenu(Ui& ui, const Bench& bench) {
    Dialog menu(ui, "canvas.compare", 17);
    if (!menu) return;
    menu->note("Shade every position of A where a mistaken method is wrong.");
    menu->gap(0.3);
    if (menuItem(*menu, "compare.none", "No comparison", !bench.staging.compare)) bench.staging.compare = nullptr;
    for (const Mistake& mistake : allMistakes()) {
        if (mistake.forms(bench.scene().trace().test).empty()) continue;
        if (menuItem(*menu, fmt::format("compare.{}", mistake.id), mistake.title, bench.staging.compare == &mistake))
            bench.staging.compare = &mistake;
    }
}

}  // namespace

void CanvasTools::drawShareMenu(Ui& ui, Shell& shell, const Bench& bench, const SceneCanvas& canvas) {
    Dialog menu(ui, "canvas.share", 16);
    if (!menu) return;
    const Scene& scene = bench.scene();
    if (menuItem(*menu, "share.save", "Save scene…")) shell.saveFile({"scene.toml", writeScene(scene)});
    if (menuItem(*menu, "share.png", "Export PNG…")) framesUntilPicture_ = 2;
    if (menuItem(*menu, "share.svg", "Export SVG…"))
        shell.saveFile(
            {"scene.svg", sceneSvg(scene, canvas.view(), canvas.figureOptions(bench), ui.preferences.theme)});
    if (menuItem(*menu, "share.command", "Copy as a command")) {
        ui.host.setClipboard(commandFor(scene));
        shell.notify("Copied the command that opens this scene.");
    }
    if (!ui.host.hasFileSystem() && menuItem(*menu, "share.link", "Copy link to this scene")) {
        ui.host.setClipboard(ui.host.linkTo("scene=" + percentEncoded(writeScene(scene))));
        shell.notify("Copied a link that opens this scene.");
    }
    if (menuItem(*menu, "share.sandbox", "Open in the sandbox")) shell.openInSandbox(scene);
}

void CanvasTools::draw(Column& column, Shell& shell, const Bench& bench, SceneCanvas& canvas) {
    Ui& ui = column.ui;
    if (framesUntilPicture_ > 0) {
        ui.animating = true;
        if (--framesUntilPicture_ == 0) shell.saveFile({"scene.png", ui.host.capturePng(canvas.area())});
    }
    const bool roomy = column.width() > ui.em(bench.exploring ? 30 : 17);
    if (button(column, "canvas.fit", "Fit", {.quiet = true})) canvas.fit();
    if (roomy || !ui.presenting) {
        if (button(column, "canvas.undo", "Undo", {.quiet = true, .enabled = bench.history.canUndo() && !bench.frozen}))
            bench.history.undo();
        if (button(column, "canvas.redo", "Redo", {.quiet = true, .enabled = bench.history.canRedo() && !bench.frozen}))
            bench.history.redo();
    }
    if (bench.exploring && bench.scene().hasPair()) {
        menuButton(column, "canvas.show", "Show", {.quiet = true});
        drawShowMenu(ui, bench);
        menuButton(column, "canvas.compare", "Compare", {.quiet = true, .selected = bench.staging.compare != nullptr});
        drawCompareMenu(ui, bench);
    }
    menuButton(column, "canvas.share", "Share", {.quiet = true});
    drawShareMenu(ui, shell, bench, canvas);
    const std::string scale = fmt::format("grid {} · {}%", exactNumber(gridStep(canvas.view(), ui.labelMetrics())),
                                          roundedNumber(canvas.view().zoom * 100, 0));
    if (const double width = ui.widthOf(scale, FontRole::Small); std::ceil(width) <= column.roomInRow()) {
        const Bounds box = column.placeAtRight({width, controlHeight(ui)});
        ui.write(scale, {box.left, box.centre().y}, FontRole::Small, Ink::Muted);
    }
}

}  // namespace hitbox
