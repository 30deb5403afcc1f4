#include "course/markdown.h"

#include <fmt/core.h>
#include <md4c.h>

#include <functional>

#include "base/text.h"
#include "course/facts.h"

namespace hitbox {
namespace {

/// Three dashes under a line of text would make it a heading; in a lesson they always mean a rule. And md4c wants
/// three in each cell of the line under a table's heading, where people often write one.
std::string withPlainRules(std::string_view text) {
    std::string result;
    bool fenced = false;
    for (const std::string_view line : split(text, '\n')) {
        if (trimmed(line).starts_with("```") || trimmed(line).starts_with("~~~")) fenced = !fenced;
        const bool tableRule =
            line.find('|') != std::string_view::npos && line.find_first_not_of("|-: ") == std::string_view::npos;
        if (!fenced && tableRule) {
            result += replaced(line, "-", "---");
        } else {
            result += !fenced && trimmed(line) == "---" ? "***" : line;
        }
        result += '\n';
    }
    return result;
}

std::string_view entityText(std::string_view entity) {
    constexpr std::array<std::array<std::string_view, 2>, 7> kKnown{{{"&lt;", "<"},
                                                                     {"&gt;", ">"},
                                                                     {"&amp;", "&"},
                                                                     {"&quot;", "\""},
                                                                     {"&nbsp;", "\u00A0"},
                                                                     {"&le;", "≤"},
                                                                     {"&ge;", "≥"}}};
    for (const auto& known : kKnown) {
        if (known[0] == entity) return known[1];
    }
    return entity;
}

/// Gathers md4c's events into turns. md4c is C, so a fault is noted and returned through it, never thrown.
class DialogueReader {
public:
    DialogueReader(std::string_view text, Problem start, const Cast* cast, const Facts& facts)
        : source_(withPlainRules(text)), place_(std::move(start)), cast_(cast), facts_(facts) {}

    Dialogue read() {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS;
        parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
            return of(self).enterBlock(type, detail);
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* self) { return of(self).leaveBlock(type); };
        parser.enter_span = [](MD_SPANTYPE type, void* /*detail*/, void* self) { return of(self).enterSpan(type); };
        parser.leave_span = [](MD_SPANTYPE /*type*/, void* /*detail*/, void* self) { return of(self).leaveSpan(); };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
            return of(self).addText(type, {text, size});
        };
        md_parse(source_.data(), static_cast<MD_SIZE>(source_.size()), &parser, this);
        if (failed() == 0) return std::move(dialogue_);
        place_.line += static_cast<int>(std::count(source_.begin(), source_.begin() + offset_, '\n'));
        throw InputError(place_);
    }

private:
    static DialogueReader& of(void* self) { return *static_cast<DialogueReader*>(self); }
    int failed() const { return place_.cause.empty() ? 0 : -1; }
    int fail(std::string cause) {
        if (place_.cause.empty()) place_.cause = std::move(cause);
        return -1;
    }

    int enterBlock(MD_BLOCKTYPE type, const void* detail) {
        if (++depth_ > kMaxNesting)
            return fail(fmt::format("lists and quotes are nested more than {} deep", kMaxNesting));
        if (type == MD_BLOCK_TR) block_.rows.emplace_back();
        if (type == MD_BLOCK_TR || type == MD_BLOCK_TH || type == MD_BLOCK_TD || type == MD_BLOCK_TBODY ||
            type == MD_BLOCK_THEAD)
            return failed();
        // In a list with blank lines, an item's text comes as a paragraph inside it.
        if (type != MD_BLOCK_P || block_.kind != Block::Kind::Item || !block_.prose.empty()) endBlock();
        if (type == MD_BLOCK_HR) afterTask_ = true;
        if (type == MD_BLOCK_QUOTE) turns().push_back({Speaker::Narrator});
        if (type == MD_BLOCK_H) styles_.push_back(Span::Style::Bold);
        if (type == MD_BLOCK_OL) itemNumbers_.push_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
        if (type == MD_BLOCK_UL) itemNumbers_.push_back(0);
        if (type == MD_BLOCK_LI) block_ = {Block::Kind::Item, {}, itemNumbers_.back() == 0 ? 0 : itemNumbers_.back()++};
        if (type == MD_BLOCK_CODE) block_.kind = Block::Kind::Code;
        if (type == MD_BLOCK_TABLE) block_.kind = Block::Kind::Table;
        return failed();
    }

    int leaveBlock(MD_BLOCKTYPE type) {
        --depth_;
        if (type == MD_BLOCK_OL || type == MD_BLOCK_UL) itemNumbers_.pop_back();
        if (type == MD_BLOCK_H) styles_.pop_back();
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) block_.rows.back().push_back(std::exchange(block_.prose, {}));
        if (block_.kind != Block::Kind::Table || type == MD_BLOCK_TABLE) endBlock();
        return failed();
    }

    int enterSpan(MD_SPANTYPE type) {
        if (type == MD_SPAN_IMG) sawImage_ = true;
        if (styles_.size() > kMaxNesting) return fail(fmt::format("emphasis is nested more than {} deep", kMaxNesting));
        styles_.push_back(type == MD_SPAN_CODE     ? Span::Style::Code
                          : type == MD_SPAN_STRONG ? Span::Style::Bold
                          : type == MD_SPAN_EM     ? Span::Style::Italic
                                                   : styles_.back());
        return failed();
    }

    int leaveSpan() {
        if (sawImage_) return fail("a lesson cannot show images; draw the figure with shapes");
        if (styles_.size() > 1) styles_.pop_back();
        return failed();
    }

    int addText(MD_TEXTTYPE type, std::string_view text) {
        if (failed() != 0) return -1;
        const bool inSource = std::less_equal<>()(source_.data(), text.data()) &&
                              std::less<>()(text.data(), source_.data() + source_.size());
        if (inSource) offset_ = text.data() - source_.data();
        if (type == MD_TEXT_SOFTBR || type == MD_TEXT_BR) {
            endLine();
            append(" ", Span::Style::Plain);
            lineStart_ = block_.prose.size();
        } else if (type == MD_TEXT_CODE) {
            append(text, Span::Style::Code);
        } else {
            addWords(type == MD_TEXT_ENTITY ? entityText(text) : text);
        }
        return failed();
    }

    void addWords(std::string_view text) {
        for (size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
            const size_t close =
                text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._", open + 1);
            const bool live = close != std::string_view::npos && close > open + 1 && text[close] == '}';
            append(text.substr(0, live ? open : open + 1), styles_.back());
            if (live) {
                const std::string name = lowerCase(text.substr(open + 1, close - open - 1));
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
    }

    /// A line that starts with a speaker's name and a colon starts a turn, with or without a blank line before it.
    void endLine() {
        Prose& prose = block_.prose;
        if (!cast_ || block_.kind != Block::Kind::Paragraph || lineStart_ >= prose.size()) return;
        const auto first = prose.begin() + static_cast<ptrdiff_t>(lineStart_);
        const bool colonFollows =
            first + 1 != prose.end() && first[1].text.starts_with(':') && first->text.find(':') == std::string::npos;
        std::string& holder = colonFollows ? first[1].text : first->text;
        const size_t colon = holder.find(':');
        if (colon == std::string::npos || first->style == Span::Style::Code || first->style == Span::Style::Live)
            return;
        const std::string name = lowerCase(trimmed(colonFollows ? first->text : holder.substr(0, colon)));
        const std::string mentor = lowerCase(cast_->mentor);
        if (name != mentor && name != lowerCase(cast_->learner)) {
            const std::array<std::string_view, 1> known{mentor};
            if (name.size() + 2 >= mentor.size() && name.size() <= mentor.size() + 2 && closestName(name, known)) {
                fail(fmt::format("unknown speaker {}; did you mean '{}'?", inQuotes(name), cast_->mentor));
            }
            return;
        }
        holder.erase(0, colon + 1);
        Prose speech(first + (colonFollows ? 1 : 0), prose.end());
        prose.erase(first, prose.end());
        storeBlock();
        turns().push_back({name == mentor ? Speaker::Mentor : Speaker::Learner});
        block_.prose = std::move(speech);
    }

    void endBlock() {
        endLine();
        storeBlock();
    }

    void storeBlock() {
        lineStart_ = 0;
        Block block = std::exchange(block_, {});
        Prose& prose = block.prose;
        while (!prose.empty() && trimmed(prose.front().text).empty()) prose.erase(prose.begin());
        if (prose.empty() && block.rows.empty()) return;
        if (block.kind == Block::Kind::Code) prose[0].text.erase(prose[0].text.find_last_not_of('\n') + 1);
        if (block.kind == Block::Kind::Paragraph) prose[0].text.erase(0, prose[0].text.find_first_not_of(' '));
        if (turns().empty()) turns().emplace_back();
        turns().back().blocks.push_back(std::move(block));
    }

    std::vector<Turn>& turns() { return afterTask_ ? dialogue_.afterTask : dialogue_.beforeTask; }

    std::string source_;
    Problem place_;
    const Cast* cast_;
    const Facts& facts_;
    Dialogue dialogue_;
    Block block_;
    std::vector<Span::Style> styles_{Span::Style::Plain};
    std::vector<unsigned> itemNumbers_;  ///< The next in each open list; zero for bullets.
    size_t lineStart_ = 0;               ///< The first span of the current source line.
    ptrdiff_t offset_ = 0;               ///< Of the latest text, for a fault's line.
    int depth_ = 0;
    bool afterTask_ = false;
    bool sawImage_ = false;
};

}  // namespace

Dialogue readDialogue(std::string_view text, const Problem& start, const Cast& cast, const Facts& facts) {
    Dialogue dialogue = DialogueReader(text, start, &cast, facts).read();
    for (std::vector<Turn>* turns : {&dialogue.beforeTask, &dialogue.afterTask}) {
        std::erase_if(*turns, [](const Turn& turn) { return turn.blocks.empty(); });
    }
    return dialogue;
}

Prose readProse(const TomlField& field, const Facts& facts) {
    // A leading word keeps a text such as "1." or "> 5" from reading as a list or a quote.
    const std::string line = "x " + oneLine(trimmed(field.text()));
    Dialogue dialogue;
    try {
        dialogue = DialogueReader(line, {}, nullptr, facts).read();
    } catch (const InputError& error) {
        field.fail(error.problem().cause);
    }
    Prose prose = std::move(dialogue.beforeTask.at(0).blocks.at(0).prose);
    prose.at(0).text.erase(0, 2);
    if (prose[0].text.empty()) prose.erase(prose.begin());
    if (prose.empty()) field.fail(inQuotes(field.key()) + " is empty");
    return prose;
}

}  // namespace hitbox
