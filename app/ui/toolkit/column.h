#pragma once

#include "ui/toolkit/ui.h"

namespace hitbox {

struct TextRun {
    std::string text;
    FontRole role = FontRole::Body;
    Ink ink = Ink::Text;
    bool tinted = false;
    std::string link;  ///< What pointing at it names. See LinkedWords.
};

/// The same words, kept in one line by no-break spaces.
std::string unbroken(std::string_view words);

/// Text broken into lines no wider than a given width.
class TextLayout {
public:
    TextLayout(const Ui& ui, const std::vector<TextRun>& runs, double width, double hangingIndent = 0);

    Vec2 size() const { return size_; }
    void draw(Ui& ui, Vec2 topLeft) const;

private:
    struct Piece {
        TextRun run;
        double left;
        double width;
        int line;
    };

    std::vector<Piece> pieces_;
    std::string spoken_;  ///< Only in a frame that is outlined.
    double lineHeight_ = 0;
    Vec2 size_;
};

/// Lays things out from the top down. Small ones flow along a row and wrap, so nothing is ever cut off at the side.
class Column {
public:
    Column(Ui& owner, double left, double right, double top)
        : ui(owner), left_(left), right_(right), x_(left), y_(top) {}

    double left() const { return left_; }
    double right() const { return right_; }
    double width() const { return right_ - left_; }

    /// The top of the next full-width thing.
    double y() {
        endRow();
        return y_;
    }

    /// The lowest edge of anything placed so far.
    double bottom() const { return y_ + rowHeight_; }

    Bounds take(double height);
    Bounds place(Vec2 size);
    Bounds placeAtRight(Vec2 size);
    double roomInRow() const { return right_ - x_; }
    void endRow();
    void gap(double ems) { take(ui.margin(ems)); }

    void text(std::string_view text, FontRole role = FontRole::Body, Ink ink = Ink::Text) {
        rich({{std::string(text), role, ink}});
    }
    void rich(const std::vector<TextRun>& runs, double indent = 0);
    void note(std::string_view words) { text(words, FontRole::Small, Ink::Muted); }
    void heading(std::string_view words);

    /// A few words in a row of controls.
    void caption(std::string_view words, Ink ink = Ink::Muted, FontRole role = FontRole::Small);

    Ui& ui;

private:
    double left_;
    double right_;
    double x_;
    double y_;
    double rowHeight_ = 0;
};

inline double controlHeight(const Ui& ui) {
    return ui.scale().compact ? std::max(ui.target(1.4), ui.margin(1.85)) : ui.target(1.85);
}

}  // namespace hitbox
