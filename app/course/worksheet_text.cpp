#include "course/worksheet_text.h"

#include "base/message.h"
#include "course/paper_wording.h"
#include "image/base64.h"

namespace hitbox {
namespace {

std::string phraseHtml(const Phrase& phrase, std::string_view tag) {
    std::string_view attribute;
    if (phrase.ink == Ink::A) attribute = R"( class="a")";
    if (phrase.ink == Ink::B) attribute = R"( class="b")";
    if (phrase.ink == Ink::Accent) attribute = R"( class="working")";
    if (tag.empty() && attribute.empty()) return xmlEscaped(phrase.text);
    return fmt::format("<{0}{1}>{2}</{0}>", tag.empty() ? "span" : tag, attribute, xmlEscaped(phrase.text));
}

std::string tableHtml(const Block& table, const FactWriter& facts) {
    std::string html = "<table>\n";
    for (const std::vector<Prose>& row : table.rows) {
        html += "<tr>";
        for (const Prose& cell : row) {
            html += &row == table.rows.data() ? R"(<th scope="col">)" + proseHtml(cell, facts) + "</th>"
                                              : "<td>" + proseHtml(cell, facts) + "</td>";
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

}  // namespace

std::string proseHtml(const Prose& prose, const FactWriter& facts) {
    constexpr std::array<std::string_view, 5> kTags{"", "strong", "em", "code", "strong"};
    std::string html;
    for (const Span& span : onPaper(prose)) {
        const std::string text = xmlEscaped(facts.text(span));
        if (span.style == Span::Style::Address) {
            html += fmt::format(R"(<a class="address" href="{0}{1}" rel="noreferrer">{1}</a>)",
                                isWebAddress(span.text) ? "" : "mailto:", text);
            continue;
        }
        const std::string_view tag = kTags[static_cast<size_t>(span.style)];
        const std::vector<Phrase> phrases = facts.phrases(span);
        std::string inside;
        for (const Phrase& phrase : phrases) inside += phraseHtml(phrase, phrases.size() == 1 ? tag : "");
        html += phrases.size() == 1 || tag.empty() ? inside : fmt::format("<{0}>{1}</{0}>", tag, inside);
    }
    return html;
}

std::string codeHtml(std::string_view code) {
    return fmt::format("<pre><code>{}</code></pre>\n", xmlEscaped(code));
}

std::string imageHtml(const Image& image, std::string_view role, std::string_view alt) {
    return fmt::format(R"(<img class="{}" alt="{}" src="{}">)", role, xmlEscaped(alt), pngAddress(image.bytes()));
}

std::string turnsHtml(const std::vector<Turn>& turns, const Cast& cast, const FactWriter& facts) {
    std::string html;
    for (const Turn& turn : turns) {
        std::string speaker =
            turn.speaker == Speaker::Narrator
                ? ""
                : fmt::format(R"(<b class="{}">{}:</b> )", turn.speaker == Speaker::Mentor ? "mentor" : "learner",
                              xmlEscaped(cast.nameOf(turn.speaker)));
        for (const Block& block : turn.blocks) {
            if (!block.prose.empty() && trimmed(facts.text(onPaper(block.prose))).empty()) continue;
            if (block.kind != Block::Kind::Paragraph && !speaker.empty())
                html += "<p>" + std::exchange(speaker, "") + "</p>\n";
            switch (block.kind) {
                case Block::Kind::Paragraph:
                    html += "<p>" + std::exchange(speaker, "") + proseHtml(block.prose, facts) + "</p>\n";
                    break;
                case Block::Kind::Item:
                    html += block.number ? fmt::format("<ol><li value=\"{}\">{}</li></ol>\n", *block.number,
                                                       proseHtml(block.prose, facts))
                                         : "<ul><li>" + proseHtml(block.prose, facts) + "</li></ul>\n";
                    break;
                case Block::Kind::Code: html += codeHtml(facts.text(block.prose)); break;
                case Block::Kind::Table: html += tableHtml(block, facts); break;
                case Block::Kind::Picture:
                    html += imageHtml(*block.picture.image, "picture", facts.text(block.prose)) + "\n";
                    break;
            }
        }
    }
    return replaced(replaced(html, "</ul>\n<ul>", "\n"), "</ol>\n<ol>", "\n");
}

}  // namespace hitbox
