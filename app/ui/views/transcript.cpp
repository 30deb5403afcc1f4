#include "ui/views/transcript.h"

#include "base/text.h"
#include "base/unicode.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/images.h"
#include "ui/workbench/code_panel.h"

namespace hitbox {
namespace {

void drawCodeBlock(Column& column, std::string_view code) {
    const std::string plain = replaced(code, "\t", "  ");
    const std::vector<std::string_view> lines = split(plain, '\n');
    Card card(column, Ink::Canvas, Ink::Border);
    const bool fits = std::all_of(lines.begin(), lines.end(), [&](std::string_view line) {
        return column.ui.widthOf(line, FontRole::Mono) <= card.width();
    });
    for (const std::string_view line : lines)
        card.rich(codeRuns(line.empty() ? " " : line, fits ? FontRole::Mono : FontRole::Code));
}

void drawTable(Column& column, const Block& table, const FactWriter& facts) {
    Ui& ui = column.ui;
    const double gap = ui.em(0.5);
    // Each column gets a share of the width that follows its longest cell, but never less than its longest word needs.
    std::vector<double> wishes(table.rows.front().size(), ui.em(1));
    for (const std::vector<Prose>& row : table.rows) {
        for (size_t cell = 0; cell < std::min(row.size(), wishes.size()); ++cell) {
            const std::string text = facts.text(row[cell]);
            wishes[cell] = std::max(wishes[cell], std::min(ui.widthOf(text, FontRole::Small), ui.em(5)) + gap);
            for (const std::string_view word : words(text))
                wishes[cell] = std::max(wishes[cell], ui.widthOf(word, FontRole::SmallBold) + gap);
        }
    }
    double total = 0;
    for (const double wish : wishes) total += wish;
    const OutlineGroup outlinedTable(ui.outliner, {.role = OutlineRole::Table});
    const Outliner::Silence cellByCell(ui.outliner);
    for (const std::vector<Prose>& row : table.rows) {
        const OutlineGroup outlinedRow(ui.outliner, {.role = OutlineRole::Row});
        const double top = column.y() + ui.em(0.15);
        double left = column.left();
        double height = 0;
        for (size_t cell = 0; cell < std::min(row.size(), wishes.size()); ++cell) {
            const double width = column.width() * wishes[cell] / total;
            const TextLayout layout(
                ui, proseRuns(row[cell], facts, &row == table.rows.data() ? FontRole::SmallBold : FontRole::Small),
                width - gap / 2);
            layout.draw(ui, {left, top});
            if (ui.outliner.active()) {
                const std::string words = facts.text(row[cell]);
                const bool heads = &row == table.rows.data() && !words.empty();
                ui.outliner.add({.role = heads ? OutlineRole::ColumnHeader : OutlineRole::Cell,
                                 .name = words,
                                 .box = Bounds::at({left, top}, {width, layout.size().y})});
            }
            left += width;
            height = std::max(height, layout.size().y);
        }
        column.take(height + ui.em(0.3));
        ui.fill(column.take(ui.pen()), Ink::Border);
    }
}

/// For a speaker who has no portrait: a head and shoulders that could be anyone's.
void drawSilhouette(const Ui& ui, const Bounds& box, Ink ink) {
    const double side = box.width();
    ui.disc(box.centre(), side / 2, {ink, 0.2F});
    ui.disc(box.centre() - Vec2{0, side * 0.13}, side * 0.17, ink);
    ui.fill(Bounds::around(box.centre() + Vec2{0, side * 0.22}).grown(side * 0.27, side * 0.12), ink, side * 0.12);
}

void drawSpeaker(Column& column, Speaker speaker, const Cast& cast) {
    Ui& ui = column.ui;
    const Ink ink = speaker == Speaker::Mentor ? Ink::Accent : Ink::Muted;
    const double side = ui.em(1.8);
    const Bounds face = Bounds::at(column.take(side + ui.em(0.1)).topLeft(), {side, side});
    if (const std::optional<Image>& portrait =
            speaker == Speaker::Mentor ? cast.mentorPortrait : cast.learnerPortrait) {
        drawImageWithin(ui, *portrait, face);
    } else {
        drawSilhouette(ui, face, ink);
    }
    const double left = face.right + ui.em(0.45);
    ui.outliner.rankNext(Outliner::Rank::Subheading);
    ui.write(ui.fitted(cast.nameOf(speaker), FontRole::SmallBold, column.right() - left), {left, face.centre().y},
             FontRole::SmallBold, ink);
}

}  // namespace

std::vector<TextRun> proseRuns(const Prose& prose, const FactWriter& facts, FontRole plain) {
    const bool small = plain == FontRole::Small || plain == FontRole::SmallBold;
    const FontRole bold = small ? FontRole::SmallBold : FontRole::Bold;
    const std::array<FontRole, 6> roles{plain,          bold, small ? plain : FontRole::Italic,
                                        FontRole::Mono, bold, FontRole::Small};
    std::vector<TextRun> runs;
    for (const Span& span : prose) {
        const Ink usual = span.style == Span::Style::Live ? Ink::Accent : Ink::Text;
        const bool code = span.style == Span::Style::Code;
        const std::vector<Phrase> phrases = facts.phrases(span);
        // A short piece of code stays in one line, although it is made of several runs.
        constexpr size_t kShortCode = 24;
        const bool joined = code && phrases.size() > 1 && span.text.size() <= kShortCode;
        for (const Phrase& phrase : phrases) {
            runs.push_back({.text = joined ? unbroken(phrase.text) : phrase.text,
                            .role = roles[static_cast<size_t>(span.style)],
                            .ink = phrase.ink.value_or(usual),
                            .tinted = code && (phrases.size() == 1 || phrase.ink),
                            .link = phrase.word});
        }
    }
    return runs;
}

std::string languageOfPage(const Page& page, const Course& course) {
    return page.wording == PageWording::Untranslated ? course.languages.written() : course.language;
}

void drawTurn(Column& column, const Turn& turn, const Cast& cast, const FactWriter& facts) {
    Ui& ui = column.ui;
    if (turn.speaker != Speaker::Narrator) drawSpeaker(column, turn.speaker, cast);
    for (const Block& block : turn.blocks) {
        if (&block != turn.blocks.data() || block.kind != Block::Kind::Paragraph)
            column.gap(block.kind == Block::Kind::Item ? 0.2 : 0.45);
        switch (block.kind) {
            case Block::Kind::Paragraph:
                column.rich(proseRuns(block.prose, facts,
                                      turn.speaker == Speaker::Narrator ? FontRole::Italic : FontRole::Body));
                break;
            case Block::Kind::Item:
                ui.write(block.number ? std::to_string(*block.number) + "." : "•",
                         {column.left(), column.y() + ui.em(0.72)}, FontRole::Body, Ink::Muted);
                column.rich(proseRuns(block.prose, facts), ui.em(block.number ? 1.5 : 1));
                break;
            case Block::Kind::Code: drawCodeBlock(column, facts.text(block.prose)); break;
            case Block::Kind::Table: drawTable(column, block, facts); break;
            case Block::Kind::Picture: illustration(column, *block.picture.image, facts.text(block.prose)); break;
        }
    }
    column.gap(0.75);
}

}  // namespace hitbox
