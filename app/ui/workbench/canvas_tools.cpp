#include "ui/workbench/canvas_tools.h"

#include <fmt/core.h>

#include "base/message.h"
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
        if (!bench.scene().test().offers(overlay)) continue;
        bool on = bench.staging.overlays.has(overlay);
        if (checkBox(*menu, fmt::format("overlay.{}", kOverlayNames[index]), tr(kOverlayTitles[index]), on))
            bench.staging.overlays.set(overlay, on);
        menu->endRow();
    }
}

void drawCompareMenu(Ui& ui, const Bench& bench) {
    Dialog menu(ui, "canvas.compare", 17);
    if (!menu) return;
    menu->note(tr("Shade every position of A where a mistaken method is wrong."));
    menu->gap(0.3);
    Scene& scene = bench.scene();
    const auto offer = [&](std::string_view id, std::string_view title, const Mistake* method) {
        if (!menuItem(*menu, fmt::format("compare.{}", id), title, scene.compared() == method)) return;
        scene.compare = method;
        bench.history.commit();
    };
    offer("none", tr("No comparison"), nullptr);
    for (const Mistake& mistake : allMistakes()) {
        if (!mistake.forms(scene.test()).empty()) offer(mistake.id, tr(mistake.title), &mistake);
    }
}

}  // namespace

void CanvasTools::drawShareMenu(Ui& ui, Shell& shell, const Bench& bench, const SceneCanvas& canvas) {
    Dialog menu(ui, "canvas.share", 16);
    if (!menu) return;
    const Scene& scene = bench.scene();
    if (menuItem(*menu, "share.save", tr("Save scene…"))) shell.saveFile({"scene.toml", writeScene(scene)});
    if (menuItem(*menu, "share.png", tr("Export PNG…"))) wantsPicture_ = true;
    if (menuItem(*menu, "share.svg", tr("Export SVG…")))
        shell.saveFile({"scene.svg", sceneSvg(scene, canvas.view(), canvas.figureOptions(bench), ui.theme())});
    if (menuItem(*menu, "share.command", tr("Copy as a command"))) {
        ui.host.setClipboard(commandFor(scene));
        shell.notify(tr("Copied the command that opens this scene."));
    }
    if (!ui.host.hasFileSystem() && menuItem(*menu, "share.link", tr("Copy link to this scene"))) {
        ui.host.setClipboard(ui.host.linkTo("scene=" + percentEncoded(writeScene(scene))));
        shell.notify(tr("Copied a link that opens this scene."));
    }
    if (menuItem(*menu, "share.sandbox", tr("Open in the sandbox"))) shell.openInSandbox(scene);
}

void CanvasTools::takePicture(Ui& ui, Shell& shell, const Bounds& area) {
    const bool lastFramePosed = std::exchange(posed_, ui.posing() && ui.dialog().empty());
    if (!wantsPicture_) return;
    if (!lastFramePosed || !posed_) return ui.poseNextFrame();
    wantsPicture_ = posed_ = false;
    shell.saveFile({"scene.png", ui.host.capturePng(area)});
}

void CanvasTools::draw(Column& column, Shell& shell, const Bench& bench, SceneCanvas& canvas) {
    Ui& ui = column.ui;
    const bool roomy = column.width() > ui.em(bench.exploring ? 30 : 17);
    if (button(column, "canvas.fit", tr("Fit"), {.quiet = true})) canvas.fit();
    if (roomy || !ui.presenting) {
        if (button(column, "canvas.undo", tr("Undo"),
                   {.quiet = true, .enabled = bench.history.canUndo() && !bench.frozen}))
            bench.history.undo();
        if (button(column, "canvas.redo", tr("Redo"),
                   {.quiet = true, .enabled = bench.history.canRedo() && !bench.frozen}))
            bench.history.redo();
    }
    if (bench.exploring && bench.scene().hasPair()) {
        menuButton(column, "canvas.show", tr("Show"), {.quiet = true});
        drawShowMenu(ui, bench);
        menuButton(column, "canvas.compare", tr("Compare"),
                   {.quiet = true, .selected = bench.scene().compared() != nullptr});
        drawCompareMenu(ui, bench);
    }
    menuButton(column, "canvas.share", tr("Share"), {.quiet = true});
    drawShareMenu(ui, shell, bench, canvas);
    takePicture(ui, shell, canvas.area());
    const std::string scale = tr("grid {} · {}%", exactNumber(gridStep(canvas.view(), ui.labelMetrics())),
                                 roundedNumber(canvas.view().zoom * 100, 0));
    if (const double width = ui.widthOf(scale, FontRole::Small); std::ceil(width) <= column.roomInRow()) {
        const Bounds box = column.placeAtRight({width, controlHeight(ui)});
        ui.write(scale, {box.left, box.centre().y}, FontRole::Small, Ink::Muted);
    }
}

}  // namespace hitbox
