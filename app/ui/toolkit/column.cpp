#include "ui/toolkit/column.h"

#include "base/text.h"
#include "base/unicode.h"
#include "ui/toolkit/imgui_vec.h"

namespace hitbox {
namespace {

// More than any line can hold, so that breaking up a huge word never measures all of it.
constexpr size_t kLongestWordBytes = 400;

void followLink(Ui& ui, const TextRun& run, const Bounds& box) {
    if (!clipBounds().overlaps(box)) return;
    LinkedWords& words = ui.words;
    if (words.inSight.empty() || words.inSight.back() != run.link) words.inSight.push_back(run.link);
    // A finger is wider than a short word, and stays where it tapped.
    if (!ui.inert() && ImGui::IsWindowHovered() && box.grown(ui.em(0.3), ui.em(0.15)).contains(ui.pointer()))
        words.pointed = run.link;
    if (words.lit == run.link) ui.fill({box.left, box.bottom - ui.pen(), box.right, box.bottom + ui.pen()}, run.ink);
}

}  // namespace

std::string unbroken(std::string_view words) {
    return replaced(words, " ", "\u00A0");
}

TextLayout::TextLayout(const Ui& ui, const std::vector<TextRun>& runs, double width, double hangingIndent) {
    double x = 0;
    int line = 0;
    size_t wordStart = 0;  // The first piece of the word being laid out, which may span runs: `x`, and its comma.
    const auto add = [&](const TextRun& run, std::string_view text, double inkWidth, double advance) {
        if (x + inkWidth > width && x > hangingIndent) {
            const bool wholeWordMoves = wordStart < pieces_.size() && pieces_[wordStart].left > hangingIndent &&
                                        hangingIndent + x - pieces_[wordStart].left + inkWidth <= width;
            const double shift = (wholeWordMoves ? pieces_[wordStart].left : x) - hangingIndent;
            ++line;
            for (size_t index = wordStart; wholeWordMoves && index < pieces_.size(); ++index) {
                pieces_[index].left -= shift;
                pieces_[index].line = line;
            }
            x -= shift;
        }
        pieces_.push_back({{std::string(text), run.role, run.ink, run.tinted, run.link}, x, inkWidth, line});
        size_.x = std::max(size_.x, x + inkWidth);
        x += advance;
    };
    for (const TextRun& run : runs) {
        if (ui.outliner.active()) spoken_ += run.text;
        lineHeight_ =
            std::max(lineHeight_, std::round(ui.font(run.role).height * (run.role >= FontRole::Title ? 1.04 : 1.17)));
        // Hinting rounds Inter's space down, which runs words together at small sizes.
        const double space = std::max(ui.widthOf(" ", run.role), std::round(ui.font(run.role).height * 0.245));
        for (std::string_view rest = run.text; !rest.empty();) {
            // A short piece of code is kept in one line.
            const bool whole = run.tinted && ui.widthOf(rest, run.role) < width * 0.7;
            std::string_view word = whole ? rest : rest.substr(0, rest.find(' '));
            if (ui.widthOf(word.substr(0, kLongestWordBytes), run.role) > width - hangingIndent) {
                word = firstCodePoints(
                    word, std::max<size_t>(2, codePointCount(ui.fitted(word.substr(0, kLongestWordBytes), run.role,
                                                                       width - hangingIndent))) -
                              1);
            }
            const size_t spaces = std::min(rest.find_first_not_of(' ', word.size()), rest.size()) - word.size();
            const double inkWidth = ui.widthOf(word, run.role);
            if (!word.empty()) add(run, word, inkWidth, inkWidth);
            x += static_cast<double>(spaces) * space;
            if (spaces > 0) wordStart = pieces_.size();
            rest.remove_prefix(word.size() + spaces);
        }
    }
    size_.y = lineHeight_ * (line + 1);
}

void TextLayout::draw(Ui& ui, Vec2 topLeft) const {
    const bool isTitle = !pieces_.empty() && pieces_.front().run.role == FontRole::Title;
    ui.outliner.text(spoken_, Bounds::at(topLeft, size_), isTitle ? Outliner::Rank::Title : Outliner::Rank::Body);
    const Outliner::Silence wordByWord(ui.outliner);
    for (const Piece& piece : pieces_) {
        const Vec2 at = topLeft + Vec2{piece.left, lineHeight_ * (piece.line + 0.5)};
        const double half = ui.font(piece.run.role).height / 2;
        const Bounds box{at.x, at.y - half, at.x + piece.width, at.y + half};
        if (piece.run.tinted) ui.fill(box.grown(ui.em(0.12), 0), {piece.run.ink, kTint * 0.8F}, ui.em(0.2));
        if (!piece.run.link.empty()) followLink(ui, piece.run, box);
        ui.write(piece.run.text, at, piece.run.role, piece.run.ink);
    }
}

void Column::endRow() {
    if (rowHeight_ > 0) y_ += rowHeight_ + ui.margin(0.35);
    rowHeight_ = 0;
    x_ = left_;
}

Bounds Column::take(double height) {
    endRow();
    y_ += height;
    return {left_, y_ - height, right_, y_};
}

Bounds Column::place(Vec2 size) {
    size = {std::min(std::ceil(size.x), width()), std::ceil(size.y)};
    if (size.x > roomInRow()) endRow();
    const Bounds box = Bounds::at({x_, y_}, size);
    x_ += size.x + ui.margin(0.35);
    rowHeight_ = std::max(rowHeight_, size.y);
    return box;
}

Bounds Column::placeAtRight(Vec2 size) {
    if (std::ceil(size.x) > roomInRow()) endRow();
    x_ = std::max(x_, right_ - std::ceil(size.x));
    return place(size);
}

void Column::rich(const std::vector<TextRun>& runs, double indent) {
    const TextLayout layout(ui, runs, width() - indent);
    layout.draw(ui, take(layout.size().y).topLeft() + Vec2{indent, 0});
}

void Column::heading(std::string_view words) {
    gap(0.7);
    ui.outliner.rankNext(Outliner::Rank::Subheading);
    text(words, FontRole::SmallBold, Ink::Muted);
    gap(0.3);
}

void Column::caption(std::string_view words, Ink ink, FontRole role) {
    const std::string shown = ui.fitted(words, role, width());
    const Bounds box = place({ui.widthOf(shown, role), controlHeight(ui)});
    ui.write(shown, {box.left, box.centre().y}, role, ink);
}

}  // namespace hitbox
