#include "ui/workbench/canvas_tools.h"

#include <fmt/core.h>

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "figure/svg.h"
#include "scene/picture_editing.h"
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
        // It waits until the learner has met a slanted shape.
        if (overlay == Overlay::Swing && !on && !bench.staging.rights.turn) continue;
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

void drawToolButtons(Column& column, const Bench& bench, SceneCanvas& canvas, bool inMenu) {
    const auto tool = [&](const std::string& id, const std::string& label, bool enabled) {
        const bool clicked = button(column, id, label, {.quiet = true, .enabled = enabled, .wide = inMenu});
        if (clicked) column.ui.closeDialog();
        return clicked;
    };
    if (tool("canvas.fit", tr("Fit"), true)) canvas.fit();
    if (tool("canvas.undo", tr("Undo"), bench.history.canUndo() && !bench.frozen)) bench.history.undo();
    if (tool("canvas.redo", tr("Redo"), bench.history.canRedo() && !bench.frozen)) bench.history.redo();
    if (bench.exploring && bench.scene().isAboutItsPair()) {
        menuButton(column, "canvas.show", tr("Show"), {.quiet = true, .wide = inMenu});
        menuButton(column, "canvas.compare", tr("Compare"),
                   {.quiet = true, .selected = bench.scene().compared() != nullptr, .wide = inMenu});
    }
    menuButton(column, "canvas.share", tr("Share"), {.quiet = true, .wide = inMenu});
}

void copyLink(Ui& ui, Shell& shell, const Scene& scene) {
    // Firefox opens none that is longer.
    constexpr size_t kLongestLink = 1'000'000;
    const std::string link = ui.host.linkTo("scene=" + percentEncoded(writeScene(withoutPictures(scene))));
    if (link.size() > kLongestLink) return shell.complain(tr("This scene is too large for a link. Save it as a file."));
    ui.host.setClipboard(link);
    shell.notify(imagesOf(scene).empty()
                     ? tr("Copied a link that opens this scene.")
                     : tr("Copied a link that opens these shapes. A link cannot carry pictures; Save scene does."));
}

}  // namespace

void CanvasTools::drawShareMenu(Ui& ui, Shell& shell, const Bench& bench, const SceneCanvas& canvas) {
    Dialog menu(ui, "canvas.share", 16);
    if (!menu) return;
    const Scene& scene = bench.scene();
    const bool pictured = !imagesOf(scene).empty();
    if (menuItem(*menu, "share.save", tr("Save scene…"))) shell.saveFile({"scene.toml", writeScene(scene)});
    if (menuItem(*menu, "share.png", tr("Export PNG…"))) wantsPicture_ = true;
    if (menuItem(*menu, "share.svg", tr("Export SVG…")))
        shell.saveFile({"scene.svg", sceneSvg(scene, canvas.view(), canvas.figureOptions(bench), ui.theme())});
    if (menuItem(*menu, "share.command", tr("Copy as a command"))) {
        ui.host.setClipboard(commandFor(scene));
        Message notice = msg("Copied the command that opens this scene.");
        if (scene.crowd)
            notice =
                msg("Copied the command that opens these shapes. It cannot carry a crowd's method; Save scene does.");
        if (pictured)
            notice =
                msg("Copied the command that opens these shapes. A command cannot carry pictures; Save scene does.");
        shell.notify(tr(notice));
    }
    if (!ui.host.hasFileSystem() && menuItem(*menu, "share.link", tr("Copy link to this scene"))) {
        copyLink(ui, shell, scene);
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

void CanvasTools::drawMenus(Ui& ui, Shell& shell, const Bench& bench, const SceneCanvas& canvas) {
    if (bench.exploring && bench.scene().isAboutItsPair()) {
        drawShowMenu(ui, bench);
        drawCompareMenu(ui, bench);
    }
    drawShareMenu(ui, shell, bench, canvas);
    takePicture(ui, shell, canvas.area());
}

Bounds CanvasTools::cornerOf(const Ui& ui, const Bounds& canvasArea) {
    // Below the ruler's numbers.
    const double side = controlHeight(ui);
    return Bounds::at({canvasArea.right - side - ui.margin(0.4), canvasArea.top + ui.em(1.5)}, {side, side});
}

void CanvasTools::drawInCorner(Ui& ui, Shell& shell, const Bench& bench, SceneCanvas& canvas) {
    if (!ui.posing()) {
        Panel panel(ui, "tools", cornerOf(ui, canvas.area()), {0, 0});
        iconButton(panel, "canvas.tools", Icon::More, {.role = ControlRole::MenuButton, .spoken = tr("Canvas tools")});
    }
    if (Dialog menu{ui, "canvas.tools", 11}) drawToolButtons(*menu, bench, canvas, /*inMenu=*/true);
    drawMenus(ui, shell, bench, canvas);
}

void CanvasTools::draw(Column& column, Shell& shell, const Bench& bench, SceneCanvas& canvas) {
    Ui& ui = column.ui;
    drawToolButtons(column, bench, canvas, /*inMenu=*/false);
    drawMenus(ui, shell, bench, canvas);
    // A crowd has a grid of its own, or none.
    if (bench.scene().crowd) return;
    const std::string scale = tr("grid {} · {}%", exactNumber(gridStep(canvas.view(), ui.labelMetrics())),
                                 roundedNumber(canvas.view().zoom * 100, 0));
    if (const double width = ui.widthOf(scale, FontRole::Small); std::ceil(width) <= column.roomInRow()) {
        const Bounds box = column.placeAtRight({width, controlHeight(ui)});
        ui.write(scale, {box.left, box.centre().y}, FontRole::Small, Ink::Muted);
    }
}

}  // namespace hitbox
