#include "ui/toolkit/containers.h"

#include "ui/toolkit/imgui_vec.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

Column beginPanel(Ui& ui, const std::string& id, const Bounds& area, Vec2 padding, double widest) {
    ImGui::SetCursorScreenPos(toImGui(area.topLeft()));
    ImGui::BeginChild(id.c_str(), toImGui({std::max(area.width(), 1.0), std::max(area.height(), 1.0)}), false,
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav);
    ui.outliner.open({.role = OutlineRole::Panel, .target = id, .box = area});
    if (const ControlRequest* request = ui.requestTo(id); request && request->action == ControlRequest::Action::Scroll)
        ImGui::SetScrollY(static_cast<float>(request->number));
    // The scroll bar lives in the padding, so its coming and going never rewraps the text.
    const double margin = std::max(ui.margin(padding.x), std::floor((area.width() - ui.em(widest)) / 2));
    return {ui, area.left + margin, area.right - margin,
            area.top - std::floor(ImGui::GetScrollY()) + ui.margin(padding.y)};
}

double stripHeight(Ui& ui, const Bounds& area, const std::string& id, double share) {
    return std::min(std::max(Panel::neededHeight(ui, id), ui.margin(2)), std::floor(area.height() * share));
}

}  // namespace

Panel::Panel(Ui& owner, const std::string& id, const Bounds& area, Vec2 paddingEms, double widestEms)
    : Column(beginPanel(owner, id, area, paddingEms, widestEms)),
      id_(id),
      area_(area),
      padding_(owner.margin(paddingEms.y)),
      top_(y() - padding_) {}

void Panel::scrollWithDrag() {
    const bool grabbable = isPressedByKeys(ui.pressedRole_.value_or(ControlRole::Button)) && ui.pointer().x <= right();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && area_.contains(ui.pointer()) && grabbable && !ui.inert())
        ui.draggedPanel_ = id_;
    if (ui.draggedPanel_ != id_ || ImGui::GetScrollMaxY() <= 0 || !ImGui::IsMouseDragging(ImGuiMouseButton_Left))
        return;
    ui.scrolledByDrag_ = true;
    ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
}

Panel::~Panel() {
    scrollWithDrag();
    const double height = bottom() + padding_ - top_;
    // Strips keep their height during a drag, or the canvas would shift under the pointer.
    double& needed = ui.remembered(id_ + ".height");
    if (!ui.pointerDown() || needed == 0) needed = height;
    ImGui::SetCursorScreenPos(toImGui({left(), top_}));
    ImGui::Dummy(toImGui({1, height}));
    ui.outliner.closePanel({.now = area_.top - top_, .high = std::max(0.0, height - area_.height())});
    ImGui::EndChild();
}

void Panel::reveal(double top, double bottom) {
    const double shift = std::min(top - padding_ - area_.top, std::max(0.0, bottom + padding_ - area_.bottom));
    if (shift != 0) ImGui::SetScrollY(static_cast<float>(area_.top - top_ + shift));
}

void Panel::scrollToTop() {
    ImGui::SetScrollY(0);
}

void Panel::scrollWithKeys() {
    const auto step = static_cast<float>(ui.em(4));
    if (ui.shortcut(Key::Up, {}, Repeats::Yes)) ImGui::SetScrollY(ImGui::GetScrollY() - step);
    if (ui.shortcut(Key::Down, {}, Repeats::Yes)) ImGui::SetScrollY(ImGui::GetScrollY() + step);
    if (ui.shortcut(Key::Home)) scrollToTop();
    if (ui.shortcut(Key::End)) ImGui::SetScrollY(ImGui::GetScrollMaxY());
}

void Panel::scrollWithPageKeys(Modifiers held) {
    const auto step = static_cast<float>(area_.height() / 2);
    if (ui.takeKey(Key::PageUp, held, Repeats::Yes)) ImGui::SetScrollY(ImGui::GetScrollY() - step);
    if (ui.takeKey(Key::PageDown, held, Repeats::Yes)) ImGui::SetScrollY(ImGui::GetScrollY() + step);
}

Bounds cutTop(Ui& ui, Bounds& area, const std::string& id, double share) {
    const Bounds strip{area.left, area.top, area.right, area.top + stripHeight(ui, area, id, share)};
    area.top = strip.bottom;
    return strip;
}

Bounds cutBottom(Ui& ui, Bounds& area, const std::string& id, double share) {
    const Bounds strip{area.left, area.bottom - stripHeight(ui, area, id, share), area.right, area.bottom};
    area.bottom = strip.top;
    return strip;
}

Card::Card(Column& parent, Paint fill, Paint edge)
    : Column(parent.ui, parent.left() + parent.ui.margin(0.7), parent.right() - parent.ui.margin(0.7),
             parent.y() + parent.ui.margin(0.55)),
      parent_(parent),
      fill_(fill),
      edge_(edge),
      layers_(std::make_unique<ImDrawListSplitter>()) {
    // The box is drawn last, when its height is known, but on a layer behind the contents.
    layers_->Split(ImGui::GetWindowDrawList(), 2);
    layers_->SetCurrentChannel(ImGui::GetWindowDrawList(), 1);
}

Card::~Card() {
    const Bounds box = parent_.take(bottom() + ui.margin(0.55) - parent_.y());
    layers_->SetCurrentChannel(ImGui::GetWindowDrawList(), 0);
    ui.fill(box, fill_, ui.em(0.5));
    ui.outline(box, edge_, ui.em(0.5));
    layers_->Merge(ImGui::GetWindowDrawList());
}

Dialog::Dialog(Ui& ui, const std::string& id, double widthEms) : ui_(ui) {
    if (ui.dialog() != id) return;
    ui.insideDialog_ = true;
    ui.dialogUnseenFrames_ = 0;
    Bounds covered = ui.window();
    if (!ui.dialogAnchor_) covered.top = ui.dialogTop_;
    const Bounds room = covered.grown(-ui.margin(0.6));
    const Vec2 size{std::min(ui.em(widthEms), room.width()),
                    std::clamp(Panel::neededHeight(ui, id), ui.em(2), room.height())};
    Vec2 corner = room.centre() - size / 2;
    if (const auto& anchor = ui.dialogAnchor_) {
        const bool below = anchor->centre().y < room.centre().y;
        corner = {anchor->left, below ? anchor->bottom + ui.em(0.3) : anchor->top - ui.em(0.3) - size.y};
    }
    corner = Bounds{room.left, room.top, room.right - size.x, room.bottom - size.y}.nearestTo(corner);
    const Bounds box = Bounds::at({std::floor(corner.x), std::floor(corner.y)}, size);

    beginBareWindow("dialog", ui.window());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (!ui.dialogAnchor_)
        list.AddRectFilled(toImGui(covered.topLeft()), toImGui(covered.bottomRight()), IM_COL32(10, 14, 24, 120));
    for (const double spread : {0.15, 0.35, 0.6}) {
        const Bounds shadow = box.grown(ui.em(spread));
        list.AddRectFilled(toImGui(shadow.topLeft()), toImGui(shadow.bottomRight()), IM_COL32(0, 0, 0, 9),
                           static_cast<float>(ui.em(0.6 + spread)));
    }
    ui.fill(box, Ink::Panel, ui.em(0.6));
    ui.outline(box, Ink::Border, ui.em(0.6));
    if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !box.contains(ui.pointer()) &&
        !ui.doubleClicked())
        ui.closeDialog();
    ui.outliner.open({.role = OutlineRole::Dialog, .target = id, .name = tr("Menu"), .box = box});
    panel_.emplace(ui, id, box);
}

Dialog::~Dialog() {
    if (!panel_) return;
    panel_->scrollWithKeys();
    if (ui_.takeKey(Key::Escape)) ui_.closeDialog();
    panel_.reset();
    ui_.outliner.close();
    ImGui::End();
    ui_.insideDialog_ = false;
}

void Dialog::title(std::string_view words) {
    ui_.outliner.nameDialog(words);
    const double closeWidth = buttonWidth(ui_, tr("Close"));
    const TextLayout text(ui_, {{std::string(words), FontRole::Title}}, panel_->width() - closeWidth);
    const Bounds row = panel_->take(std::max(controlHeight(ui_), text.size().y));
    text.draw(ui_, {row.left, row.centre().y - text.size().y / 2});
    Column corner(ui_, row.right - closeWidth, row.right, row.top);
    if (button(corner, "dialog.close", tr("Close"), {.atRight = true})) ui_.closeDialog();
    panel_->gap(0.35);
    panel_->gap(0.2);
}

}  // namespace hitbox
