#include "ui/toolkit/ui.h"

#include "base/unicode.h"
#include "ui/toolkit/imgui_vec.h"

namespace hitbox {
namespace {

uint32_t packed(uint32_t rgb, float alpha) {
    return IM_COL32(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF, std::lround(alpha * 255));
}

}  // namespace

void Ui::beginFrame(const FrameInput& input, double em) {
    input_ = input;
    em_ = em;
    key_ = input.keys.empty() ? std::nullopt : std::optional(input.keys.front());
    text_ = input.text;
    animating = false;
    posing_ = std::exchange(posesNext_, false);
    controlsBefore_.swap(controls_);
    controls_.clear();
    overflows_.clear();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        focus_.clear();
        focusShown_ = scrolledByDrag_ = false;
        pressedControl_.reset();
        draggedPanel_.clear();
    }

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.WindowMinSize = {1, 1};
    style.ScrollbarSize = style.ScrollbarRounding = static_cast<float>(this->em(0.65));
    style.GrabMinSize = static_cast<float>(em_);
    style.Colors[ImGuiCol_ScrollbarBg] = {};
    style.Colors[ImGuiCol_ScrollbarGrab] = ImGui::ColorConvertU32ToFloat4(colour({Ink::Muted, 0.4F}));
    style.Colors[ImGuiCol_ScrollbarGrabHovered] = style.Colors[ImGuiCol_ScrollbarGrabActive] =
        ImGui::ColorConvertU32ToFloat4(colour(Ink::Muted));
    beginBareWindow("root", window(), ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void Ui::endFrame() {
    ImGui::End();
    focusMoved_ = false;
    const auto focused =
        std::find_if(controls_.begin(), controls_.end(), [&](const auto& control) { return control.first == focus_; });
    if (focused != controls_.end()) focusPlace_ = static_cast<size_t>(focused - controls_.begin());
    if (key_ && key_->key == Key::Tab && !key_->modifiers.ctrl && !key_->modifiers.alt && !controls_.empty()) {
        if (focused != controls_.end() || key_->modifiers.shift)
            focusPlace_ += key_->modifiers.shift ? controls_.size() - 1 : 1;
        moveFocus();
    }
    if (key_ && key_->key == Key::Escape) focus_.clear();
    const std::optional<Control> control = std::exchange(focusedControl_, std::nullopt);
    typing_ = control == Control::Text && !focus_.empty();
    onSlider_ = control == Control::Slider;
    // A dialog whose owner has left the screen would hold the whole window inert.
    if (!dialog_.empty() && ++dialogUnseenFrames_ > 2) closeDialog();
}

void Ui::moveFocus() {
    focusPlace_ %= controls_.size();
    focus_ = controls_[focusPlace_].first;
    focusShown_ = focusMoved_ = true;
}

Vec2 Ui::pointer() const {
    return fromImGui(ImGui::GetIO().MousePos);
}
bool Ui::pointerDown() const {
    return ImGui::IsAnyMouseDown();
}

bool Ui::takeKey(Key key, Modifiers modifiers) {
    if (!peekKey() || key_->key != key || key_->modifiers != modifiers) return false;
    key_.reset();
    return true;
}

bool Ui::shortcut(char typed) {
    if (typing_ || inert() || text_.size() != 1 || text_[0] != typed) return false;
    text_.clear();
    return true;
}

Interaction Ui::interact(const std::string& id, const Bounds& box, Control control) {
    noteOverflow(id, box);
    if (inert() || box.width() < 1 || box.height() < 1) return {};
    controls_.emplace_back(id, box);
    ImGui::SetCursorScreenPos(toImGui(box.topLeft()));
    const ImGuiButtonFlags buttons =
        ImGuiButtonFlags_MouseButtonLeft |
        (control == Control::Surface ? ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle : 0);
    Interaction result;
    result.clicked = ImGui::InvisibleButton(id.c_str(), toImGui(box.size()), buttons) && !scrolledByDrag_;
    result.hovered = ImGui::IsItemHovered();
    result.pressed = ImGui::IsItemActivated();
    result.held = ImGui::IsItemActive();
    if (result.pressed) {
        focusPlace_ = controls_.size();
        pressedControl_ = control;
    }
    if (result.pressed && (control == Control::Surface || control == Control::Text)) focus_ = id;
    if (result.hovered && control != Control::Surface)
        ImGui::SetMouseCursor(control == Control::Text ? ImGuiMouseCursor_TextInput : ImGuiMouseCursor_Hand);
    result.focused = focus_ == id;
    if (!result.focused) return result;

    focusedControl_ = control;
    typing_ = control == Control::Text;
    if (control == Control::Button && (takeKey(Key::Enter) || takeKey(Key::Space))) result.clicked = true;
    if (focusMoved_ && !clipBounds().encloses(box) && box.height() < clipBounds().height()) ImGui::SetScrollHereY();
    if (focusShown_ && !posing_ && control != Control::Text) {
        const Bounds ring = box.grown(2 * pen());
        const Bounds clip = clipBounds().grown(-pen());
        ImGui::GetForegroundDrawList()->AddRect(toImGui(clip.nearestTo(ring.topLeft())),
                                                toImGui(clip.nearestTo(ring.bottomRight())), colour(Ink::Accent),
                                                static_cast<float>(em(0.45)), 0, static_cast<float>(2 * pen()));
    }
    return result;
}

void Ui::openDialog(const std::string& id, std::optional<Bounds> anchor) {
    if (dialog_.empty()) focusBeforeDialog_ = focus_;
    dialog_ = id;
    dialogAnchor_ = anchor;
    dialogUnseenFrames_ = 0;
    focus_.clear();
    focusPlace_ = 0;
}

void Ui::closeDialog() {
    if (!dialog_.empty()) focus_ = focusBeforeDialog_;
    dialog_.clear();
}

LabelMetrics Ui::labelMetrics() const {
    constexpr double kAdvancePerEm = 0.6;
    const double advance = widthOf("0", FontRole::Mono);
    return {advance / kAdvancePerEm, advance};
}

uint32_t Ui::colour(Paint paint) const {
    // A tint is never text, nor the ground for light text, so it can take the brighter hue.
    return paint.alpha < 0.5F ? markColour(paint) : packed(colourOf(paint.ink, preferences.theme), paint.alpha);
}

uint32_t Ui::markColour(Paint paint) const {
    return packed(markColourOf(paint.ink, preferences.theme), paint.alpha);
}

void Ui::fill(const Bounds& box, Paint paint, double rounding) const {
    ImGui::GetWindowDrawList()->AddRectFilled(toImGui(box.topLeft()), toImGui(box.bottomRight()), colour(paint),
                                              static_cast<float>(rounding));
}

void Ui::outline(const Bounds& box, Paint paint, double rounding, double pens) const {
    ImGui::GetWindowDrawList()->AddRect(toImGui(box.topLeft()), toImGui(box.bottomRight()), colour(paint),
                                        static_cast<float>(rounding), 0, static_cast<float>(pens * pen()));
}

void Ui::line(Vec2 from, Vec2 to, Paint paint, double pens) const {
    ImGui::GetWindowDrawList()->AddLine(toImGui(from), toImGui(to), colour(paint), static_cast<float>(pens * pen()));
}

void Ui::disc(Vec2 middle, double radius, Paint paint) const {
    ImGui::GetWindowDrawList()->AddCircleFilled(toImGui(middle), static_cast<float>(radius), colour(paint), 24);
}

double Ui::write(std::string_view text, Vec2 leftMiddle, FontRole role, Paint paint) {
    const Font& chosen = font(role);
    const Bounds box = Bounds::at(leftMiddle - Vec2{0, chosen.height / 2}, {textWidth(chosen, text), chosen.height});
    noteOverflow(text, box);
    drawText(*ImGui::GetWindowDrawList(), chosen, box.topLeft(), colour(paint), text);
    return box.width();
}

std::string Ui::fitted(std::string_view text, FontRole role, double width) const {
    if (widthOf(text, role) <= width) return std::string(text);
    double used = widthOf("…", role);
    size_t end = 0;
    for (size_t next = 0; next < text.size(); end = next) {
        nextCodePoint(text, next);
        used += widthOf(text.substr(end, next - end), role);
        if (used > width) break;
    }
    return std::string(text.substr(0, end)) + "…";
}

void Ui::noteOverflow(std::string_view what, const Bounds& box) {
    // Panels scroll up and down, so only the sides count there.
    const Bounds clip = clipBounds().grown(1);
    const bool scrolls = ImGui::GetScrollMaxY() > 0;
    if (box.left < clip.left || box.right > clip.right ||
        (!scrolls && (box.top < clip.top || box.bottom > clip.bottom)))
        overflows_.emplace_back(what);
}

}  // namespace hitbox
