#include "ui/toolkit/widgets.h"

#include "base/number.h"
#include "base/text.h"

namespace hitbox {
namespace {

constexpr double kButtonPadding = 0.6;

struct PlacedButton {
    Bounds box;
    bool clicked = false;
};

std::string plainText(const std::vector<TextRun>& runs) {
    std::string text;
    for (const TextRun& run : runs) text += run.text;
    return std::string(trimmed(text));
}

PlacedButton placeButton(Column& column, const std::string& id, std::vector<TextRun> label, const ButtonStyle& style,
                         double extraWidth = 0) {
    Ui& ui = column.ui;
    for (TextRun& run : label) {
        if (style.selected && run.ink == Ink::Text) run.ink = style.ink;
        if (style.primary) run.ink = Ink::Canvas;
        if (!style.enabled && !style.selected) run.ink = Ink::Muted;
    }
    const double padding = ui.margin(kButtonPadding);
    const TextLayout layout(ui, label, column.width() - 2 * padding - extraWidth);
    const Vec2 size{
        style.wide ? column.width() : std::max(controlHeight(ui), layout.size().x + 2 * padding + extraWidth),
        std::max(controlHeight(ui), layout.size().y + ui.margin(0.5))};
    const Bounds box = style.atRight ? column.placeAtRight(size) : column.place(size);
    const Interaction state = ui.interact({.id = id,
                                           .role = style.role,
                                           .label = style.spoken.empty() ? plainText(label) : style.spoken,
                                           .selected = style.selected,
                                           .enabled = style.enabled},
                                          box);
    const double rounding = ui.margin(0.4);
    if (!style.enabled && !style.selected) {
        if (!style.quiet) ui.outline(box, {Ink::Border, 0.5F}, rounding);
    } else if (style.primary) {
        ui.fill(box, {style.ink, state.hovered ? 0.88F : 1}, rounding);
    } else if (style.selected) {
        ui.fill(box, {style.ink, kTint}, rounding);
        if (!style.quiet) ui.outline(box, style.ink, rounding);
    } else if (!style.quiet || state.hovered) {
        ui.fill(box, state.hovered ? Ink::Raised : Ink::Canvas, rounding);
        if (!style.quiet) ui.outline(box, Ink::Border, rounding);
    }
    const double left = style.wide ? box.left + padding + (style.role == ControlRole::MenuButton ? 0 : extraWidth)
                                   : box.centre().x - (layout.size().x + extraWidth) / 2;
    layout.draw(ui, {left, box.centre().y - layout.size().y / 2});
    return {box, state.clicked};
}

std::vector<TextRun> buttonLabel(std::string_view label, const ButtonStyle& style) {
    return {{std::string(label), style.primary ? FontRole::SmallBold : FontRole::Small}};
}

}  // namespace

bool button(Column& column, const std::string& id, std::string_view label, const ButtonStyle& style) {
    return placeButton(column, id, buttonLabel(label, style), style).clicked;
}

bool button(Column& column, const std::string& id, const std::vector<TextRun>& label, const ButtonStyle& style) {
    return placeButton(column, id, label, style).clicked;
}

double buttonWidth(const Ui& ui, std::string_view label) {
    return std::ceil(std::max(controlHeight(ui), ui.widthOf(label, FontRole::Small) + 2 * ui.margin(kButtonPadding))) +
           ui.margin(0.35);
}

bool iconButton(Column& column, const std::string& id, Icon icon, const ButtonStyle& style) {
    const PlacedButton placed = placeButton(column, id, {}, style);
    const Ink ink = style.enabled ? Ink::Text : Ink::Muted;
    drawIcon(column.ui, icon, placed.box, style.primary ? Ink::Canvas : ink);
    if (placed.clicked && style.role == ControlRole::MenuButton) column.ui.openDialog(id, placed.box);
    return placed.clicked;
}

void menuButton(Column& column, const std::string& id, std::string_view label, const ButtonStyle& style) {
    Ui& ui = column.ui;
    ButtonStyle opener = style;
    opener.role = ControlRole::MenuButton;
    const PlacedButton placed = placeButton(column, id, buttonLabel(label, style), opener, ui.em(0.85));
    const Vec2 tip{placed.box.right - ui.em(0.8), placed.box.centre().y + ui.em(0.14)};
    for (const double side : {-1, 1}) ui.line(tip, tip + Vec2{side, -1} * ui.em(0.24), Ink::Muted, 1.4);
    if (placed.clicked) ui.openDialog(id, placed.box);
}

bool menuItem(Column& column, const std::string& id, std::string_view label, bool selected) {
    const bool clicked =
        button(column, id, label, {.quiet = true, .selected = selected, .wide = true, .role = ControlRole::MenuItem});
    if (clicked) column.ui.closeDialog();
    return clicked;
}

bool answerButton(Column& column, size_t index, const std::vector<TextRun>& label, AnswerMark mark) {
    Ui& ui = column.ui;
    ButtonStyle style{.selected = mark != AnswerMark::Open && mark != AnswerMark::Closed,
                      .enabled = mark == AnswerMark::Open || mark == AnswerMark::Voted,
                      .wide = true,
                      .role = ControlRole::Choice};
    std::string sign = std::to_string(index + 1);
    if (mark == AnswerMark::Right) {
        style.ink = kRightInk;
        style.spoken = tr("Right: {}", plainText(label));
        sign = "✓";
    } else if (mark == AnswerMark::Wrong) {
        style.ink = Ink::Warning;
        style.spoken = tr("Wrong: {}", plainText(label));
        sign = "✗";
    }
    const PlacedButton placed = placeButton(column, "option." + std::to_string(index), label, style, ui.em(1.5));
    const Vec2 middle{placed.box.left + ui.em(1.05), placed.box.centre().y};
    ui.disc(middle, ui.em(0.62), style.selected ? style.ink : Ink::Raised);
    ui.write(sign, middle - Vec2{ui.widthOf(sign, FontRole::SmallBold) / 2, 0}, FontRole::SmallBold,
             style.selected ? Ink::Canvas : Ink::Muted);
    constexpr size_t kDigitKeys = 9;
    return placed.clicked ||
           (style.enabled && index < kDigitKeys && ui.shortcut(static_cast<char>('1' + index), Repeats::No));
}

bool checkBox(Column& column, const std::string& id, std::string_view label, bool& value) {
    Ui& ui = column.ui;
    const double indent = ui.em(1.45);
    const TextLayout layout(ui, {{std::string(label), FontRole::Small}}, column.width() - indent);
    const Bounds box =
        column.place({layout.size().x + indent + ui.em(0.5), std::max(ui.target(1.45), layout.size().y)});
    const Interaction state =
        ui.interact({.id = id, .role = ControlRole::CheckBox, .label = std::string(label), .selected = value}, box);
    if (state.clicked) value = !value;
    const Bounds mark = Bounds::at({box.left, std::floor(box.centre().y - ui.em(0.5))}, {ui.em(), ui.em()});
    ui.fill(mark, value ? Ink::Accent : Ink::Canvas, ui.em(0.22));
    if (value) {
        const auto at = [&](double x, double y) { return mark.topLeft() + Vec2{x, y} * mark.width() - Vec2{0.5, 0.5}; };
        ui.line(at(0.23, 0.52), at(0.44, 0.73), Ink::Canvas, 2);
        ui.line(at(0.41, 0.73), at(0.78, 0.29), Ink::Canvas, 2);
    } else {
        ui.outline(mark, state.hovered ? Ink::Accent : Ink::Muted, ui.em(0.22));
    }
    layout.draw(ui, {box.left + indent, box.centre().y - layout.size().y / 2});
    return state.clicked;
}

bool choice(Column& column, const std::string& id, std::span<const Message> labels, size_t& chosen) {
    const size_t before = chosen;
    const OutlineGroup captioned(column.ui.outliner, {});
    for (size_t index = 0; index < labels.size(); ++index) {
        if (button(column, id + "." + std::to_string(index), tr(labels[index]),
                   {.selected = index == before, .role = ControlRole::Choice}))
            chosen = index;
    }
    return chosen != before;
}

bool slider(Ui& ui, const std::string& id, std::string_view label, const Bounds& box, double& value, double low,
            double high, std::string_view spokenValue) {
    const double before = value;
    const double knob = ui.em(0.45);
    const Bounds track{box.left + knob, box.centre().y - 2 * ui.pen(), box.right - knob, box.centre().y + 2 * ui.pen()};
    const Interaction state =
        ui.interact({.id = id,
                     .role = ControlRole::Slider,
                     .label = std::string(label),
                     .value = spokenValue.empty() ? roundedNumber(value, 1) : std::string(spokenValue),
                     .gauge = {low, value, high}},
                    box);
    if (const ControlRequest* request = ui.requestTo(id); request && request->action == ControlRequest::Action::Slide)
        value = std::clamp(std::round(request->number), low, high);
    if (state.held)
        value = std::clamp(std::round(low + (high - low) * (ui.pointer().x - track.left) / track.width()), low, high);
    for (const double stride : {1, 10}) {
        const Modifiers held = stride > 1 ? kShift : Modifiers{};
        if (state.focused && ui.takeKey(Key::Left, held, Repeats::Yes))
            value = std::max(low, std::round(value) - stride);
        if (state.focused && ui.takeKey(Key::Right, held, Repeats::Yes))
            value = std::min(high, std::round(value) + stride);
    }
    const double x = track.left + track.width() * (high > low ? std::clamp((value - low) / (high - low), 0.0, 1.0) : 0);
    ui.fill(track, Ink::Border, knob);
    ui.fill({track.left, track.top, x, track.bottom}, Ink::Accent, knob);
    ui.disc({x, track.centre().y}, knob, Ink::Accent);
    return value != before;
}

bool slider(Column& column, const std::string& id, std::string_view label, double& value, double low, double high) {
    valueRow(column, label, roundedNumber(value, 1));
    return slider(column.ui, id, label, column.take(column.ui.target(1.4)), value, low, high);
}

bool steppedSlider(Column& column, const std::string& id, std::string_view label, double& value,
                   std::span<const double> steps) {
    valueRow(column, label, exactNumber(value));
    auto place = static_cast<double>(std::lower_bound(steps.begin(), steps.end() - 1, value) - steps.begin());
    if (!slider(column.ui, id, label, column.take(column.ui.target(1.4)), place, 0,
                static_cast<double>(steps.size() - 1), exactNumber(value)))
        return false;
    value = steps[static_cast<size_t>(place)];
    return true;
}

void valueRow(Column& column, std::string_view name, std::string_view value, Ink ink, FontRole nameRole) {
    Ui& ui = column.ui;
    const std::string shown = ui.fitted(value, FontRole::Mono, column.width() * 0.7);
    const double valueWidth = ui.widthOf(shown, FontRole::Mono);
    const TextLayout layout(ui, {{std::string(name), nameRole, Ink::Muted}}, column.width() - valueWidth - ui.em(0.5));
    const Bounds row = column.take(std::max(ui.em(1.4), layout.size().y));
    layout.draw(ui, {row.left, row.centre().y - layout.size().y / 2});
    ui.write(shown, {row.right - valueWidth, row.centre().y}, FontRole::Mono, ink);
}

}  // namespace hitbox
