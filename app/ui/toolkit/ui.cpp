#include "ui/toolkit/ui.h"

#include <algorithm>

#include "base/unicode.h"
#include "ui/toolkit/imgui_vec.h"

namespace hitbox {
namespace {

uint32_t packed(uint32_t rgb, float alpha) {
    return IM_COL32(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF, std::lround(alpha * 255));
}

}  // namespace

void Ui::beginFrame(const FrameInput& input, const Scale& scale, Theme theme) {
    words.inSight.clear();
    words.pointed.clear();
    input_ = input;
    ++frameNumber_;
    scale_ = scale;
    theme_ = theme;
    keyboard_.beginFrame(input);
    animating = false;
    caret.reset();
    posing_ = std::exchange(posesNext_, false);
    dialogTop_ = 0;
    controlsBefore_.swap(controls_);
    controls_.clear();
    texts_.clear();
    overflows_.clear();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) notePress();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) || ImGui::IsMouseClicked(ImGuiMouseButton_Middle))
        doubleClicked_ = false;
    if (!input.keys.empty() && input.keys.front().repeat) repeatingKey_ = input.keys.front().key;
    if (!input.held[static_cast<size_t>(repeatingKey_)]) repeatingKey_ = Key::None;
    followRequest();
    beginOutline();

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.WindowMinSize = {1, 1};
    style.ScrollbarSize = style.ScrollbarRounding = static_cast<float>(margin(0.65));
    style.GrabMinSize = static_cast<float>(em());
    style.Colors[ImGuiCol_ScrollbarBg] = {};
    style.Colors[ImGuiCol_ScrollbarGrab] = ImGui::ColorConvertU32ToFloat4(colour({Ink::Muted, 0.4F}));
    style.Colors[ImGuiCol_ScrollbarGrabHovered] = style.Colors[ImGuiCol_ScrollbarGrabActive] =
        ImGui::ColorConvertU32ToFloat4(colour(Ink::Muted));
    beginBareWindow("root", window(), ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void Ui::followRequest() {
    if (!input_.request || input_.request->action == ControlRequest::Action::Scroll) return;
    // The reader has gone to something that is no control, where Enter must not press the one that it left.
    if (input_.request->target.empty()) setFocus("", std::nullopt);
    for (const Control& control : controlsBefore_) {
        if (control.id != input_.request->target || !control.enabled) continue;
        focusOn(control.id, control.role);
        focusShown_ = true;
    }
}

void Ui::beginOutline() {
    // A held key is like a drag, but a field must keep up with it.
    const bool keyed = !input_.keys.empty() && (!input_.keys.front().repeat || typing());
    outliner.begin(host.wantsOutline() && outlinePace_.begin(input_.time, keyed || input_.request), window());
}

void Ui::endOutline() {
    if (!host.wantsOutline()) return;
    if (outliner.active()) host.showOutline(outliner.finish(focus_));
    const bool pointerMoves = fromImGui(ImGui::GetIO().MouseDelta) != Vec2{};
    if (outlinePace_.end(animating || pointerMoves || keyRepeating())) animating = true;
}

void Ui::notePress() {
    setFocus("", std::nullopt);
    focusShown_ = scrolledByDrag_ = false;
    pressedRole_.reset();
    draggedPanel_.clear();
    doubleClicked_ = ImGui::GetMouseClickedCount(ImGuiMouseButton_Left) > 1;
    if (!doubleClicked_) firstClickedId_.clear();
}

void Ui::endFrame() {
    ImGui::End();
    followTab();
    // A focus that waited for a control of the same id would take keys that were never aimed at it.
    constexpr int kMostUnseenFrames = 2;
    const bool lapsed = ++focusUnseenFrames_ > kMostUnseenFrames;
    const bool escapes = !lapsed && keyboard_.take(Key::Escape, {}, Repeats::No);
    if (escapes && focusedRole_ == ControlRole::Editor) focusShown_ = true;
    if (lapsed || escapes) setFocus("", std::nullopt);

    // A dialog whose owner has left the screen would hold the whole window inert.
    if (!dialog_.empty() && ++dialogUnseenFrames_ > kMostUnseenFrames) closeDialog();
    endOutline();
}

void Ui::followTab() {
    std::vector<const Control*> stops;
    bool onStop = false;
    for (const Control& control : controls_) {
        if (!control.enabled) continue;
        if (control.id == focus_) {
            focusPlace_ = stops.size();
            onStop = true;
        }
        stops.push_back(&control);
    }
    const bool forwards = keyboard_.take(Key::Tab, {}, Repeats::Yes);
    const bool backwards = keyboard_.take(Key::Tab, kShift, Repeats::Yes);
    const bool inAtStart = keyboard_.take(Key::TabIn, {}, Repeats::No);
    const bool inAtEnd = keyboard_.take(Key::TabIn, kShift, Repeats::No);
    if (stops.empty() || !(forwards || backwards || inAtStart || inAtEnd)) return;
    if (inAtStart || inAtEnd) focusPlace_ = 0;
    // An editor keeps Tab for itself, so after Escape it must be passed over, or there would be no way on.
    const bool leftEditor =
        focus_.empty() && focusShown_ && focusPlace_ < stops.size() && stops[focusPlace_]->role == ControlRole::Editor;
    if (forwards && (onStop || leftEditor)) ++focusPlace_;
    const bool passesEnd = (forwards && focusPlace_ >= stops.size()) || (backwards && focusPlace_ == 0);
    if (passesEnd && dialog_.empty() && host.passTabOn()) {
        focusPlace_ = 0;
        return setFocus("", std::nullopt);
    }
    if (backwards || inAtEnd) focusPlace_ += stops.size() - 1;
    focusPlace_ %= stops.size();
    const Control& next = *stops[focusPlace_];
    focusOn(next.id, next.role);
    focusShown_ = true;
    // Held on, it would indent the code.
    if (next.role == ControlRole::Editor) ignoreHeldKey();
}

void Ui::setFocus(const std::string& id, std::optional<ControlRole> role) {
    focus_ = id;
    focusedRole_ = role;
    focusUnseenFrames_ = 0;
    revealsFocus_ = false;
}

void Ui::focusOn(const std::string& id, ControlRole role) {
    setFocus(id, role);
    revealsFocus_ = true;
}

void Ui::leaveEditing() {
    if (focusedRole_ && !isPressedByKeys(*focusedRole_) && dialog_.empty()) setFocus("", std::nullopt);
    ignoreHeldKey();
}

Vec2 Ui::pointer() const {
    return fromImGui(ImGui::GetIO().MousePos);
}
bool Ui::pointerDown() const {
    return ImGui::IsAnyMouseDown();
}

Interaction Ui::interact(Control control, const Bounds& box) {
    noteOverflow(control.id, box);
    if (box.width() < 1 || box.height() < 1) return {};
    outliner.control(control, box);
    if (inert()) return {};
    control.box = box;
    const Control& declared = controls_.emplace_back(std::move(control));
    if (!declared.enabled) return {};
    const ControlRole role = declared.role;

    ImGui::SetCursorScreenPos(toImGui(box.topLeft()));
    const ImGuiButtonFlags buttons =
        ImGuiButtonFlags_MouseButtonLeft |
        (role == ControlRole::Canvas ? ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle : 0);
    Interaction result;
    result.clicked = ImGui::InvisibleButton(declared.id.c_str(), toImGui(box.size()), buttons) && !scrolledByDrag_;
    result.hovered = ImGui::IsItemHovered();
    result.pressed = ImGui::IsItemActivated();
    result.held = ImGui::IsItemActive();
    // The second half of a double click was not aimed at whatever the first half has put under the pointer.
    const bool stray = doubleClicked_ && !firstClickedId_.empty() && firstClickedId_ != declared.id;
    if (stray) result = {.hovered = result.hovered};
    if (result.pressed) {
        focusPlace_ = static_cast<size_t>(
            std::count_if(controls_.begin(), controls_.end(), [](const Control& each) { return each.enabled; }));
        pressedRole_ = role;
        firstClickedId_ = declared.id;
        if (role == ControlRole::Canvas || takesText(role)) setFocus(declared.id, role);
    }
    if (result.hovered && role != ControlRole::Canvas)
        ImGui::SetMouseCursor(takesText(role) ? ImGuiMouseCursor_TextInput : ImGuiMouseCursor_Hand);

    result.focused = focus_ == declared.id;
    if (!result.focused) return result;
    focusedRole_ = role;
    focusUnseenFrames_ = 0;
    if (isPressedByKeys(role) && (takeKey(Key::Enter) || takeKey(Key::Space))) result.clicked = true;
    const ControlRequest* request = requestTo(declared.id);
    if (isPressedByKeys(role) && request != nullptr && request->action == ControlRequest::Action::Press)
        result.clicked = true;
    if (std::exchange(revealsFocus_, false) && !clipBounds().encloses(box) && box.height() < clipBounds().height())
        ImGui::SetScrollHereY();
    if (focusShown_ && !posing_ && !takesText(role)) drawFocusRing(box);
    return result;
}

void Ui::drawFocusRing(const Bounds& box) const {
    const Bounds ring = box.grown(2 * pen());
    const Bounds clip = clipBounds().grown(-pen());
    ImGui::GetForegroundDrawList()->AddRect(toImGui(clip.nearestTo(ring.topLeft())),
                                            toImGui(clip.nearestTo(ring.bottomRight())), colour(Ink::Accent),
                                            static_cast<float>(em(0.45)), 0, static_cast<float>(2 * pen()));
}

void Ui::openDialog(const std::string& id, std::optional<Bounds> anchor) {
    if (dialog_.empty()) focusBeforeDialog_ = focus_;
    dialog_ = id;
    dialogAnchor_ = anchor;
    dialogUnseenFrames_ = 0;
    setFocus("", std::nullopt);
    focusPlace_ = 0;
    ignoreHeldKey();
}

void Ui::closeDialog() {
    if (dialog_.empty()) return;
    setFocus(focusBeforeDialog_, std::nullopt);
    dialog_.clear();
    ignoreHeldKey();
}

LabelMetrics Ui::labelMetrics() const {
    constexpr double kAdvancePerEm = 0.6;
    const double advance = widthOf("0", FontRole::Label);
    return {advance / kAdvancePerEm, advance};
}

uint32_t Ui::colour(Paint paint) const {
    // A tint is never text, nor the ground for light text, so it can take the brighter hue.
    return paint.alpha < 0.5F ? markColour(paint) : packed(colourOf(paint.ink, theme_), paint.alpha);
}

uint32_t Ui::markColour(Paint paint) const {
    return packed(markColourOf(paint.ink, theme_), paint.alpha);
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
    noteText(text, role);
    outliner.text(text, box, role == FontRole::Title ? Outliner::Rank::Title : Outliner::Rank::Body);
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
    std::string shown = std::string(text.substr(0, end)) + "…";
    outliner.noteShortened(shown, text);
    return shown;
}

void Ui::noteText(std::string_view text, FontRole role) {
    if (recordsText && !text.empty()) texts_.push_back({std::string(text), role});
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
