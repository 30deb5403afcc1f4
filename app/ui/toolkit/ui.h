#pragma once

#include <map>
#include <utility>

#include "base/message.h"
#include "platform/host.h"
#include "sketch/figure.h"
#include "ui/toolkit/control.h"
#include "ui/toolkit/keyboard.h"
#include "ui/toolkit/outliner.h"
#include "ui/toolkit/scale.h"

namespace hitbox {

/// Label is for the words on a picture.
enum class FontRole { Body, Bold, Italic, Small, SmallBold, Title, Mono, Code, Label };

struct DrawnText {
    std::string text;
    FontRole role;
};

// The palette names its green and its red after the verdicts. These are the same colours in their everyday meanings.
inline constexpr Ink kRightInk = Ink::Miss;
inline constexpr Ink kFaultInk = Ink::Hit;

/// The words in a frame's text that stand for something else in the window.
struct LinkedWords {
    std::vector<std::string> inSight;  ///< In the order of drawing.
    std::string pointed;
    std::string lit;  ///< It is underlined. Unlike the others, it lasts from frame to frame.
};

/// What every panel draws and listens through: the frame's input, the theme, the fonts and the keyboard focus.
/// Sizes are given in ems, so that one number scales the whole window.
class Ui {
public:
    explicit Ui(Host& windowHost) : host(windowHost) {}

    void beginFrame(const FrameInput& input, const Scale& scale, Theme theme);
    void endFrame();

    const FrameInput& input() const { return input_; }
    uint64_t frameNumber() const { return frameNumber_; }
    Theme theme() const { return theme_; }
    const Scale& scale() const { return scale_; }

    /// For a view that has only a part of the window: the same type, with its panes laid out otherwise.
    void shareWindow(Form form, double columnWidth) {
        scale_.form = form;
        scale_.leftWidth = columnWidth;
    }

    double em(double count = 1) const { return std::round(count * scale_.em); }
    double margin(double ems) const { return std::round(ems * scale_.marginEm); }

    /// The height of something to be clicked: larger where a finger must hit it.
    double target(double ems) const { return std::max(em(ems), scale_.smallestTarget); }

    /// Whether panels should show only what matters just now.
    bool brief() const { return presenting || scale_.compact; }

    Bounds window() const {
        return {0, 0, static_cast<double>(input_.display.width), static_cast<double>(input_.display.height)};
    }
    Vec2 pointer() const;
    bool pointerDown() const;

    /// Whether the last press of the pointer followed another so closely as to make a double click.
    bool doubleClicked() const { return doubleClicked_; }

    // Each key press is given to the first caller that asks for it.
    bool takeKey(Key key, Modifiers modifiers = {}, Repeats repeats = Repeats::No) {
        return !inert() && keyboard_.take(key, modifiers, repeats);
    }
    std::optional<KeyPress> peekKey() const { return inert() ? std::nullopt : keyboard_.key(); }
    void dropKey() { keyboard_.drop(); }
    std::string peekText() const { return inert() ? "" : keyboard_.text(); }
    std::string takeText() { return inert() ? "" : keyboard_.takeText(); }
    void ignoreHeldKey() { keyboard_.ignoreHeldKey(); }

    /// takeKey(), unless the key belongs to a text field that has the focus.
    bool shortcut(Key key, Modifiers modifiers = {}, Repeats repeats = Repeats::No) {
        return !typing() && takeKey(key, modifiers, repeats);
    }
    bool shortcut(char typed, Repeats repeats = Repeats::Yes) {
        return !typing() && !inert() && keyboard_.take(typed, repeats);
    }
    bool typing() const { return focusedRole_ && takesText(*focusedRole_); }

    /// Declares a control for this frame, and says what is being done to it.
    Interaction interact(Control control, const Bounds& box);

    /// What a screen reader asks of this id in this frame, or null. interact() sees to the focus and to presses.
    const ControlRequest* requestTo(std::string_view id) const {
        return !inert() && input_.request && input_.request->target == id ? &*input_.request : nullptr;
    }

    /// Whether a key has been down for long enough to repeat.
    bool keyRepeating() const { return repeatingKey_ != Key::None; }

    /// For a control that is being dragged: its panel does not scroll with this drag.
    void keepDrag() { draggedPanel_.clear(); }

    /// Scrolls the control into sight. The focus lapses if it is not drawn.
    void focusOn(const std::string& id, ControlRole role);

    /// For when a canvas or a field is about to stand for something else. A button keeps the focus.
    void leaveEditing();

    const std::string& focus() const { return focus_; }
    std::optional<ControlRole> focusedRole() const { return focusedRole_; }
    bool hasFocus(const std::string& id) const { return focus_ == id && !inert(); }

    /// False while the focus is on a slider, which needs the arrow keys itself.
    bool arrowsAreFree() const { return focusedRole_ != ControlRole::Slider; }

    /// While a dialog is open, everything outside it is inert.
    void openDialog(const std::string& id, std::optional<Bounds> anchor = std::nullopt);
    void closeDialog();

    /// For this frame, sheets leave the window above `y` in sight.
    void keepDialogsBelow(double y) { dialogTop_ = y; }
    const std::string& dialog() const { return dialog_; }
    bool inert() const { return !dialog_.empty() && !insideDialog_; }

    const Font& font(FontRole role) const { return input_.fonts[static_cast<size_t>(role)]; }
    double widthOf(std::string_view text, FontRole role) const { return textWidth(font(role), text); }
    LabelMetrics labelMetrics() const;
    uint32_t colour(Paint paint) const;
    uint32_t markColour(Paint paint) const;
    void fill(const Bounds& box, Paint paint, double rounding = 0) const;
    void outline(const Bounds& box, Paint paint, double rounding = 0, double pens = 1) const;
    void line(Vec2 from, Vec2 to, Paint paint, double pens = 1) const;
    void disc(Vec2 middle, double radius, Paint paint) const;
    double pen() const { return std::max(1.0, std::floor(scale_.em / 15)); }

    /// Centred vertically on `leftMiddle`. Returns the width.
    double write(std::string_view text, Vec2 leftMiddle, FontRole role, Paint paint);

    /// Shortened with an ellipsis to fit.
    std::string fitted(std::string_view text, FontRole role, double width) const;

    /// Asks for the next frame to be fit for a picture: with no notice, focus ring, selection or highlight.
    void poseNextFrame() { posesNext_ = animating = true; }
    bool posing() const { return posing_; }

    /// A size that one frame measures for the next to use.
    double& remembered(const std::string& id) { return remembered_[id]; }

    /// Notes text that is drawn without write().
    void noteText(std::string_view text, FontRole role);

    /// The last frame's controls, its text (while `recordsText`), and anything that stuck out of its panel.
    const std::vector<Control>& controls() const { return controls_; }
    const std::vector<DrawnText>& texts() const { return texts_; }
    const std::vector<std::string>& overflows() const { return overflows_; }

    /// Whether the last frame put every control where the one before it had.
    bool steady() const { return controls_ == controlsBefore_; }

    Host& host;
    mutable Outliner outliner;  ///< It listens even to what only measures, such as fitted().
    bool recordsText = false;
    bool presenting = false;
    bool reducesMotion = false;
    LinkedWords words;
    bool askingClass = false;     ///< The verdict, and all that gives it away, is hidden.
    bool takingVotes = false;     ///< Each new corner case starts hidden, although this one may have been revealed.
    std::optional<Bounds> caret;  ///< Set during a frame by whatever is being typed in.
    bool animating = false;       ///< Set during a frame to get another.

private:
    friend class Dialog;
    friend class Panel;
    void noteOverflow(std::string_view what, const Bounds& box);
    void setFocus(const std::string& id, std::optional<ControlRole> role);
    void notePress();
    void followTab();
    void followRequest();
    void beginOutline();
    void endOutline();
    void drawFocusRing(const Bounds& box) const;

    FrameInput input_;
    uint64_t frameNumber_ = 0;
    Scale scale_;
    Theme theme_ = Theme::Light;
    Keyboard keyboard_;
    Key repeatingKey_ = Key::None;
    OutlinePace outlinePace_;
    bool posing_ = false;
    bool posesNext_ = false;

    std::string focus_;
    std::optional<ControlRole> focusedRole_;
    size_t focusPlace_ = 0;  ///< Where Tab goes on from when nothing has the focus.
    int focusUnseenFrames_ = 0;
    bool focusShown_ = false;
    bool revealsFocus_ = false;

    std::optional<ControlRole> pressedRole_;  ///< What the pointer went down on.
    std::string firstClickedId_;              ///< What the first click of a double click went down on.
    bool doubleClicked_ = false;
    std::string draggedPanel_;
    bool scrolledByDrag_ = false;

    double dialogTop_ = 0;
    std::string dialog_;
    std::string focusBeforeDialog_;
    std::optional<Bounds> dialogAnchor_;
    bool insideDialog_ = false;
    int dialogUnseenFrames_ = 0;
    std::vector<Control> controls_;
    std::vector<Control> controlsBefore_;
    std::vector<DrawnText> texts_;
    std::vector<std::string> overflows_;
    std::map<std::string, double> remembered_;
};

}  // namespace hitbox
