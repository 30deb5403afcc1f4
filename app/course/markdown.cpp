#include "course/markdown.h"

#include <md4c.h>

#include <set>

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "course/entities.h"
#include "course/facts.h"
#include "course/line_index.h"
#include "course/markdown_source.h"
#include "course/paper_wording.h"
#include "course/speakers.h"

namespace hitbox {
namespace {

constexpr size_t kMostPictures = 20;

/// A link's address with its entities decoded, and without the invisible marks that could disguise it.
std::string addressIn(const MD_ATTRIBUTE& href) {
    std::string decoded;
    for (size_t part = 0; href.size > 0 && href.substr_offsets[part] < href.size; ++part) {
        const MD_OFFSET start = href.substr_offsets[part];
        const std::string_view text(href.text + start, href.substr_offsets[part + 1] - start);
        decoded += href.substr_types[part] == MD_TEXT_ENTITY ? entityText(text) : oneLine(text);
    }
    std::string address;
    for (size_t at = 0; at < decoded.size();) {
        const char32_t letter = nextCodePoint(decoded, at);
        if (classOf(letter) != CharacterClass::Invisible) appendUtf8(address, letter);
    }
    return address;
}

/// Any other kind than these two, such as "javascript:" or "file:", stays text.
Span addressSpan(const std::string& address) {
    constexpr std::string_view kMail = "mailto:";
    if (isWebAddress(address)) return {address, Span::Style::Address};
    if (address.size() > kMail.size() && lowerCase(address).starts_with(kMail))
        return {address.substr(kMail.size()), Span::Style::Address};
    return {address, Span::Style::Plain};
}

/// The length of the spaces, of any kind, that start `text`.
size_t leadingSpaces(std::string_view text) {
    size_t length = 0;
    for (size_t at = 0; at < text.size(); length = at) {
        const char32_t letter = nextCodePoint(text, at);
        if (classOf(letter) != CharacterClass::Space && !isControl(letter)) break;
    }
    return length;
}

/// Gathers md4c's events into turns. md4c is C, so a fault is noted and returned through it, never thrown.
class DialogueReader {
public:
    /// `text` must outlive the reader. Without `speakers`, no line starts a turn.
    DialogueReader(std::string_view text, Problem start, const SpeakerNames* speakers, const Facts& facts)
        : source_(text), lines_(text), start_(std::move(start)), speakers_(speakers), facts_(facts) {}

    Dialogue read() {
        MD_PARSER parser{};
        parser.flags = markdownDialect();
        parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
            return of(self).enterBlock(type, detail);
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* self) { return of(self).leaveBlock(type); };
        parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) { return of(self).enterSpan(type, detail); };
        parser.leave_span = [](MD_SPANTYPE type, void* /*detail*/, void* self) { return of(self).leaveSpan(type); };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
            return of(self).addText(type, {text, size});
        };
        md_parse(source_.data(), static_cast<MD_SIZE>(source_.size()), &parser, this);
        if (fault_) throw InputError(*fault_);
        return std::move(dialogue_);
    }

private:
    struct OpenLink {
        std::string address;
        std::string label;
    };

    static DialogueReader& of(void* self) { return *static_cast<DialogueReader*>(self); }
    Problem here(std::string cause) const {
        return {start_.file, start_.line + static_cast<int>(line_), std::move(cause)};
    }
    int failed() const { return fault_ ? -1 : 0; }
    int fail(std::string cause) {
        if (!fault_) fault_ = here(std::move(cause));
        return -1;
    }
    /// Each cause is given once a page, at its first line.
    void warn(const std::string& cause) {
        if (!cause.empty() && warned_.insert(cause).second) dialogue_.warnings.push_back(here(cause));
    }

    int enterBlock(MD_BLOCKTYPE type, const void* detail) {
        if (++depth_ > kMaxNesting) return fail(tr("lists and quotes are nested more than {} deep", kMaxNesting));
        if (type == MD_BLOCK_TD && ++cells_ > kMostTableCells)
            return fail(tr("the tables of a page may have {} cells at most", kMostTableCells));
        if (type == MD_BLOCK_TR) block_.rows.emplace_back();
        if (type == MD_BLOCK_TR || type == MD_BLOCK_TH || type == MD_BLOCK_TD || type == MD_BLOCK_TBODY ||
            type == MD_BLOCK_THEAD)
            return failed();
        // In a list with blank lines, an item's text comes as a paragraph inside it.
        if (type != MD_BLOCK_P || block_.kind != Block::Kind::Item || !block_.prose.empty()) endBlock();
        inHeading_ = type == MD_BLOCK_H;
        if (type == MD_BLOCK_HR) afterTask_ = true;
        if (type == MD_BLOCK_QUOTE) turns().push_back({Speaker::Narrator});
        if (type == MD_BLOCK_H) styles_.push_back(Span::Style::Bold);
        if (type == MD_BLOCK_OL) itemNumbers_.emplace_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
        if (type == MD_BLOCK_UL) itemNumbers_.emplace_back();
        if (type == MD_BLOCK_LI) {
            std::optional<unsigned>& number = itemNumbers_.back();
            block_ = {Block::Kind::Item, {}, number};
            if (number) ++*number;
        }
        if (type == MD_BLOCK_CODE) block_.kind = Block::Kind::Code;
        if (type == MD_BLOCK_TABLE) block_.kind = Block::Kind::Table;
        return failed();
    }

    int leaveBlock(MD_BLOCKTYPE type) {
        --depth_;
        if (type == MD_BLOCK_OL || type == MD_BLOCK_UL) itemNumbers_.pop_back();
        if (type == MD_BLOCK_H) styles_.pop_back();
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) endCell();
        if (block_.kind != Block::Kind::Table || type == MD_BLOCK_TABLE) endBlock();
        return failed();
    }

    void separateMedia(Prose& prose) {
        if (!separatePaperWording(prose))
            warn(tr("<screen> and <paper> must each be closed in the same paragraph, or they are shown as they stand"));
    }

    void endCell() {
        const auto label = speakers_ && block_.rows.back().empty() ? labelOf(block_.prose) : std::nullopt;
        if (label && speakers_->speakerOf(*label) && lines_.line(line_).find('|') == std::string_view::npos)
            warn(tr("this turn has become a row of the table; leave a blank line before it"));
        separateMedia(block_.prose);
        block_.rows.back().push_back(std::exchange(block_.prose, {}));
    }

    int enterSpan(MD_SPANTYPE type, const void* detail) {
        if (type == MD_SPAN_IMG) openPicture(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src);
        if (styles_.size() > kMaxNesting) return fail(tr("emphasis is nested more than {} deep", kMaxNesting));
        if (type == MD_SPAN_A) openLink(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href);
        Span::Style style = styles_.back();
        if (type == MD_SPAN_CODE) style = Span::Style::Code;
        if (type == MD_SPAN_STRONG) style = Span::Style::Bold;
        if (type == MD_SPAN_EM) style = Span::Style::Italic;
        styles_.push_back(style);
        return failed();
    }

    int leaveSpan(MD_SPANTYPE type) {
        if (type == MD_SPAN_IMG) closePicture();
        if (styles_.size() > 1) styles_.pop_back();
        if (type == MD_SPAN_A) closeLink();
        return failed();
    }

    void openPicture(const MD_ATTRIBUTE& source) {
        // A picture without words has no text to give its line.
        line_ = std::max(line_, lines_.lineAt(source.text).value_or(0));
        if (!speakers_ || block_.kind == Block::Kind::Table || inPicture_)
            fail(tr("a picture can stand only in a turn of the dialogue, or on a shape"));
        if (++pictures_ > kMostPictures) fail(tr("a page's dialogue may have {} pictures at most", kMostPictures));
        inPicture_ = true;
        linePictures_.push_back(
            {.kind = Block::Kind::Picture, .prose = plainProse(""), .picture = {addressIn(source), here("").line}});
    }

    void closePicture() {
        inPicture_ = false;
        if (trimmed(linePictures_.back().prose.front().text).empty())
            fail(tr("this picture needs words for those who cannot see it, such as ![A white goat](goat.png)"));
    }

    void openLink(const MD_ATTRIBUTE& href) {
        // Links can share one long address by reference, and so outgrow the file without bound.
        addressBytes_ += href.size;
        if (addressBytes_ <= kMaxFileBytes) {
            link_ = {addressIn(href), ""};
        } else {
            warn(tr("the addresses of this page's links are over 1 MB in all; the rest are left out"));
        }
    }

    /// The address follows the link's words in brackets, so that it is there on a projector and on paper too.
    void closeLink() {
        const std::optional<OpenLink> link = std::exchange(link_, std::nullopt);
        if (!link || link->address.empty()) return;
        const Span address = addressSpan(link->address);
        if (address.style != Span::Style::Address)
            warn(tr("{} is shown, but cannot be followed; a link starts with https://, http:// or mailto:",
                    inQuotes(link->address)));
        Prose& prose = block_.prose;
        const bool labelIsAddress = link->label == link->address || link->label == address.text;
        const bool replacesLabel =
            labelIsAddress && prose.size() > lineStart_ && prose.back().text.ends_with(link->label);
        if (replacesLabel) {
            prose.back().text.resize(prose.back().text.size() - link->label.size());
            if (prose.back().text.empty()) prose.pop_back();
        } else {
            append(" (", Span::Style::Plain);
        }
        prose.push_back(address);
        if (!replacesLabel) append(")", Span::Style::Plain);
    }

    int addText(MD_TEXTTYPE type, std::string_view text) {
        if (failed() != 0) return -1;
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): only the address is used.
        if (const auto line = lines_.lineAt(text.data())) line_ = *line;
        if (!turns().empty() && turns().back().line == 0) turns().back().line = here("").line;
        if (block_.prose.empty()) blockLine_ = here("").line;
        if (inPicture_) {
            linePictures_.back().prose.front().text += type == MD_TEXT_ENTITY ? entityText(text) : oneLine(text);
        } else if (type == MD_TEXT_SOFTBR || type == MD_TEXT_BR) {
            endLine();
            append(" ", Span::Style::Plain);
            lineStart_ = block_.prose.size();
        } else if (type == MD_TEXT_CODE) {
            append(text, Span::Style::Code);
        } else if (type == MD_TEXT_ENTITY) {
            const std::string meaning = entityText(text);
            if (meaning == text) warn(tr("{} is no HTML entity, and is shown as it stands", inQuotes(text)));
            append(withBreakableSpaces(meaning), styles_.back());
        } else {
            addWords(text);
        }
        return failed();
    }

    /// A name in another script, or with spaces, is taken for a value only where it starts with a shape's name.
    size_t endOfValueName(std::string_view text, size_t start) const {
        const size_t plainEnd =
            text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._", start);
        if (plainEnd == std::string_view::npos || text[plainEnd] == '}') return plainEnd;
        const std::string_view rest = text.substr(start, 4 * kMaxNameLength);
        const std::string_view name = rest.substr(0, rest.find_first_of("{}"));
        const size_t dot = name.rfind('.');
        const bool ofShape = dot != std::string_view::npos && findFact(facts_, asValueName(name.substr(0, dot)) + ".x");
        return ofShape && name.size() < rest.size() ? start + name.size() : plainEnd;
    }

    void addWords(std::string_view text) {
        for (size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
            const size_t close = endOfValueName(text, open + 1);
            const bool live = close != std::string_view::npos && close > open + 1 && text[close] == '}';
            append(text.substr(0, live ? open : open + 1), styles_.back());
            if (live) {
                const std::string name = asValueName(text.substr(open + 1, close - open - 1));
                if (!findFact(facts_, name) && failed() == 0) fail(unknownFact(facts_, name));
                block_.prose.push_back({name, Span::Style::Live});
            }
            text.remove_prefix((live ? close : open) + 1);
        }
        append(text, styles_.back());
    }

    void append(std::string_view text, Span::Style style) {
        Prose& prose = block_.prose;
        if (text.empty()) return;
        if (prose.size() <= lineStart_ || prose.back().style != style) prose.push_back({"", style});
        prose.back().text += text;
        if (link_) link_->label += text;
    }

    /// A line's pictures belong to the turn that it starts, and come after the words of its paragraph.
    void endLine() {
        startTurnAtLabel();
        for (Block& picture : std::exchange(linePictures_, {})) blockPictures_.push_back(std::move(picture));
    }

    /// A line that starts with a speaker's name and a colon starts a turn, with or without a blank line before it.
    void startTurnAtLabel() {
        Prose& prose = block_.prose;
        const bool underItem = block_.kind == Block::Kind::Item && lineStart_ > 0;
        if (!speakers_ || (block_.kind != Block::Kind::Paragraph && !underItem) || lineStart_ >= prose.size()) return;
        std::optional<LineLabel> label = labelOf(std::span<const Span>(prose).subspan(lineStart_));
        if (!label) return;
        const std::optional<Speaker> speaker = speakers_->speakerOf(*label);
        if (!speaker) return questionLabel(*label);
        prose.resize(lineStart_);
        storeBlock();
        turns().push_back({.speaker = *speaker, .line = here("").line});
        block_.prose = std::move(label->rest);
    }

    void questionLabel(const LineLabel& label) {
        const std::string_view written = lines_.line(line_);
        const size_t colon = written.find(':');
        if (colon != std::string_view::npos && colon > 0 && written[colon - 1] == '\\') return;
        const bool writtenPlainly =
            block_.kind == Block::Kind::Paragraph && block_.prose[lineStart_].text.starts_with(label.name);
        if (writtenPlainly && speakers_->isMisspeltMentor(label)) {
            fail(speakers_->misspeltMentor(label));
        } else if (!inHeading_) {
            warn(speakers_->doubtAbout(label, lineStart_ == 0));
        }
    }

    void endBlock() {
        endLine();
        storeBlock();
    }

    void storeBlock() {
        storeWords();
        for (Block& picture : std::exchange(blockPictures_, {})) {
            if (turns().empty()) turns().emplace_back();
            turns().back().blocks.push_back(std::move(picture));
        }
    }

    void storeWords() {
        lineStart_ = 0;
        Block block = std::exchange(block_, {});
        Prose& prose = block.prose;
        prose.erase(prose.begin(), std::find_if(prose.begin(), prose.end(), [](const Span& span) {
                        return leadingSpaces(span.text) < span.text.size();
                    }));
        if (prose.empty() && block.rows.empty()) return;
        if (block.kind == Block::Kind::Code) prose[0].text.erase(prose[0].text.find_last_not_of('\n') + 1);
        if (block.kind == Block::Kind::Paragraph) prose[0].text.erase(0, leadingSpaces(prose[0].text));
        separateMedia(prose);
        if (turns().empty()) turns().push_back({.line = blockLine_});
        turns().back().blocks.push_back(std::move(block));
    }

    std::vector<Turn>& turns() { return afterTask_ ? dialogue_.afterTask : dialogue_.beforeTask; }

    std::string_view source_;
    LineIndex lines_;
    Problem start_;
    const SpeakerNames* speakers_;
    const Facts& facts_;
    Dialogue dialogue_;
    std::optional<Problem> fault_;
    std::set<std::string> warned_;
    Block block_;
    std::vector<Span::Style> styles_{Span::Style::Plain};
    std::vector<std::optional<unsigned>> itemNumbers_;  ///< The next in each open list; none for bullets.
    std::optional<OpenLink> link_;
    size_t addressBytes_ = 0;
    size_t cells_ = 0;
    size_t pictures_ = 0;
    std::vector<Block> linePictures_;
    std::vector<Block> blockPictures_;
    size_t lineStart_ = 0;  ///< The first span of the current source line.
    size_t line_ = 0;       ///< Of the latest text.
    int blockLine_ = 0;     ///< In the file.
    int depth_ = 0;
    bool afterTask_ = false;
    bool inHeading_ = false;
    bool inPicture_ = false;
};

/// Each goes to the last turn that starts on its line or above it.
void giveToTurns(const std::vector<WrittenDirection>& directions, Dialogue& dialogue, const Problem& start) {
    std::vector<Turn*> turns;
    for (std::vector<Turn>* part : {&dialogue.beforeTask, &dialogue.afterTask}) {
        for (Turn& turn : *part) turns.push_back(&turn);
    }
    size_t current = 0;
    for (const WrittenDirection& direction : directions) {
        if (turns.empty()) throw InputError(misplacedDirection({start.file, direction.line}));
        while (current + 1 < turns.size() && turns[current + 1]->line <= direction.line) ++current;
        turns[current]->directions.push_back(direction);
    }
}

}  // namespace

Dialogue readDialogue(std::string_view text, const Problem& start, const Cast& cast, const Facts& facts,
                      PageTraits page) {
    const MarkdownSource source =
        meantMarkdown(text, start, page.hasTask, page.directed ? verbsFor(page.hasWorld) : Verbs());
    const SpeakerNames speakers(cast);
    Dialogue dialogue = DialogueReader(source.text, start, &speakers, facts).read();
    dialogue.warnings.insert(dialogue.warnings.end(), source.warnings.begin(), source.warnings.end());
    for (std::vector<Turn>* turns : {&dialogue.beforeTask, &dialogue.afterTask}) {
        std::erase_if(*turns, [](const Turn& turn) { return turn.blocks.empty(); });
    }
    giveToTurns(source.directions, dialogue, start);
    return dialogue;
}

Prose readPassage(std::string_view text, const Facts& facts) {
    // A leading word keeps a text such as "1." or "> 5" from reading as a list or a quote.
    const std::string line = "x " + withBreakableSpaces(oneLine(trimmed(text)));
    Prose prose = std::move(DialogueReader(line, {}, nullptr, facts).read().beforeTask.at(0).blocks.at(0).prose);
    prose.at(0).text.erase(0, 2);
    if (prose[0].text.empty()) prose.erase(prose.begin());
    return prose;
}

Prose readProse(const TomlField& field, const Facts& facts) {
    const std::string& text = field.text();
    Prose prose;
    try {
        prose = readPassage(text, facts);
    } catch (const InputError& error) {
        field.fail(error.problem().cause);
    }
    if (prose.empty()) field.fail(tr("{} is empty", inQuotes(field.key())));
    return prose;
}

}  // namespace hitbox
