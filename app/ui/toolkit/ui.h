#pragma once

#include <map>
#include <utility>

#include "figure/figure.h"
#include "platform/host.h"
#include "records/preferences.h"

namespace hitbox {

/// LargeCode is for a projector; elsewhere it is the same font as Code.
enum class FontRole { Body, Bold, Italic, Small, SmallBold, Title, Mono, Code, LargeCode };

struct Interaction {
    bool hovered = false;
    bool pressed = false;  ///< The pointer went down on it in this frame.
    bool held = false;
    bool clicked = false;  ///< By the pointer, or by Enter or Space while it has the focus.
    bool focused = false;
};

enum class Control {
    Button,
    Slider,
    Surface,  ///< Takes the focus when clicked, and reads its own keys.
    Text,     ///< The same, and while it has the focus plain keys are not shortcuts.
};

inline constexpr Modifiers kCtrl{true, false, false};
inline constexpr Modifiers kShift{false, true, false};
inline constexpr Modifiers kAlt{false, false, true};
inline constexpr Modifiers kCtrlShift{true, true, false};

/// What every panel draws and listens through: the frame's input, the theme, the fonts and the keyboard focus.
/// Sizes are given in ems, so that one number scales the whole window.
class Ui {
public:
    Ui(Host& windowHost, Preferences& userPreferences) : host(windowHost), preferences(userPreferences) {}

    void beginFrame(const FrameInput& input, double em);
    void endFrame();

    const FrameInput& input() const { return input_; }
    double em(double count = 1) const { return std::round(count * em_); }
    Bounds window() const {
        return {0, 0, static_cast<double>(input_.display.width), static_cast<double>(input_.display.height)};
    }
    Vec2 pointer() const;
    bool pointerDown() const;

    // Each key press is given to the first caller that asks for it.
    bool takeKey(Key key, Modifiers modifiers = {});
    std::optional<KeyPress> peekKey() const { return inert() ? std::nullopt : key_; }
    void dropKey() { key_.reset(); }
    std::string takeText() { return inert() ? "" : std::exchange(text_, {}); }

    /// takeKey(), unless the key belongs to a text field that has the focus.
    bool shortcut(Key key, Modifiers modifiers = {}) { return !typing_ && takeKey(key, modifiers); }
    bool shortcut(char typed);
    bool typing() const { return typing_; }

    /// `id` is ours, never a user's text; window tests find controls by it.
    Interaction interact(const std::string& id, const Bounds& box, Control control = Control::Button);
    void focusOn(const std::string& id) { focus_ = id; }
    const std::string& focus() const { return focus_; }
    bool hasFocus(const std::string& id) const { return focus_ == id && !inert(); }

    /// False while the focus is on a slider, which needs the arrow keys itself.
    bool arrowsAreFree() const { return !onSlider_; }

    /// While a dialog is open, everything outside it is inert.
    void openDialog(const std::string& id, std::optional<Bounds> anchor = std::nullopt);
    void closeDialog();
    const std::string& dialog() const { return dialog_; }
    bool inert() const { return !dialog_.empty() && !insideDialog_; }

    const Font& font(FontRole role) const {
        return input_.fonts[std::min(static_cast<size_t>(role), input_.fonts.size() - 1)];
    }
    double widthOf(std::string_view text, FontRole role) const { return textWidth(font(role), text); }
    LabelMetrics labelMetrics() const;
    uint32_t colour(Paint paint) const;
    uint32_t markColour(Paint paint) const;
    void fill(const Bounds& box, Paint paint, double rounding = 0) const;
    void outline(const Bounds& box, Paint paint, double rounding = 0, double pens = 1) const;
    void line(Vec2 from, Vec2 to, Paint paint, double pens = 1) const;
    void disc(Vec2 middle, double radius, Paint paint) const;
    double pen() const { return std::max(1.0, std::floor(em_ / 15)); }

    /// Centred vertically on `leftMiddle`. Returns the width.
    double write(std::string_view text, Vec2 leftMiddle, FontRole role, Paint paint);

    /// Shortened with an ellipsis to fit.
    std::string fitted(std::string_view text, FontRole role, double width) const;

    /// Asks for the next frame to be fit for a picture: with no notice, focus ring, selection or highlight.
    void poseNextFrame() { posesNext_ = animating = true; }
    bool posing() const { return posing_; }

    /// A size that one frame measures for the next to use.
    double& remembered(const std::string& id) { return remembered_[id]; }

    /// Where each control was in the last frame, and anything that stuck out of its panel.
    const std::vector<std::pair<std::string, Bounds>>& controls() const { return controls_; }
    const std::vector<std::string>& overflows() const { return overflows_; }

    /// Whether the last frame put every control where the one before it had.
    bool steady() const { return controls_ == controlsBefore_; }

    Host& host;
    Preferences& preferences;
    bool presenting = false;
    bool askingClass = false;  ///< The verdict, and all that gives it away, is hidden.
    bool takingVotes = false;  ///< Each new corner case starts hidden, although this one may have been revealed.
    bool animating = false;    ///< Set during a frame to get another.

private:
    friend class Dialog;
    friend class Panel;
    void noteOverflow(std::string_view what, const Bounds& box);
    void moveFocus();

    FrameInput input_;
    double em_ = 16;
    std::optional<KeyPress> key_;
    std::string text_;
    std::string focus_;
    size_t focusPlace_ = 0;  ///< Where Tab goes on from when nothing has the focus.
    bool focusShown_ = false;
    bool focusMoved_ = false;
    bool typing_ = false;
    bool posing_ = false;
    bool posesNext_ = false;
    bool onSlider_ = false;
    std::optional<Control> pressedControl_;  ///< What the pointer went down on.
    std::string draggedPanel_;
    bool scrolledByDrag_ = false;
    std::optional<Control> focusedControl_;
    std::string dialog_;
    std::string focusBeforeDialog_;
    std::optional<Bounds> dialogAnchor_;
    bool insideDialog_ = false;
    int dialogUnseenFrames_ = 0;
    std::vector<std::pair<std::string, Bounds>> controls_;
    std::vector<std::pair<std::string, Bounds>> controlsBefore_;
    std::vector<std::string> overflows_;
    std::map<std::string, double> remembered_;
};

}  // namespace hitbox
